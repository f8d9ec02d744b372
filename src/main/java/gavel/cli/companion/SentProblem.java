package gavel.cli.companion;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.problem.NamedFiles;
import gavel.problem.format.folder.PlainFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What the extension sends of one problem. Its text is raw.
 *
 * @param batch the same for all problems of one contest, of which there are {@code batchSize}
 * @param doubts what gavel cannot do as the site does
 */
record SentProblem(
    String name,
    String url,
    long milliseconds,
    long megabytes,
    NamedFiles io,
    boolean interactive,
    List<SentTest> samples,
    String batch,
    int batchSize,
    List<String> doubts) {
  private static final int MOST_SAMPLES = 1000;
  private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]{0,99}");

  record SentTest(String input, String answer) {}

  /**
   * @throws BadInputException if it is not what the extension sends
   */
  static SentProblem parse(byte[] body) {
    JsonNode root;
    try {
      root = new ObjectMapper().readTree(body);
    } catch (IOException e) {
      throw new BadInputException("it is not JSON");
    }
    JsonNode tests = root.path("tests");
    if (!root.path("name").isTextual() || !tests.isArray()) {
      throw new BadInputException("it has no 'name', or no 'tests'");
    }
    if (tests.size() > MOST_SAMPLES) {
      throw new BadInputException("it has more than " + MOST_SAMPLES + " tests");
    }
    List<SentTest> samples = new ArrayList<>();
    for (JsonNode test : tests) {
      if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
        throw new BadInputException(
            "test " + (samples.size() + 1) + " has no 'input', or no 'output'");
      }
      samples.add(
          new SentTest(
              Data.ofLines(test.path("input").asText()).text(),
              Data.ofLines(test.path("output").asText()).text()));
    }
    List<String> doubts = new ArrayList<>();
    boolean interactive = root.path("interactive").asBoolean();
    if (interactive) {
      doubts.add(
          "it is interactive, so its samples are no tests; to grade, write an interactor and inputs for it");
    } else if (samples.isEmpty()) {
      doubts.add("it has no samples; add a test before you grade");
    }
    return new SentProblem(
        StringUtils.abbreviate(StringUtils.normalizeSpace(root.path("name").asText()), 200),
        StringUtils.abbreviate(root.path("url").asText(""), 2000),
        limit(root, "timeLimit", PlainFolder.USUAL.time().toMillis(), doubts),
        limit(root, "memoryLimit", PlainFolder.USUAL.memory().bytes() >> 20, doubts),
        new NamedFiles(file(root.path("input"), doubts), file(root.path("output"), doubts)),
        interactive,
        samples,
        root.path("batch").path("id").asText(""),
        root.path("batch").path("size").asInt(1),
        doubts);
  }

  private static long limit(JsonNode root, String field, long usual, List<String> doubts) {
    double given = root.path(field).asDouble();
    if (given >= 1 && given <= 1_000_000) {
      return (long) Math.ceil(given);
    }
    doubts.add("it has no usable " + field + ", so that is a guess");
    return usual;
  }

  private static Optional<String> file(JsonNode stream, List<String> doubts) {
    String type = stream.path("type").asText("std");
    Optional<String> name =
        Optional.of(stream.path("fileName").asText(""))
            .filter(FILE_NAME.asMatchPredicate())
            .filter(any -> type.equals("file"));
    if (name.isEmpty() && !type.startsWith("std")) {
      doubts.add(
          "the name of one of its files is not known, so a standard stream stands in for that");
    }
    return name;
  }
}

package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Decimals;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Scratch;
import gavel.problem.Award;
import gavel.problem.Tool;
import gavel.run.Ending;
import gavel.run.Request;
import gavel.run.Run;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** One call of a checker program or an interactor: its files, its arguments and its ruling. */
final class ToolCall implements AutoCloseable {
  private static final int LONGEST_MESSAGE = 500;
  private static final Set<Integer> ICPC_REJECTIONS = Set.of(43);

  /** Wrong answer, bad format, leftover output, early end of output. */
  private static final Set<Integer> TESTLIB_REJECTIONS = Set.of(1, 2, 4, 8);

  private static final int TESTLIB_POINTS = 7;
  private static final String POINTS_INFO = "points points_info=";
  private static final Pattern TESTLIB_RULING =
      Pattern.compile("(?m)^(points \\S+|ok |wrong |unexpected eof |partially correct \\(\\d+\\))");

  private final String role;
  private final Tool tool;
  private final Scratch scratch;
  private final Path feedback;
  private final List<Path> files = new ArrayList<>();

  ToolCall(String role, Tool tool, Scratch scratch) {
    this.role = role;
    this.tool = tool;
    this.scratch = scratch;
    this.feedback = scratch.newFolder("feedback");
  }

  Request asChecker(Data input, Data answer, Data output) {
    return isIcpc()
        ? request(output, file("input", input), file("answer", answer), feedback + File.separator)
        : request(Data.EMPTY, file("input", input), file("output", output), file("answer", answer));
  }

  Request asInteractor(Data input, Data answer) {
    return isIcpc()
        ? asChecker(input, answer, Data.EMPTY)
        : request(
            Data.EMPTY,
            file("input", input),
            feedback.resolve("log").toString(),
            file("answer", answer));
  }

  /** What a testlib interactor wrote for the checker. */
  Data log() {
    return written("log").orElse(Data.EMPTY);
  }

  /**
   * @throws JudgeException unless it exited with a code that its convention has for a verdict
   */
  Appraisal ruling(Run run) {
    String message = message(run);
    String quote = message.isEmpty() ? "" : "it says: " + message;
    if (!(run.ending() instanceof Ending.Exited exited)) {
      String ending = run.ending().describe(tool.limits());
      throw run.ending() instanceof Ending.Crashed
          ? failure("crashed", "it " + ending + (ending.contains(message) ? "" : "; " + quote))
          : failure(ending, quote);
    }
    String said = message.isEmpty() ? " rejected the output" : " says: " + message;
    Appraisal rejection = Appraisal.of(Optional.of(Mismatch.of("the " + role + said)));
    Optional<Award> points = isIcpc() ? Optional.empty() : testlibPoints(run, exited.code());
    if (points.isPresent()) {
      Optional<String> doubt =
          Optional.of("the " + role + " gave a number to quitpi, and gavel took it for the points")
              .filter(any -> testlibRuling(run).startsWith(POINTS_INFO));
      return points.get().amount().signum() > 0
          ? new Appraisal(Optional.empty(), points, doubt)
          : new Appraisal(rejection.mismatch(), Optional.empty(), doubt);
    }
    if (exited.code() == tool.convention().successCode()) {
      return isIcpc() ? new Appraisal(Optional.empty(), icpcScore()) : Appraisal.RIGHT;
    }
    if ((isIcpc() ? ICPC_REJECTIONS : TESTLIB_REJECTIONS).contains(exited.code())) {
      return rejection;
    }
    String expected =
        isIcpc()
            ? "the ICPC convention has 42 for accepted and 43 for wrong"
            : "testlib's convention has 0 for accepted and 1 or 2 for wrong";
    throw failure("exited with code " + exited.code() + ", where " + expected, quote);
  }

  private Optional<Award> icpcScore() {
    Function<String, Optional<BigDecimal>> read =
        name ->
            written(name)
                .map(
                    text ->
                        number(
                            new String(text.head(LONGEST_MESSAGE), UTF_8),
                            "wrote no number to " + name));
    Optional<BigDecimal> points = read.apply("score.txt");
    Optional<BigDecimal> share = read.apply("score_multiplier.txt");
    if (share.isPresent()
        && (points.isPresent()
            || share.get().signum() < 0
            || share.get().compareTo(BigDecimal.ONE) > 0)) {
      throw failure(
          "wrote %s to score_multiplier.txt, which must be from 0 to 1, and come without score.txt"
              .formatted(share.get()));
    }
    return share
        .map(amount -> new Award(amount, true))
        .or(() -> points.map(amount -> new Award(amount, false)));
  }

  private BigDecimal number(String text, String otherwise) {
    return Decimals.parse(text)
        .orElseThrow(() -> failure(otherwise, "it gave '" + text.strip() + "'"));
  }

  /** The ruling comes before the message, which may quote the submission. */
  private static String testlibRuling(Run run) {
    return TESTLIB_RULING
        .matcher(run.errors())
        .results()
        .findFirst()
        .map(MatchResult::group)
        .orElse("");
  }

  /** quitp and quitpi exit with 7, and _pc(n) with n. */
  private Optional<Award> testlibPoints(Run run, int code) {
    String ruling = testlibRuling(run);
    if (ruling.equals("partially correct (" + code + ")")) {
      return Optional.of(new Award(BigDecimal.valueOf(code), false));
    }
    if (code != TESTLIB_POINTS) {
      return Optional.empty();
    }
    if (ruling.startsWith(POINTS_INFO)) {
      String info = ruling.substring(POINTS_INFO.length());
      return Optional.of(
          new Award(
              number(
                  info, "gave quitpi no number to take for the points; give it one, or use quitp"),
              false));
    }
    String points = Strings.CS.removeStart(ruling, "points ");
    return Optional.of(new Award(number(points, "gave no number as its points"), false));
  }

  JudgeException failure(String what) {
    return failure(what, "");
  }

  private JudgeException failure(String what, String details) {
    return JudgeException.withDetails("the " + role + " " + tool.name() + " " + what, details);
  }

  private String message(Run run) {
    String files =
        Stream.of("teammessage.txt", "judgemessage.txt", "judgeerror.txt")
            .flatMap(name -> written(name).stream())
            .map(text -> new String(text.head(4 * LONGEST_MESSAGE), UTF_8).strip())
            .distinct()
            .collect(Collectors.joining("\n"));
    String line =
        (files.isBlank() ? run.errors() : files)
            .lines()
            .map(String::strip)
            .filter(text -> !text.isEmpty())
            .collect(Collectors.joining(" / "));
    return line.length() <= LONGEST_MESSAGE ? line : line.substring(0, LONGEST_MESSAGE) + "...";
  }

  /**
   * Reads a feedback file. A link is never followed, as the tool could use one to make gavel read
   * another file.
   */
  private Optional<Data> written(String name) {
    Path file = feedback.resolve(name);
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(file)
        ? Optional.of(Data.of(file))
        : Optional.empty();
  }

  private boolean isIcpc() {
    return tool.convention() == Tool.Convention.ICPC;
  }

  private String file(String purpose, Data content) {
    Path file = scratch.newFile(purpose, content);
    files.add(file);
    return file.toString();
  }

  private Request request(Data standardInput, String... paths) {
    return Request.of(standardInput)
        .withArguments(Stream.concat(Stream.of(paths), tool.arguments().stream()).toList())
        .withFiles(files, feedback);
  }

  @Override
  public void close() {
    files.forEach(FileTrees::delete);
    FileTrees.delete(feedback);
  }
}

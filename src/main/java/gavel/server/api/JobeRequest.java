package gavel.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.ShellLine;
import gavel.report.Words;
import gavel.run.Recipe;
import gavel.run.sandbox.ProcessQuota;
import gavel.server.marks.Refusal;
import gavel.server.store.RunOrder;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A run_spec of Jobe's. Each fault in it is a {@link Refusal}. */
final class JobeRequest {
  static final Pattern FILE_ID = Pattern.compile("\\p{Alnum}{8,200}");

  private static final Pattern FILE_NAME =
      Pattern.compile("(?=.*\\p{Alnum})[-_.\\p{Alnum}]{1,200}");
  private static final Pattern SOURCE_NAME =
      Pattern.compile("(?![-.])[^\\p{Cntrl}\\p{Cs}<>:\"/\\\\|?*#\\[\\]@!$&'()+,;={}^~`]{1,60}");
  private static final Pattern PUBLIC_CLASS = Pattern.compile("\\bpublic\\s+class\\s+(\\w{1,200})");
  private static final int MOST_SECONDS = 120;
  private static final int MOST_STREAM_MEGABYTES = 16;
  private static final int LONGEST_ARGUMENTS = 8000;
  private static final ByteSize LARGEST_FILES = ByteSize.megabytes(32);

  /** What a run gets at most, also where it asks for no limit. */
  private static final ByteSize MOST_MEMORY = ByteSize.megabytes(2048);

  private static final ByteSize MOST_DISK = ByteSize.megabytes(512);

  /** That of a process on Linux, which Jobe leaves as it is. */
  private static final ByteSize STACK = ByteSize.megabytes(8);

  private final JsonNode spec;
  private final JsonNode parameters;

  JobeRequest(JsonNode body) {
    spec = body.path("run_spec");
    parameters = spec.path("parameters");
    if (!spec.isObject()) {
      throw new Refusal(400, "No run_spec attribute found in post data");
    }
  }

  /** {@code stored} finds a file by its id. */
  RunOrder read(Installed installed, Function<String, Optional<byte[]>> stored) {
    String source = required("sourcecode");
    String id = required("language_id").toLowerCase(Locale.ROOT);
    JobeLanguage language =
        JobeLanguage.all(installed)
            .filter(one -> one.id().equals(id))
            .findFirst()
            .orElseThrow(
                () -> new Refusal(400, "Language '" + Words.clip(id, 40) + "' is not known"));
    if (spec.path("debug").asBoolean()) {
      throw new Refusal(400, "debug is not supported, as this server keeps no run's folder");
    }
    double seconds = atMost("cputime", 5, MOST_SECONDS, "secs");
    ByteSize kept = megabytes(atMost("streamsize", 2, MOST_STREAM_MEGABYTES, "MB"));
    boolean isJava = language == JobeLanguage.JAVA;
    ByteSize addresses =
        megabytes(isJava ? 0 : Math.max(0, number("memorylimit", language.megabytes)));
    String name = sourceName(language, source);
    Map<String, byte[]> files = new TreeMap<>(Map.of(name, source.getBytes(UTF_8)));
    addFiles(files, stored);
    Recipe recipe =
        new Recipe(
            language.language,
            files,
            compiling(language, name),
            new Recipe.Running(
                running(language, name),
                Texts.seconds(2 * seconds),
                capped(megabytes(number("disklimit", 20)), MOST_DISK),
                addresses,
                isJava ? ProcessQuota.TASKS : (int) Math.max(1, number("numprocs", 30))));
    // Output past the stream's size is dropped, and the program goes on.
    Limits limits =
        new Limits(
            Texts.seconds(seconds),
            capped(addresses, MOST_MEMORY),
            new ByteSize(Long.MAX_VALUE),
            STACK);
    return new RunOrder.ByRecipe(
        recipe,
        text("input").orElse("").getBytes(UTF_8),
        limits,
        Duration.ZERO,
        kept,
        1,
        Optional.empty());
  }

  private Recipe.Compiling compiling(JobeLanguage language, String name) {
    String options = words("compileargs", language.compileArgs);
    Texts.refusalOf(options + " " + words("linkargs", ""))
        .ifPresent(
            why -> {
              throw new Refusal(400, why);
            });
    String file = ShellLine.of(List.of(name));
    String line =
        switch (language) {
          case C, CPP ->
              "\"$1\" " + options + " -o " + file + ".exe " + file + " " + words("linkargs", "");
          case JAVA -> Jvm.compiling(options, file);
          case PYTHON3 ->
              "\"$1\" -I -S -c "
                  + ShellLine.of(
                      List.of(
                          "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                          name));
          case NODEJS -> "";
        };
    return new Recipe.Compiling(line, true, options.isBlank());
  }

  private String running(JobeLanguage language, String name) {
    String options = " " + words("interpreterargs", language.interpreterArgs) + " ";
    String file = ShellLine.of(List.of(name));
    String start =
        switch (language) {
          case C, CPP -> "./" + file + ".exe" + options;
          case JAVA ->
              Jvm.START
                  + options
                  + words(
                      "main_class", ShellLine.of(List.of(StringUtils.substringBefore(name, '.'))));
          case PYTHON3, NODEJS -> "\"$1\"" + options + file;
        };
    return start + " " + words("runargs", "");
  }

  private String sourceName(JobeLanguage language, String source) {
    Optional<String> given =
        text("sourcefilename").filter(name -> !name.isEmpty() && !name.equals("prog.java"));
    if (given.isPresent() && !SOURCE_NAME.matcher(given.get()).matches()) {
      throw new Refusal(400, "The sourcefilename for the run_spec is illegal");
    }
    Matcher publicClass = PUBLIC_CLASS.matcher(source);
    return given.orElse(
        (language == JobeLanguage.JAVA && publicClass.find() ? publicClass.group(1) : "prog")
            + "."
            + language.extension);
  }

  private void addFiles(Map<String, byte[]> files, Function<String, Optional<byte[]>> stored) {
    long size = 0;
    for (JsonNode file : spec.path("file_list")) {
      if (!FILE_ID.matcher(file.path(0).asText()).matches()
          || !FILE_NAME.matcher(file.path(1).asText()).matches()
          || file.size() > 3) {
        throw new Refusal(400, "Invalid file specifier: " + Words.clip(file.toString(), 200));
      }
      byte[] content =
          stored
              .apply(file.get(0).asText())
              .orElseThrow(
                  () ->
                      new Refusal(
                          404, "One or more of the specified files is missing/unavailable"));
      size += Math.max(content.length, ByteSize.kilobytes(32).bytes());
      if (size > LARGEST_FILES.bytes()) {
        throw new Refusal(
            400,
            "file_list exceeds maximum allowed on this Jobe server (1024 files, "
                + LARGEST_FILES
                + ")");
      }
      files.put(file.get(1).asText(), content);
    }
  }

  private Optional<String> text(String key) {
    if (spec.path(key).isContainerNode()) {
      throw new Refusal(400, "run_spec's attribute '" + key + "' must be a string");
    }
    return spec.hasNonNull(key) ? Optional.of(spec.get(key).asText()) : Optional.empty();
  }

  private String required(String key) {
    return text(key)
        .orElseThrow(
            () -> new Refusal(400, "run_spec is missing the required attribute '" + key + "'"));
  }

  /** Jobe joins them with spaces for a shell, so one may hold several words and quotes. */
  private String words(String key, String usual) {
    JsonNode given = parameters.path(key);
    if (!parameters.hasNonNull(key)) {
      return usual;
    }
    String line =
        given.isArray()
            ? given.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
            : given.asText();
    if (given.isObject() || line.length() > LONGEST_ARGUMENTS || line.contains("\0")) {
      throw new Refusal(
          400,
          key
              + " must be a list of strings, with no NUL, of at most "
              + LONGEST_ARGUMENTS
              + " characters");
    }
    return line;
  }

  /** Jobe takes its default for what is not a number. */
  private double number(String key, int usual) {
    return Texts.number(parameters.path(key)).orElse(usual);
  }

  private double atMost(String key, int usual, int most, String unit) {
    double value = number(key, usual);
    if (value > most) {
      throw new Refusal(
          400, key + " exceeds maximum allowed on this Jobe server (" + most + " " + unit + ")");
    } else if (value <= 0) {
      throw new Refusal(400, key + " must be more than 0");
    }
    return value;
  }

  /** Jobe's are of 1,000 KB. */
  private static ByteSize megabytes(double count) {
    return ByteSize.kilobytes((long) (Math.min(count, Integer.MAX_VALUE) * 1000));
  }

  private static ByteSize capped(ByteSize asked, ByteSize most) {
    return asked.bytes() <= 0 || asked.exceeds(most) ? most : asked;
  }
}

package gavel.problem.format.icpc;

import static java.util.Objects.requireNonNull;

import gavel.base.ByteSize;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.Example;
import gavel.problem.ProblemLimits;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.SourceReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A package's limits: from problem.yaml, from the files that judges add, or by default. */
final class IcpcLimits {
  private static final Set<String> KEYS =
      Set.of(
          "time_limit",
          "time_resolution",
          "time_multipliers",
          "time_multiplier",
          "time_safety_margin",
          "memory",
          "output",
          "code",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");
  private static final ByteSize USUAL_MEMORY = ByteSize.megabytes(2048);

  /** For validators, and for solutions while they are timed. */
  private static final Duration AMPLE_TIME = Duration.ofSeconds(60);

  private static final Pattern INI_LINE =
      Pattern.compile("(?m)^[ \\t]*(\\w+)[ \\t]*=[ \\t]*[\"']?([^\"';\\n]*)");

  private final ProblemFolder files;
  private final IcpcKeys keys;
  private final boolean legacy;

  IcpcLimits(ProblemFolder files, IcpcMetadata metadata) {
    this.files = files;
    this.keys = metadata.keys().section("limits", KEYS::contains);
    this.legacy = metadata.legacy();
  }

  Limits ofValidators() {
    return new Limits(
        seconds("validation_time").orElse(AMPLE_TIME),
        megabytes("validation_memory").orElse(USUAL_MEMORY),
        Limits.TOOL.output());
  }

  /** {@code timed} are the examples from which a missing time limit is derived. */
  ProblemLimits ofSubmissions(List<Example> timed, ByteSize usualOutput) {
    keys.notHonoured("code", "a source may be up to " + SourceReader.LARGEST);
    Optional<Duration> fromIni = files.needed("domjudge-problem.ini").flatMap(this::iniTime);
    Optional<Duration> stated = seconds("time_limit").or(() -> fromIni).or(this::fromTimeLimitFile);
    ByteSize memory = megabytes("memory").orElse(USUAL_MEMORY);
    Limits base =
        new Limits(
            stated.orElse(AMPLE_TIME), memory, megabytes("output").orElse(usualOutput), memory);
    Optional<ProblemLimits.Derivation> derivation =
        Optional.of(
            new ProblemLimits.Derivation(
                multiplier(),
                seconds("time_resolution").orElse(Duration.ofSeconds(1)),
                timed,
                stated.isEmpty()));
    return new ProblemLimits(base, derivation, Map.of(), ProblemLimits.Change.NONE);
  }

  private Optional<Duration> fromTimeLimitFile() {
    return files
        .needed(".timelimit")
        .flatMap(file -> seconds(new Node.Scalar(Place.of(file), IcpcFiles.text(file).strip())));
  }

  private BigDecimal multiplier() {
    Optional<Node> given = acToTimeLimit().or(() -> keys.get("time_multiplier"));
    Optional<BigDecimal> multiplier = given.flatMap(node -> node.asDecimal(files.diagnostics()));
    if (multiplier
        .filter(times -> times.doubleValue() < 1 || times.doubleValue() > 1000)
        .isPresent()) {
      files
          .diagnostics()
          .error(given.orElseThrow().place(), "a time multiplier must be from 1 to 1000");
    }
    return multiplier.orElse(BigDecimal.valueOf(legacy ? 5 : 2));
  }

  private Optional<Node> acToTimeLimit() {
    if (keys.get("time_multipliers").orElse(null) instanceof Node.Scalar lone) {
      files
          .diagnostics()
          .warning(
              lone.place(),
              "'time_multipliers' should be a map; its one value is taken as 'ac_to_time_limit'");
      return Optional.of(lone);
    }
    return keys.section(
            "time_multipliers", Set.of("ac_to_time_limit", "time_limit_to_tle")::contains)
        .get("ac_to_time_limit");
  }

  private Optional<Duration> iniTime(Path file) {
    Optional<Duration> time = Optional.empty();
    for (Matcher line = INI_LINE.matcher(IcpcFiles.text(file)); line.find(); ) {
      String key = requireNonNull(line.group(1));
      String value = requireNonNull(line.group(2)).strip();
      if (key.equals("timelimit")) {
        time = seconds(new Node.Scalar(Place.of(file), value));
      } else if (key.startsWith("special_") && !value.isEmpty()) {
        files.error(
            file,
            IcpcFiles.UNSUPPORTED + "'" + key + "', which names a script on a DOMjudge server");
      }
    }
    return time;
  }

  private Optional<Duration> seconds(String key) {
    return keys.get(key).flatMap(this::seconds);
  }

  private Optional<Duration> seconds(Node node) {
    return node.as(
        text -> Durations.parse((text.startsWith(".") ? "0" : "") + text + "s"),
        "a positive number of seconds, such as 1.5",
        files.diagnostics());
  }

  private Optional<ByteSize> megabytes(String key) {
    return keys.get(key)
        .flatMap(
            node ->
                node.as(
                    text -> ByteSize.parse(text + "MB"),
                    "a positive number of MiB, such as 256",
                    files.diagnostics()));
  }
}

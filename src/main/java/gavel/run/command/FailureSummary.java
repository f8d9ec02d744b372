package gavel.run.command;

import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceLine;
import gavel.source.outline.Syntax;
import java.io.File;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Explains a crash from what the language's runtime printed. */
record FailureSummary(Source source, String errors) {
  private static final String TRACEBACK = "Traceback (most recent call last):\n";
  private static final Pattern PYTHON_FRAME =
      Pattern.compile("^  File \"(.+)\", line (\\d{1,9})", Pattern.MULTILINE);
  private static final Pattern PYTHON_EXCEPTION =
      Pattern.compile("^([A-Za-z_][\\w.]*)(:.{0,500}|$)", Pattern.MULTILINE);
  private static final Pattern CPP_EXCEPTION =
      Pattern.compile(
          "terminate called after throwing an instance of '(.{1,200})'\\R(?:  what\\(\\): +(.{0,500}))?");
  private static final Pattern STACK_OVERFLOW =
      Pattern.compile("StackOverflowError|Maximum call stack size|stack overflow");
  private static final int LONGEST_MESSAGE = 500;

  Optional<Ending> explain(Exit exit) {
    if (exit instanceof Exit.Stopped || exit.isCode(0)) {
      return Optional.empty();
    }
    if (exit.isCode(1) && errors.contains(TRACEBACK)) {
      return pythonException(errors.substring(errors.lastIndexOf(TRACEBACK)).stripTrailing());
    }
    // Python checks its depth only against the limit that the program has set, so a high one lets
    // it crash.
    if (exit.equals(new Exit.Signal("SIGSEGV"))
        && Syntax.ofLanguage(source.language().family()) == Syntax.PYTHON
        && source.files().stream().anyMatch(file -> file.text().contains("setrecursionlimit"))) {
      return Optional.of(Endings.stackOverflow("", Optional.empty()));
    }
    Matcher thrown = CPP_EXCEPTION.matcher(errors);
    if (exit.equals(new Exit.Signal("SIGABRT")) && thrown.find()) {
      return Optional.of(
          Ending.Crashed.of(
              thrown.group(1),
              "threw "
                  + thrown.group(1)
                  + (thrown.group(2) == null ? "" : ": " + thrown.group(2))
                  + " (SIGABRT)"));
    }
    Language.RuntimeTraits runtime = source.language().runtime();
    // A runtime that runs out of memory aborts with a signal, so printing its message and exiting
    // is not enough.
    if (exit instanceof Exit.Signal && runtime.outOfMemory().flatMap(this::first).isPresent()) {
      return Optional.of(new Ending.Exceeded(LimitKind.MEMORY));
    }
    return runtime.crash().flatMap(this::first).map(this::crash);
  }

  private Optional<MatchResult> first(String pattern) {
    return Pattern.compile(pattern, Pattern.MULTILINE).matcher(errors).results().findFirst();
  }

  private Ending crash(MatchResult report) {
    String what =
        StringUtils.abbreviate(
            IntStream.rangeClosed(1, report.groupCount())
                .mapToObj(report::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(report.group())
                .strip(),
            LONGEST_MESSAGE);
    String trace = errors.substring(report.start()).stripTrailing();
    Optional<SourceLine> line =
        SourceMention.in(trace, source)
            .findFirst()
            .or(() -> SourceMention.in(errors, source).findFirst())
            .map(SourceMention::line);
    return STACK_OVERFLOW.matcher(what).find()
        ? Endings.stackOverflow(trace, line)
        : new Ending.Crashed(
            StringUtils.substringBefore(what, ":").replaceAll("\\d+", "N"),
            "crashed (" + what + ")",
            trace,
            line,
            Optional.empty());
  }

  private Optional<Ending> pythonException(String trace) {
    Optional<SourceLine> line =
        PYTHON_FRAME
            .matcher(trace)
            .results()
            .flatMap(
                frame ->
                    source.files().stream()
                        .filter(
                            file ->
                                file.name().equals(frame.group(1).replace(File.separatorChar, '/')))
                        .map(file -> new SourceLine(file.name(), Integer.parseInt(frame.group(2)))))
            .reduce((outer, inner) -> inner);
    return PYTHON_EXCEPTION
        .matcher(trace)
        .results()
        .findFirst()
        .map(exception -> Endings.exception(exception.group(1), exception.group(), trace, line));
  }
}

package gavel.run.java;

import gavel.base.Nearest;
import gavel.guest.Compilation;
import gavel.run.Build;
import gavel.run.CompileHints;
import gavel.source.BuildInput;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Words the Java compiler's errors for a source's author. */
final class JavaErrors {
  private static final int TAB_STOP = 8;
  private static final int LONGEST_QUOTED_LINE = 200;
  private static final Pattern UNKNOWN =
      Pattern.compile(
          "symbol: +(\\w+) (.*)(?:\\R +location: +(?:.* of type |class |interface |package )(\\S+))?");
  private static final Pattern MISFIT =
      Pattern.compile(
          "(method|constructor) (\\S+) in \\w+ (\\S+) cannot be applied to given types;\\R.*\\R +found: +(.*)");
  private static final Pattern NONE_FITS =
      Pattern.compile("no suitable (method|constructor) found for (.*)");
  private static final Pattern CLOSED =
      Pattern.compile("(\\S+) (?:has (?:private|protected) access|is not public) in ([^;\\s]+)");
  private static final Pattern NOT_STATIC =
      Pattern.compile("non-static method (\\S+) cannot be referenced from a static context");
  private static final Pattern NO_PACKAGE = Pattern.compile("package (\\S+) does not exist");

  private JavaErrors() {}

  /**
   * In javac's own layout: the message, the line, and a caret. {@code others} are more files that
   * the errors may lie in.
   */
  static Build.Failed of(
      BuildInput input, List<SourceFile> others, List<Compilation.Message> errors) {
    List<SourceFile> files =
        Stream.of(input.source().units(), input.provided().units(), others)
            .flatMap(List::stream)
            .toList();
    StringBuilder text = new StringBuilder();
    List<Build.CompileError> located = new ArrayList<>();
    for (Compilation.Message error : errors) {
      SourceLine place = new SourceLine(error.file(), error.line());
      List<String> lines = error.text().lines().toList();
      text.append(error.line() > 0 ? place + ": error: " : "").append(lines.get(0)).append('\n');
      if (error.line() > 0) {
        located.add(new Build.CompileError(place, error.text()));
        quote(files, place)
            .ifPresent(
                line ->
                    text.append(line)
                        .append('\n')
                        .append(error.column() > 0 ? " ".repeat(error.column() - 1) + "^\n" : ""));
      }
      lines.stream().skip(1).forEach(line -> text.append(line).append('\n'));
    }
    return new Build.Failed(text.toString().stripTrailing(), located, hints(input, others, errors));
  }

  /**
   * The problem's code compiles against a right solution, so an error in it shows what this one
   * lacks.
   */
  private static List<String> hints(
      BuildInput input, List<SourceFile> others, List<Compilation.Message> errors) {
    Source source = input.source();
    Set<String> teachers =
        Stream.concat(
                input.provided().units().stream(),
                others.stream().filter(input.provided().requirements().tests()::contains))
            .map(SourceFile::name)
            .collect(Collectors.toSet());
    String own =
        errors.stream()
            .filter(error -> !teachers.contains(error.file()))
            .map(Compilation.Message::text)
            .collect(Collectors.joining("\n"));
    return own.isEmpty()
        ? errors.stream().flatMap(error -> lack(source, error).stream()).distinct().toList()
        : Stream.concat(
                PackageHints.of(source, errors).stream(), CompileHints.of(source, own).stream())
            .toList();
  }

  private static Optional<String> lack(Source source, Compilation.Message error) {
    String text = error.text().replaceAll("\\bjava\\.(lang|util)\\.", "");
    return find(UNKNOWN, text)
        .map(found -> unknown(source, error, found))
        .or(
            () ->
                find(MISFIT, text)
                    .map(
                        found ->
                            "%s lacks the %s %s(%s)"
                                .formatted(
                                    found.group(3),
                                    found.group(1),
                                    found.group(2),
                                    found.group(4).replace("no arguments", ""))))
        .or(
            () ->
                find(NONE_FITS, text)
                    .map(
                        found ->
                            "the submission lacks the " + found.group(1) + " " + found.group(2)))
        .or(
            () ->
                find(CLOSED, text)
                    .map(found -> found.group(1) + " in " + found.group(2) + " has to be public"))
        .or(() -> find(NOT_STATIC, text).map(found -> found.group(1) + " has to be static"))
        .or(
            () ->
                find(NO_PACKAGE, text)
                    .map(
                        found ->
                            "the submission has no class in the package "
                                + found.group(1)
                                + "; check the 'package' lines of its files"));
  }

  private static String unknown(Source source, Compilation.Message error, MatchResult found) {
    String name = found.group(2);
    String owner = Objects.requireNonNullElse(found.group(3), "");
    boolean isTopLevel =
        owner.isEmpty()
            || error.text().contains("location: package")
            || ("." + owner).endsWith("." + FilenameUtils.getBaseName(error.file()));
    if (!isTopLevel) {
      return owner + " lacks the " + found.group(1).replace("variable", "field") + " " + name;
    }
    if (found.group(1).equals("method")) {
      return "the submission lacks the method " + name;
    }
    return "the submission lacks the class "
        + name
        + source.units().stream()
            .flatMap(unit -> unit.outlined().outline().offers().stream())
            .sorted()
            .filter(
                own ->
                    Nearest.to(own.substring(own.lastIndexOf('.') + 1), List.of(name)).isPresent())
            .findFirst()
            .map(
                own ->
                    "; it has "
                        + own
                        + ", but the name and the package must be as the problem says")
            .orElse("");
  }

  private static Optional<MatchResult> find(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst();
  }

  /** With tabs spread as javac counts columns. */
  private static Optional<String> quote(List<SourceFile> files, SourceLine place) {
    return files.stream()
        .filter(file -> file.name().equals(place.file()))
        .flatMap(file -> file.text().lines().skip(place.line() - 1L).limit(1))
        .reduce((earlier, later) -> later)
        .filter(line -> line.length() <= LONGEST_QUOTED_LINE)
        .map(
            line -> {
              StringBuilder spread = new StringBuilder();
              line.chars()
                  .forEach(
                      c ->
                          spread.append(
                              c == '\t'
                                  ? " ".repeat(TAB_STOP - spread.length() % TAB_STOP)
                                  : String.valueOf((char) c)));
              return spread.toString();
            });
  }
}

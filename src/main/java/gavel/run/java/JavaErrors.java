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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Formats the Java compiler's errors for a source's author, and adds hints. */
final class JavaErrors {
  private static final int TAB_STOP = 8;
  private static final int LONGEST_QUOTED_LINE = 200;
  private static final Pattern UNKNOWN =
      Pattern.compile(
          "symbol: +(\\w+) (.*)(?:\\R +location: +(?:.* of type |class |interface |package )(\\S+))?");

  /** A compiler's message, and what it means for the student. $1 is the message's first group. */
  private record Meaning(String message, String hint) {
    Stream<String> of(String error) {
      Matcher found = Pattern.compile("(?s:.*?)" + message + "(?s:.*)").matcher(error);
      return found.matches() ? Stream.of(found.replaceFirst(hint)) : Stream.empty();
    }
  }

  private static final List<Meaning> MEANINGS =
      List.of(
          new Meaning(
              "(method|constructor) (\\S+) in \\w+ (\\S+) cannot be applied to given types;\\R.*\\R +found: +(?:no arguments)?(.*)",
              "$3 lacks the $1 $2($4)"),
          new Meaning(
              "no suitable (method|constructor) found for (.*)", "the submission lacks the $1 $2"),
          new Meaning(
              "(\\S+) (?:has (?:private|protected) access|is not public) in ([^;\\s]+)",
              "$1 in $2 has to be public"),
          new Meaning(
              "non-static method (\\S+) cannot be referenced from a static context",
              "$1 has to be static"),
          new Meaning(
              "package (\\S+) does not exist",
              "the submission has no class in the package $1; check the 'package' lines of its files"));

  private JavaErrors() {}

  /**
   * Uses javac's layout: the message, the line, and a caret. {@code others} are further files that
   * the errors may be in.
   */
  static Build.Failed of(
      BuildInput input, List<SourceFile> others, List<Compilation.Message> errors) {
    List<SourceFile> files =
        Stream.of(input.source().others(), input.source().units(), input.provided().units(), others)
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

  /** For a file that is empty, or that has only comments and copies of provided classes. */
  static Build.Failed withoutAClass(BuildInput input) {
    List<String> classes =
        input.provided().wantedFiles().stream().map(FilenameUtils::getBaseName).toList();
    String hint =
        "write "
            + (classes.isEmpty()
                ? "your class"
                : (classes.size() == 1 ? "the class " : "the classes ")
                    + String.join(", ", classes))
            + "; if you have done so, save your work and hand it in again";
    return new Build.Failed(
        "there is none of your code yet in "
            + input.source().units().stream()
                .map(SourceFile::name)
                .collect(Collectors.joining(", ")),
        List.of(),
        List.of(hint));
  }

  /**
   * The problem's code compiles against a right solution, so an error in it shows what this one
   * lacks.
   */
  private static List<String> hints(
      BuildInput input, List<SourceFile> others, List<Compilation.Message> errors) {
    Source source = input.source();
    Set<String> problemsFiles =
        Stream.concat(
                input.provided().units().stream(),
                others.stream()
                    .filter(
                        file ->
                            input.provided().requirements().unit().tests().stream()
                                .anyMatch(test -> test.name().equals(file.name()))))
            .map(SourceFile::name)
            .collect(Collectors.toSet());
    String own =
        errors.stream()
            .filter(error -> !problemsFiles.contains(error.file()))
            .map(Compilation.Message::text)
            .collect(Collectors.joining("\n"));
    return own.isEmpty()
        ? errors.stream()
            .flatMap(error -> whatIsMissing(source, error).stream())
            .distinct()
            .toList()
        : Stream.of(
                ClassNotFoundHints.of(source, errors),
                ClassNotFoundHints.missingImports(own),
                CompileHints.of(source, own))
            .flatMap(List::stream)
            .toList();
  }

  private static Optional<String> whatIsMissing(Source source, Compilation.Message error) {
    String text = error.text().replaceAll("\\bjava\\.(lang|util)\\.", "");
    Matcher unknown = UNKNOWN.matcher(text);
    return unknown.find()
        ? Optional.of(unknown(source, error, unknown))
        : MEANINGS.stream().flatMap(meaning -> meaning.of(text)).findFirst();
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
                    own.equals(name)
                        ? "; it has one with no package, so add the 'package' line that the problem asks for"
                        : "; it has "
                            + own
                            + ", but the name and the package must be as the problem says")
            .orElse("");
  }

  /** The source line, with tabs expanded as javac does when it counts columns. */
  private static Optional<String> quote(List<SourceFile> files, SourceLine place) {
    return files.stream()
        .filter(file -> file.name().equals(place.file()))
        .flatMap(file -> file.text().lines().skip(place.line() - 1L).limit(1))
        .reduce((earlier, later) -> later)
        .filter(line -> line.length() <= LONGEST_QUOTED_LINE)
        .map(JavaErrors::expandTabs);
  }

  private static String expandTabs(String line) {
    StringBuilder expanded = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      expanded.append(c == '\t' ? " ".repeat(TAB_STOP - expanded.length() % TAB_STOP) : c);
    }
    return expanded.toString();
  }
}

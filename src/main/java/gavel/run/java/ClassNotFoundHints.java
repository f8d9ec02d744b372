package gavel.run.java;

import gavel.guest.Compilation;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.outline.JdkClasses;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outlined;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Explains a class that the compiler cannot find because of an import or a {@code package} line.
 */
final class ClassNotFoundHints {

  private static final Pattern UNKNOWN_NAME =
      Pattern.compile(
          "symbol: +(?:class|variable) (\\p{Lu}\\w*)|package (\\p{Lu}\\w*) does not exist");

  private static final List<String> USUAL_PACKAGES =
      List.of(
          "java.util",
          "java.io",
          "java.math",
          "java.text",
          "java.time",
          "java.nio.file",
          "java.util.function",
          "java.util.stream",
          "java.util.regex",
          "java.util.concurrent");

  private ClassNotFoundHints() {}

  /** Advice to import the JDK's classes that the compiler did not find. */
  static List<String> missingImports(String messages) {
    return UNKNOWN_NAME
        .matcher(messages)
        .results()
        .map(found -> found.group(found.group(1) == null ? 2 : 1))
        .distinct()
        .flatMap(name -> importOf(name).stream())
        .toList();
  }

  private static Optional<String> importOf(String name) {
    return USUAL_PACKAGES.stream()
        .map(known -> known + "." + name)
        .filter(JdkClasses::has)
        .findFirst()
        .map(
            found -> name + " needs an import; add 'import " + found + ";' at the top of the file");
  }

  static List<String> of(Source source, List<Compilation.Message> errors) {
    List<Outlined> files = source.files().stream().map(SourceFile::outlined).toList();
    return files.stream()
        .flatMap(
            user ->
                user.outline().needs().stream()
                    .filter(need -> need.kind() == Need.Kind.UNIT)
                    .map(Need::symbol)
                    .filter(
                        wanted ->
                            errors.stream()
                                .anyMatch(
                                    error ->
                                        error.file().equals(user.path())
                                            && isAbout(error.text(), wanted)))
                    .flatMap(
                        wanted -> files.stream().flatMap(other -> explain(user, wanted, other)))
                    .limit(1))
        .distinct()
        .toList();
  }

  private static boolean isAbout(String error, String className) {
    return error.contains("package " + packageOf(className) + " does not exist")
        || Pattern.compile(
                "(?m)symbol: +(class|variable) " + Pattern.quote(simpleName(className)) + "$")
            .matcher(error)
            .find();
  }

  private static Stream<String> explain(Outlined user, String wanted, Outlined other) {
    return other.outline().offers().stream()
        .filter(
            offered -> !offered.equals(wanted) && simpleName(offered).equals(simpleName(wanted)))
        .map(
            offered ->
                packageOf(offered).isEmpty()
                    ? lacks(other, packageOf(wanted), user)
                    : packageOf(wanted).isEmpty()
                        ? lacks(user, packageOf(offered), other)
                        : "%s looks for %s, but %s says 'package %s;'"
                            .formatted(user.path(), wanted, other.path(), packageOf(offered)));
  }

  private static String lacks(Outlined file, String name, Outlined partner) {
    return "%s lacks the line 'package %s;', which it needs to work with %s; add it at the top"
        .formatted(file.path(), name, partner.path());
  }

  private static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  private static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}

package gavel.format.descriptor;

import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.format.files.Boundary;
import gavel.format.files.NamedPath;
import gavel.language.JarContents;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Provided;
import gavel.language.Runnability;
import gavel.language.SourceFile;
import gavel.language.Terms;
import gavel.language.outline.JdkClasses;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.store.Data;
import gavel.store.Folders;
import gavel.yaml.Node;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads what a descriptor builds with a submission, and asks of its code: {@code provided}, {@code
 * main} and {@code forbid}.
 */
final class DescriptorProvided {
  /** Libraries that tests often import, and that no student would be asked to write. */
  private static final Pattern KNOWN_LIBRARY =
      Pattern.compile(
          "(org\\.assertj|org\\.mockito|org\\.apache|com\\.google|edu\\.princeton\\.cs|net\\.jqwik|junitparams|org\\.hamcrest\\.Matchers|org\\.junit\\.contrib|com\\.github\\.stefanbirkner)\\b.*");

  private static final Pattern QUALIFIED =
      Pattern.compile("(\\p{javaJavaIdentifierPart}+\\.)*(\\p{javaJavaIdentifierPart}+|\\*)");

  private final Node.Mapping keys;
  private final Languages languages;
  private final Diagnostics diagnostics;
  private final List<NamedPath> files = new ArrayList<>();

  DescriptorProvided(
      Node.Mapping keys, DescriptorPaths paths, Languages languages, Diagnostics diagnostics) {
    this.keys = keys;
    this.languages = languages;
    this.diagnostics = diagnostics;
    for (Node.Scalar typed :
        keys.get("provided")
            .map(node -> DescriptorPaths.listed(node, diagnostics))
            .orElse(List.of())) {
      paths.files(typed.text(), typed.place()).forEach(file -> add(file, typed.place()));
    }
  }

  List<NamedPath> files() {
    return files;
  }

  /** By language. Call it when the tests have been read. */
  Map<String, Provided> read(
      DescriptorJUnit junit, List<TestGroup> groups, Optional<Path> reference) {
    Set<Path> testFiles =
        junit.sources().stream()
            .map(source -> Boundary.real(source.origin().path()))
            .collect(Collectors.toSet());
    List<SourceFile> code =
        files.stream()
            .filter(file -> !testFiles.contains(Boundary.real(file.path())))
            .map(NamedPath::file)
            .toList();
    boolean usesJUnit = !testFiles.isEmpty() || !junit.ownTests().isEmpty();
    boolean runsProgram =
        !usesJUnit
            || groups.stream()
                .flatMap(group -> group.tests().stream())
                .anyMatch(TestEntry.OfInputs.class::isInstance);
    Optional<String> main =
        keys.get("main").flatMap(node -> DescriptorReader.name(node, diagnostics));
    List<SourceFile> solution =
        reference.filter(path -> usesJUnit).map(Runnability::files).orElse(List.of()).stream()
            .filter(path -> Folders.extension(path).equals("java"))
            .map(path -> new SourceFile(Folders.name(path), Data.of(path)))
            .toList();
    if (usesJUnit && reference.isPresent() && solution.isEmpty()) {
      diagnostics.error(
          keys.get("reference").orElse(keys).place(), "JUnit tests need a reference in Java");
    }
    Terms forJava =
        new Terms(
            main,
            runsProgram,
            forbidden(code),
            junit.sources().stream().map(JUnitSource::file).toList(),
            junit.ownTests(),
            solution);
    Terms forOthers = new Terms(main, true, List.of(), List.of(), List.of(), List.of());
    junit.sources().forEach(source -> requireLibraries(source, code));
    return code.isEmpty() && forJava.equals(Terms.NONE)
        ? Map.of()
        : languages.all().stream()
            .collect(
                Collectors.toMap(
                    Language::id,
                    language ->
                        Provided.of(
                            code, language.isJava() ? forJava : forOthers, language, languages)));
  }

  private void add(NamedPath file, Place place) {
    if (Folders.extension(file.path()).equals("jar") && !isZip(file.path())) {
      diagnostics.error(place, "'" + file.name() + "' is damaged, or is no jar");
      return;
    }
    Optional<NamedPath> namesake =
        files.stream().filter(other -> other.name().equals(file.name())).findFirst();
    if (namesake.isEmpty()) {
      files.add(file);
    } else if (!namesake.get().path().equals(file.path())
        && Folders.extension(file.path()).matches("java|jar")) {
      files.add(file.in(files.size() + "/"));
    } else if (!namesake.get().path().equals(file.path())) {
      diagnostics.error(place, "two provided files are named '" + file.name() + "'");
    }
  }

  private static boolean isZip(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.size() > 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Without a reference, a missing jar would look like every student's fault. */
  private void requireLibraries(JUnitSource test, List<SourceFile> code) {
    test.imports().stream()
        .flatMap(
            name ->
                KNOWN_LIBRARY.matcher(name).results().limit(1).filter(found -> found.start() == 0))
        .map(found -> found.group(1))
        .distinct()
        .filter(library -> code.stream().noneMatch(file -> offers(file, library)))
        .forEach(
            library ->
                diagnostics.error(
                    keys.get("provided").orElse(keys).place(),
                    test.origin().name()
                        + " imports "
                        + library
                        + ", which does not come with JUnit; add its jar to 'provided'"));
  }

  private static boolean offers(SourceFile file, String prefix) {
    Collection<String> classes =
        file.name().endsWith(".java")
            ? file.outlined().outline().offers()
            : JarContents.classes(file);
    return classes.stream().anyMatch(name -> name.startsWith(prefix));
  }

  private List<String> forbidden(List<SourceFile> code) {
    List<String> names = new ArrayList<>();
    for (Node.Scalar typed :
        keys.get("forbid")
            .map(node -> DescriptorPaths.listed(node, diagnostics))
            .orElse(List.of())) {
      String name = typed.text().replaceFirst("\\(\\)$", "").replaceAll("#|::", ".");
      String full =
          existsInTheJdk("java.lang." + name)
              ? "java.lang." + name
              : isPackage(name) ? name + ".*" : name;
      boolean isKnown =
          QUALIFIED.matcher(full).matches()
              && (existsInTheJdk(full)
                  || code.stream()
                      .anyMatch(
                          file -> offers(file, full.replaceFirst("\\.(\\*|\\p{Ll}[^.]*)$", ""))));
      if (!isKnown) {
        diagnostics.error(
            typed.place(),
            "'"
                + typed.text()
                + "' is no class, method or package of the JDK or of what is provided; give its full name, such as java.util.Arrays.sort");
      }
      names.add(full);
    }
    return names;
  }

  private static boolean existsInTheJdk(String name) {
    String owner = StringUtils.substringBeforeLast(name, ".");
    String member = StringUtils.substringAfterLast(name, '.');
    return member.equals("*")
        ? isPackage(owner)
        : jdkClass(name).isPresent()
            || jdkClass(owner).stream()
                .flatMap(
                    type ->
                        Stream.<Member>concat(
                            Stream.of(type.getMethods()), Stream.of(type.getFields())))
                .anyMatch(found -> found.getName().equals(member));
  }

  private static Optional<Class<?>> jdkClass(String name) {
    return JdkClasses.named(name)
        .or(() -> JdkClasses.named(name.replaceFirst("\\.(?=[^.]*$)", "\\$")));
  }

  private static boolean isPackage(String name) {
    return ModuleLayer.boot().modules().stream()
        .anyMatch(module -> module.getPackages().contains(name));
  }
}

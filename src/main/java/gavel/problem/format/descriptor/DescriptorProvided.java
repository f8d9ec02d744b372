package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.TestGroup;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.SourceFile;
import gavel.source.UnitTesting;
import gavel.source.outline.JdkClasses;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    for (Node.Scalar typed : listed("provided")) {
      paths.files(typed.text(), typed.place()).forEach(file -> add(file, typed.place()));
    }
  }

  private List<Node.Scalar> listed(String key) {
    return keys.get(key).map(node -> DescriptorPaths.listed(node, diagnostics)).orElse(List.of());
  }

  /** Returns the provided code by language. Call it after the tests have been read. */
  Map<String, Provided> read(
      List<EntryReader> kinds,
      List<TestGroup> groups,
      Optional<Path> reference,
      DescriptorProject project) {
    Set<Path> testFiles =
        kinds.stream().flatMap(kind -> kind.testFiles().stream()).collect(Collectors.toSet());
    List<SourceFile> code =
        Stream.concat(
                files.stream()
                    .filter(file -> !testFiles.contains(Boundary.real(file.path())))
                    .map(NamedPath::file),
                project.jars().stream())
            .toList();
    Optional<String> main =
        keys.get("main").flatMap(node -> DescriptorReader.name(node, diagnostics));
    List<String> forbidden = forbidden(code);
    Map<Language, CodeRequirements> byLanguage = new LinkedHashMap<>();
    for (Language language : languages.all()) {
      CodeRequirements required =
          new CodeRequirements(
              main,
              true,
              language.buildsClasses() ? forbidden : List.of(),
              project.optionsOf(language),
              UnitTesting.NONE);
      for (EntryReader kind : kinds) {
        required = kind.require(language, required, groups, code, reference);
      }
      byLanguage.put(language, required);
    }
    Map<String, Provided> provided = new HashMap<>();
    if (!code.isEmpty() || !byLanguage.values().stream().allMatch(CodeRequirements::isEmpty)) {
      byLanguage.forEach(
          (language, required) ->
              provided.put(language.id(), Provided.of(code, required, language, languages)));
    }
    return provided;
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

  private List<String> forbidden(List<SourceFile> code) {
    List<String> names = new ArrayList<>();
    for (Node.Scalar typed : listed("forbid")) {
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
                          file ->
                              file.hasClassIn(full.replaceFirst("\\.(\\*|\\p{Ll}[^.]*)$", ""))));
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

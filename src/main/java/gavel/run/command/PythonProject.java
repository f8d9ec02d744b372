package gavel.run.command;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.ByteSize;
import gavel.base.Json;
import gavel.run.RunnerKind;
import gavel.run.Suite;
import gavel.run.WorkingFiles;
import gavel.source.BuildInput;
import gavel.source.ProjectLayout;
import gavel.source.PytestSettings;
import gavel.source.SourceFile;
import gavel.source.outline.ModuleImport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The folder in which Python tests run: the student's files, and the teacher's on top of them. */
final class PythonProject {
  /** No student is asked to write these, so their absence is the machine's fault. */
  private static final Set<String> LIBRARIES =
      Set.of(
          "pytest",
          "numpy",
          "pandas",
          "scipy",
          "matplotlib",
          "sklearn",
          "hypothesis",
          "requests",
          "flask",
          "parameterized",
          "timeout_decorator",
          "mock",
          "freezegun",
          "PIL",
          "yaml",
          "networkx",
          "torch");

  private static final Pattern SCRIPT =
      Pattern.compile("[\"' ](?:\\./)?(\\w[\\w/-]*\\.py)(?=[\"' ])");

  private final BuildInput input;
  private final ProjectLayout layout;
  private final List<SourceFile> tests;
  private final List<SourceFile> teachers;
  private final List<SourceFile> students;
  private final String testText;

  PythonProject(BuildInput input, List<SourceFile> tests) {
    this.input = input;
    this.tests = tests;
    layout = new ProjectLayout(input);
    teachers = Stream.concat(input.provided().units().stream(), tests.stream()).toList();
    testText = tests.stream().map(SourceFile::text).collect(Collectors.joining("\n"));
    students =
        layout.filesIn("").stream()
            .filter(file -> !file.simpleName().equals("conftest.py") && !isTeachers(file.name()))
            .toList();
  }

  boolean isTeachers(String path) {
    return teachers.stream().anyMatch(file -> file.name().equals(path));
  }

  /** The name under which a file of the folder was handed in. */
  Optional<String> studentsName(String path) {
    return isTeachers(path) ? Optional.empty() : layout.originalName(path);
  }

  /** The files that the tests can load. The student's own tests are not among them. */
  List<SourceFile> studentsCode() {
    return Stream.concat(input.source().units().stream(), input.source().others().stream())
        .filter(file -> input.language().owns(file.name()))
        .filter(file -> input.source().units().contains(file) || !isLoadedAsATest(file))
        .toList();
  }

  /**
   * Returns the size of the files. Scripts can be started as ./script.py, whatever their line ends.
   */
  ByteSize writeTo(Path root, List<SourceFile> given) {
    List<SourceFile> files =
        ProjectLayout.merged(
            Stream.of(students, input.provided().data(), given, teachers)
                .flatMap(List::stream)
                .toList());
    ByteSize size =
        WorkingFiles.give(
            files.stream()
                .map(
                    file ->
                        isCode(file)
                            ? new SourceFile(file.name(), file.content().normalised())
                            : file)
                .toList(),
            root);
    files.stream()
        .filter(this::isCode)
        .forEach(file -> root.resolve(file.name()).toFile().setExecutable(true, false));
    return size;
  }

  /** Writes what the guest must know of the files. */
  void describe(JsonGenerator json, Suite suite, Path emptySettings) throws IOException {
    List<String> imports =
        teachers.stream()
            .flatMap(file -> file.imports().stream())
            .map(ModuleImport::name)
            .map(name -> StringUtils.substringBefore(name, '.'))
            .distinct()
            .toList();
    List<String> own = imports.stream().filter(this::isAskedOfTheStudent).toList();
    List<String> required = new ArrayList<>(input.provided().requirements().options().modules());
    imports.stream()
        .filter(name -> LIBRARIES.contains(name) && !own.contains(name) && isAlwaysImported(name))
        .forEach(required::add);
    if (suite.runner() == RunnerKind.PYTEST) {
      required.add("pytest");
    }
    Json.writeTexts(json, "tests", teachers.stream().map(SourceFile::name).toList());
    Json.writeTexts(json, "imports", imports);
    Json.writeTexts(json, "own", own);
    Json.writeTexts(json, "required", required);
    Json.writeTexts(
        json,
        "scripts",
        SCRIPT.matcher(testText).results().map(found -> found.group(1)).distinct().toList());
    Json.writeTexts(json, "folders", importFolders());
    json.writeStringField("sole", soleFile().orElse(""));
    json.writeStringField(
        "ini",
        PytestSettings.among(suite.given())
            .file()
            .map(SourceFile::name)
            .orElse(emptySettings.toString()));
  }

  private boolean isAlwaysImported(String module) {
    Pattern atTheTop = Pattern.compile("(?m)^(import|from) +" + module + "\\b");
    return tests.stream().anyMatch(file -> atTheTop.matcher(file.text()).find() && isLoaded(file));
  }

  /** A helper that no test's file names is never imported. */
  private boolean isLoaded(SourceFile file) {
    return isLoadedAsATest(file)
        || file.simpleName().equals("__init__.py")
        || tests.stream()
            .anyMatch(
                other ->
                    !other.equals(file)
                        && other
                            .text()
                            .contains(StringUtils.substringBefore(file.simpleName(), '.')))
        || Pattern.compile("\\bdef test").matcher(file.text()).find();
  }

  /**
   * A student may be asked for a queue.py, which the solution has, or after which a test is named.
   */
  private boolean isAskedOfTheStudent(String module) {
    List<SourceFile> solution = input.provided().requirements().unit().solution();
    return solution.stream()
            .anyMatch(
                file ->
                    ("/" + file.name()).matches("(/src)?/" + Pattern.quote(module) + "(\\.py|/.*)"))
        || (solution.isEmpty()
            && teachers.stream()
                .map(SourceFile::simpleName)
                .anyMatch(Set.of("test_" + module + ".py", module + "_test.py")::contains));
  }

  /** The project's top, as with 'python -m pytest', and src/, as if the project were installed. */
  private List<String> importFolders() {
    return students.stream().anyMatch(file -> file.name().startsWith("src/"))
        ? List.of(".", "src")
        : List.of(".");
  }

  /** The hand-in's only file of code. */
  private Optional<String> soleFile() {
    List<SourceFile> code = studentsCode();
    return code.stream()
        .filter(
            file ->
                code.size() == 1
                    && !file.simpleName().equals("conftest.py")
                    && !isTeachers(file.name()))
        .map(SourceFile::name)
        .findFirst();
  }

  private boolean isCode(SourceFile file) {
    return input.language().owns(file.name());
  }

  private static boolean isLoadedAsATest(SourceFile file) {
    return file.simpleName().matches("test.*|.*_test\\.py|conftest\\.py");
  }
}

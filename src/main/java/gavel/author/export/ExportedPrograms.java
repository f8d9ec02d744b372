package gavel.author.export;

import com.github.javaparser.ast.body.TypeDeclaration;
import gavel.base.BadInputException;
import gavel.base.ShellLine;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.outline.JavaSyntax;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Adds programs to a package in a form that other judges can build. */
record ExportedPrograms(PackageFiles files, Consumer<String> notices) {
  private static final String SHELL = "#!/bin/sh\n";

  /**
   * Adds a single file as it is, and several files in a folder. Returns false if the name is taken.
   */
  boolean add(String folder, Source written) {
    Source source = namedAfterItsClasses(written);
    boolean lone =
        source.files().size() == 1 && !files.has(folder + "/" + source.files().get(0).simpleName());
    String path =
        folder
            + "/"
            + (lone
                ? source.files().get(0).simpleName()
                : FilenameUtils.removeExtension(source.name()));
    if (files.has(path)
        || (!lone
            && source.files().size() == 1
            && source.files().get(0).name().equals(source.name()))) {
      return false;
    }
    source
        .files()
        .forEach(file -> files.add(lone ? path : path + "/" + file.name(), file.content()));
    return true;
  }

  /** A validator of several files needs scripts, without which DOMjudge does not build it. */
  void addTool(String folder, Source source) {
    if (source.files().size() == 1 || source.language().isScripted()) {
      add(folder, source);
    } else {
      addWrapped(folder, source, "exec @PROGRAM@ \"$@\"\n");
    }
  }

  /** In {@code script}, @PROGRAM@ stands for the command that runs the program. */
  void addWrapped(String folder, Source written, String script) {
    Source source = namedAfterItsClasses(written);
    String root = folder + "/" + FilenameUtils.removeExtension(source.name()) + "/";
    if (source.language().isScripted()) {
      throw new BadInputException(
          source.name()
              + " has scripts of its own, so it can be exported only by the ICPC convention, with no arguments and no scores");
    }
    if (source.files().stream().anyMatch(file -> file.name().contains("/"))) {
      notices.accept(source.name() + " has files in folders of their own, which DOMjudge drops");
    }
    source.files().forEach(file -> files.add(root + file.name(), file.content()));
    String units = ShellLine.of(source.units().stream().map(unit -> "./" + unit.name()).toList());
    List<String> commands =
        switch (source.language().id()) {
          case "cpp" ->
              List.of("c++ -std=gnu++20 -O2 -I. -o program -x c++ " + units, "\"$here/program\"");
          case "c" ->
              List.of("cc -std=gnu17 -O2 -I. -o program " + units + " -lm", "\"$here/program\"");
          case "java" ->
              List.of(
                  "javac -encoding UTF-8 -d . " + units,
                  "java -XX:+UseSerialGC -Xss64m -cp \"$here\" " + mainClass(source));
          case "python" -> List.of("true", "python3 \"$here\"/" + mainScript(source));
          default ->
              throw new BadInputException(
                  source.name()
                      + " is "
                      + source.language().name()
                      + ", for which gavel can write no build script; use Java, C, C++ or Python");
        };
    files.add(root + "build", SHELL + commands.get(0) + "\n");
    files.add(
        root + "run", SHELL + "here=${0%/*}\n" + script.replace("@PROGRAM@", commands.get(1)));
  }

  private static String mainScript(Source source) {
    Optional<String> usual =
        source.units().stream()
            .map(SourceFile::name)
            .filter(name -> name.matches("(?i)(__)?main(__)?\\.py"))
            .findFirst();
    return ShellLine.of(List.of(source.start().or(() -> usual).orElse("main.py")));
  }

  /** Other judges need each Java file to be named after its public class, or its main class. */
  private static Source namedAfterItsClasses(Source source) {
    return source.language().buildsClasses()
        ? source.withUnits(source.units().stream().map(ExportedPrograms::renamed).toList())
        : source;
  }

  private static SourceFile renamed(SourceFile unit) {
    List<TypeDeclaration<?>> types = new JavaSyntax(unit.name(), unit.text()).tree().getTypes();
    String folder = FilenameUtils.getPath(unit.name());
    return types.stream()
        .filter(TypeDeclaration::isPublic)
        .findFirst()
        .or(() -> types.stream().filter(ExportedPrograms::hasMain).findFirst())
        .map(type -> new SourceFile(folder + type.getNameAsString() + ".java", unit.content()))
        .orElse(unit);
  }

  private static String mainClass(Source source) {
    return source.units().stream()
        .flatMap(unit -> new JavaSyntax(unit.name(), unit.text()).tree().getTypes().stream())
        .filter(ExportedPrograms::hasMain)
        .min(Comparator.comparing(type -> !type.getNameAsString().equals("Main")))
        .flatMap(TypeDeclaration::getFullyQualifiedName)
        .map(name -> ShellLine.of(List.of(name)))
        .orElse("Main");
  }

  private static boolean hasMain(TypeDeclaration<?> type) {
    return !type.getMethodsByName("main").isEmpty();
  }
}

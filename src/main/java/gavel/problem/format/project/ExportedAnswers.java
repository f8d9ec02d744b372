package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A folder of answers and their jars, which can be moved to a machine that resolves nothing. */
final class ExportedAnswers {
  private static final int NAME_LENGTH = 16;

  private final Path folder;

  ExportedAnswers(Path folder) {
    this.folder = folder.toAbsolutePath();
  }

  /**
   * Projects with the same top build file can differ in their modules, so a question can have
   * several answers. The build files inside the project tell them apart.
   */
  void add(Key question, Answer answer) {
    Map<String, String> buildFiles = new TreeMap<>(answer.inputs());
    buildFiles.keySet().removeIf(name -> !ProjectFiles.isOwnBuildFile(name));
    Path file = answersTo(question).resolve(shortName(Key.of(buildFiles.toString())));
    try {
      Answer portable =
          new Answer(answer.project(), answer.warnings(), buildFiles).withJars(this::copy);
      AtomicFiles.write(file, out -> portable.writeTo(new DataOutputStream(out)));
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeException("cannot copy the dependencies to " + folder, e);
    }
  }

  Optional<Answer> find(Key question, Optional<ProjectFiles> files) {
    return Folders.list(answersTo(question)).stream()
        .map(file -> read(file).withJars(folder::resolve))
        .filter(answer -> answer.hasItsJars() && files.map(answer::isCurrent).orElse(true))
        .findFirst();
  }

  private Path answersTo(Key question) {
    return folder.resolve("answers").resolve(shortName(question));
  }

  /** A jar keeps its file name, which says what library it is. */
  private Path copy(Path jar) {
    Data content = Data.of(jar);
    Path name = Path.of("jars", shortName(Key.of(content)), Folders.name(jar));
    try {
      AtomicFiles.write(folder.resolve(name), content::writeTo);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return name;
  }

  private static Answer read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Answer.readFrom(new DataInputStream(in));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static String shortName(Key key) {
    return key.hex().substring(0, NAME_LENGTH);
  }
}

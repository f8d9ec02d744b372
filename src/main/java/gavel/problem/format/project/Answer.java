package gavel.problem.format.project;

import gavel.base.Diagnostic;
import gavel.base.Place;
import gavel.base.store.Cache;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A project as it was read, in the form in which it is stored.
 *
 * @param warnings with files named from the project's root
 * @param inputs the fingerprint of everything that was read, by its name from the project's root
 */
record Answer(JavaProject project, List<Diagnostic> warnings, Map<String, String> inputs) {
  static Answer ofJars(List<Path> jars) {
    return new Answer(JavaProject.NONE.with(List.of(), jars), List.of(), Map.of());
  }

  Answer withJars(UnaryOperator<Path> move) {
    return new Answer(
        project.with(project.modules(), project.jars().stream().map(move).toList()),
        warnings,
        inputs);
  }

  boolean hasItsJars() {
    return project.jars().stream().allMatch(Files::isRegularFile);
  }

  /** The folders are checked again because a link can change while the build files do not. */
  boolean isCurrent(ProjectFiles files) {
    return inputs.entrySet().stream()
            .allMatch(input -> files.fingerprint(input.getKey()).equals(input.getValue()))
        && project.modules().stream()
            .flatMap(
                module ->
                    Stream.of(
                        module.sources(),
                        module.resources(),
                        module.tests(),
                        module.testResources()))
            .flatMap(List::stream)
            .allMatch(folder -> files.isInside(files.root().resolve(folder)));
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(project.modules().size());
    for (JavaProject.Module module : project.modules()) {
      out.writeUTF(module.folder());
      for (List<String> texts :
          List.of(
              module.sources(),
              module.resources(),
              module.tests(),
              module.testResources(),
              module.includes(),
              module.excludes(),
              module.includedTags(),
              module.excludedTags())) {
        writeTexts(out, texts);
      }
    }
    // An export that was made on Windows is read on Linux.
    writeTexts(
        out,
        project.jars().stream()
            .map(jar -> jar.toString().replace(File.separatorChar, '/'))
            .toList());
    writeTexts(out, project.compilerFlags());
    writeTexts(out, project.jvmOptions());
    out.writeInt(project.release().orElse(0));
    out.writeInt(warnings.size());
    for (Diagnostic warning : warnings) {
      out.writeUTF(warning.place().file());
      out.writeInt(warning.place().line());
      out.writeUTF(warning.message());
    }
    out.writeInt(inputs.size());
    for (Map.Entry<String, String> input : inputs.entrySet()) {
      out.writeUTF(input.getKey());
      out.writeUTF(input.getValue());
    }
  }

  static Answer readFrom(DataInputStream in) throws IOException {
    List<JavaProject.Module> modules = readList(in, Answer::readModule);
    List<Path> jars = readTexts(in).stream().map(Path::of).toList();
    List<String> compilerFlags = readTexts(in);
    List<String> jvmOptions = readTexts(in);
    int release = in.readInt();
    List<Diagnostic> warnings =
        readList(
            in, from -> new Diagnostic(new Place(from.readUTF(), from.readInt()), from.readUTF()));
    Map<String, String> inputs = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      inputs.put(in.readUTF(), in.readUTF());
    }
    return new Answer(
        new JavaProject(
            modules,
            jars,
            compilerFlags,
            jvmOptions,
            release == 0 ? OptionalInt.empty() : OptionalInt.of(release)),
        warnings,
        inputs);
  }

  private static JavaProject.Module readModule(DataInputStream in) throws IOException {
    return new JavaProject.Module(
        in.readUTF(),
        readTexts(in),
        readTexts(in),
        readTexts(in),
        readTexts(in),
        readTexts(in),
        readTexts(in),
        readTexts(in),
        readTexts(in));
  }

  private static void writeTexts(DataOutputStream out, List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  private static List<String> readTexts(DataInputStream in) throws IOException {
    return readList(in, from -> from.readUTF());
  }

  private static <T> List<T> readList(DataInputStream in, Cache.Decoder<T> item)
      throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(item.readFrom(in));
    }
    return items;
  }
}

package gavel.run.command;

import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.run.RunContext;
import gavel.run.WorkingFiles;
import gavel.run.sandbox.portable.TrustedTool;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** gavel's own Python files, which run unit tests in a sandbox. They are written on first use. */
final class PythonGuest {
  private static final List<String> MODULES =
      List.of("main", "events", "failures", "gradescope", "imports", "pytest", "unittest");
  private static final String EMPTY_SETTINGS = "pytest.ini";

  private final Lazy<Path> folder;
  private final Lazy<List<Path>> libraries;

  PythonGuest(RunContext context, Toolchain python) {
    folder = new Lazy<>(() -> write(context.scratch().newFolder("python-guest")));
    libraries = new Lazy<>(() -> usersPackages(python));
  }

  Path main() {
    return folder.get().resolve("gavel_main.py");
  }

  /** For a project that has no settings for pytest, which would else look for the student's. */
  Path emptySettings() {
    return folder.get().resolve(EMPTY_SETTINGS);
  }

  /** Where pip puts pytest when it may not write to the system's folders. */
  List<Path> libraries() {
    return libraries.get();
  }

  List<Path> readable() {
    return Stream.concat(Stream.of(folder.get()), libraries().stream()).toList();
  }

  private static Path write(Path folder) {
    List<SourceFile> files = new ArrayList<>(List.of(new SourceFile(EMPTY_SETTINGS, Data.EMPTY)));
    for (String module : MODULES) {
      String name = "gavel_" + module + ".py";
      files.add(new SourceFile(name, Data.of(Resources.bytes(PythonGuest.class, "unit/" + name))));
    }
    WorkingFiles.give(files, folder);
    return folder;
  }

  private static List<Path> usersPackages(Toolchain python) {
    String question = "import site; site.ENABLE_USER_SITE and print(site.getusersitepackages())";
    return TrustedTool.ask(python.tool(), List.of("-c", question), python.userEnvironment())
        .stream()
        .map(Path::of)
        .filter(Files::isDirectory)
        .toList();
  }
}

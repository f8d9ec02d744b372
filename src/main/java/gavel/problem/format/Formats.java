package gavel.problem.format;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.ForeignYaml;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.DescriptorLayout;
import gavel.problem.format.descriptor.DescriptorReader;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.folder.PlainFolder;
import gavel.problem.format.icpc.IcpcPackage;
import gavel.problem.format.icpc.PackageZip;
import gavel.problem.format.polygon.PolygonPackage;
import gavel.problem.format.project.Projects;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells which format a path is in, and hands it to that format's reader. */
final class Formats {
  private final ReadingContext context;
  private final Projects projects;
  private final List<? extends EntryReader.Factory> kinds;

  Formats(ReadingContext context, Projects projects, List<? extends EntryReader.Factory> kinds) {
    this.kinds = kinds;
    this.projects = projects;
    this.context = context;
  }

  static boolean isProblem(Path path) {
    return descriptor(path).isPresent()
        || PackageZip.isZip(path)
        || IcpcPackage.hasData(path)
        || PolygonPackage.isAt(path)
        || ForeignFormats.refusal(path).isPresent()
        || PlainFolder.hasInFiles(path)
        || Projects.isAt(path);
  }

  /**
   * Whether a folder holds tests in any layout. Many folders hold an input.txt, so this must not
   * shadow a problem of the same name.
   */
  static boolean holdsTests(Path path) {
    return PlainFolder.hasTests(path) || ProjectFolder.hasPythonTests(path);
  }

  /** The YAML file that a path is or holds. */
  static Optional<Path> descriptor(Path path) {
    Stream<Path> candidates =
        Files.isDirectory(path)
            ? Stream.of(DescriptorReader.FILE_NAME, "problem.yml").map(path::resolve)
            : Stream.of(path)
                .filter(file -> Set.of("yaml", "yml").contains(Folders.extension(file)));
    return candidates.filter(Files::isRegularFile).findFirst();
  }

  Problem load(Path path, boolean bundled) {
    if (PackageZip.isZip(path)) {
      return loadZip(path);
    }
    Optional<Path> descriptor = descriptor(path);
    Path folder = Files.isDirectory(path) ? path : Folders.parent(path);
    if (descriptor.isPresent()) {
      Diagnostics diagnostics = new Diagnostics();
      boolean mayBePackage =
          IcpcPackage.hasData(folder)
              && Folders.name(descriptor.get()).equals(DescriptorReader.FILE_NAME);
      if (mayBePackage
          && new ProblemFolder(folder, folder, diagnostics).needed(descriptor.get()).isEmpty()) {
        diagnostics.throwIfErrors();
      }
      if (!(mayBePackage
              || PolygonPackage.isAt(folder)
              || ForeignFormats.refusal(folder).isPresent())
          || listsTests(descriptor.get())) {
        return DescriptorReader.read(
            descriptor.get(),
            keys(descriptor.get(), diagnostics),
            bundled,
            context,
            projects,
            kinds,
            diagnostics);
      }
    }
    return isAProject(folder)
        ? loadProject(folder)
        : loadWithoutDescriptor(new ProblemFolder(folder, folder, new Diagnostics()));
  }

  /** Tests with an input may lie beside a build file, or beside a script that runs them. */
  private static boolean isAProject(Path folder) {
    return !IcpcPackage.hasData(folder)
        && !PolygonPackage.isAt(folder)
        && ForeignFormats.refusal(folder).isEmpty()
        && (Projects.isAt(folder)
            ? Files.isDirectory(folder.resolve("src/test/java")) || !PlainFolder.hasInFiles(folder)
            : ProjectFolder.hasPythonTests(folder) && !PlainFolder.hasInFiles(folder));
  }

  private Problem loadProject(Path folder) {
    Diagnostics diagnostics = new Diagnostics();
    Node.Mapping keys = new ProjectFolder(folder, projects).descriptor(diagnostics);
    Problem problem =
        DescriptorReader.read(
            folder.resolve(DescriptorReader.FILE_NAME),
            keys,
            false,
            context,
            projects,
            kinds,
            diagnostics);
    return problem.from(
        new Origin(
            Origin.Format.PROJECT,
            folder,
            folder,
            false,
            problem.origin().secrets(),
            problem.origin().project()));
  }

  Optional<DescriptorLayout> layoutOf(Origin origin) {
    Path path = origin.path();
    Diagnostics ignored = new Diagnostics();
    return switch (origin.format()) {
      case DESCRIPTOR ->
          Optional.of(new DescriptorLayout(path, keys(path, ignored), context, projects, kinds));
      case PROJECT ->
          Optional.of(
              new DescriptorLayout(
                  path.resolve(DescriptorReader.FILE_NAME),
                  new ProjectFolder(path, projects).descriptor(ignored),
                  context,
                  projects,
                  kinds));
      case ICPC_PACKAGE, POLYGON_PACKAGE, PLAIN_FOLDER, NONE -> Optional.empty();
    };
  }

  private Problem loadZip(Path zip) {
    Diagnostics diagnostics = new Diagnostics();
    Path folder = PackageZip.unpack(zip, context.scratch(), diagnostics);
    try {
      if (descriptor(folder).filter(file -> listsTests(file)).isPresent()) {
        throw new BadInputException(Place.of(zip), "holds a gavel descriptor; unpack it first");
      }
      if (!IcpcPackage.hasData(folder)
          && !PolygonPackage.isAt(folder)
          && ForeignFormats.refusal(folder).isEmpty()
          && !PlainFolder.hasTests(folder)) {
        throw new BadInputException(
            Place.of(zip),
            "has no tests: it holds no data/sample, no data/secret and no inputs with answers");
      }
      return loadWithoutDescriptor(new ProblemFolder(folder, zip, diagnostics));
    } catch (BadInputException e) {
      throw new BadInputException(Causes.of(e).replace(folder.toString(), zip.toString()));
    }
  }

  private Problem loadWithoutDescriptor(ProblemFolder files) {
    Path folder = files.root();
    Optional<BadInputException> refusal = ForeignFormats.refusal(folder);
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    if (PolygonPackage.isAt(folder) && !Files.isDirectory(folder.resolve("data/secret"))) {
      return PolygonPackage.read(files, context);
    }
    if (IcpcPackage.hasData(folder)) {
      return IcpcPackage.read(files, context);
    }
    // No format says which files matter here, so any file that was left out of a zip may be
    // a test.
    if (!files.diagnostics().warnings().isEmpty()) {
      throw new BadInputException(files.diagnostics().warnings());
    }
    return PlainFolder.read(files, context);
  }

  private static Node.Mapping keys(Path file, Diagnostics diagnostics) {
    return Yaml.read(file, diagnostics)
        .asMapping(diagnostics)
        .orElseThrow(() -> new BadInputException(diagnostics.errors()));
  }

  static boolean listsTests(Node.Mapping keys) {
    return keys.get("tests").isPresent() || keys.get("groups").isPresent();
  }

  /** The file may be another tool's, with YAML that a descriptor may not have. */
  private static boolean listsTests(Path file) {
    return ForeignYaml.read(file) instanceof Node.Mapping keys && listsTests(keys);
  }
}

package gavel.problem.format.icpc;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.TestFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a package's samples and secret tests, with their settings. */
final class IcpcDataReader {
  static final String SAMPLE = "sample";
  static final String SECRET = "secret";
  static final String LEGACY_SETTINGS = "testdata.yaml";
  static final String SETTINGS = "test_group.yaml";

  /** Links between folders could otherwise multiply them without end. */
  private static final int MOST_FOLDERS = 10_000;

  private static final Set<String> KEYS =
      Set.of(
          "on_reject",
          "grading",
          "grader_flags",
          "input_validator_flags",
          "output_validator_flags",
          "accept_score",
          "reject_score",
          "range",
          "max_score",
          "score_aggregation",
          "require_pass",
          "scoring",
          "static_validation_score",
          "static_validator_args",
          "args",
          "input_validator_args",
          "output_validator_args",
          "input_visualizer_args",
          "output_visualizer_args",
          "full_feedback",
          "hint",
          "description");

  private final ProblemFolder files;
  private final boolean legacy;
  private final Deque<Path> ancestors = new ArrayDeque<>();
  private int folders;

  IcpcDataReader(ProblemFolder files, boolean legacy) {
    this.files = files;
    this.legacy = legacy;
  }

  /** The data folder, whose children are the sample and secret folders that have tests. */
  IcpcData.Folder read() {
    Path data = files.root().resolve("data");
    String unused = "is not used: " + IcpcFiles.UNSUPPORTED + "tests of the validators";
    for (String name : List.of("invalid_input", "invalid_output", "valid_output")) {
      files.optional("data/" + name).ifPresent(path -> files.warning(path, unused));
    }
    return folder(
        "",
        data,
        new IcpcKeys(files.diagnostics()),
        files.needed(data).isPresent()
            ? List.of(data.resolve(SAMPLE), data.resolve(SECRET))
            : List.of());
  }

  private IcpcData.Folder folder(String name, Path path, IcpcKeys inherited, List<Path> entries) {
    Optional<Path> file =
        Stream.of(SETTINGS, LEGACY_SETTINGS)
            .map(path::resolve)
            .filter(settings -> Files.exists(settings, LinkOption.NOFOLLOW_LINKS))
            .findFirst();
    IcpcKeys own = file.map(this::settings).orElseGet(() -> new IcpcKeys(files.diagnostics()));
    IcpcKeys settings = own.over(inherited);
    String prefix = name.isEmpty() ? "" : name + "/";
    List<IcpcData> children = new ArrayList<>();
    for (Path entry : entries) {
      if (Files.isDirectory(entry)
          || (Files.isSymbolicLink(entry) && Folders.extension(entry).matches("\\d*"))) {
        subfolder(prefix + Folders.name(entry), entry, settings).ifPresent(children::add);
      }
    }
    if (!name.isEmpty()) {
      List<TestFile> tests =
          TestFile.find(path, 1, test -> test.endsWith(".in") && !test.startsWith("-"));
      tests.forEach(
          test ->
              children.add(
                  test(new TestFile(prefix + test.name(), test.input(), test.answer()), settings)));
      refuseLoneAnswers(entries, tests);
    }
    children.sort(Comparator.comparing(IcpcData::name));
    return new IcpcData.Folder(
        name, path, file.map(Folders::name).orElse(""), own, settings, children);
  }

  private Optional<IcpcData.Folder> subfolder(String name, Path path, IcpcKeys inherited) {
    if (files.needed(path).isEmpty()) {
      return Optional.empty();
    }
    if (name.endsWith(".files")) {
      files.error(
          path, IcpcFiles.UNSUPPORTED + "tests that put files into the submission's folder");
      return Optional.empty();
    }
    if (ancestors.contains(Boundary.real(path)) || ++folders > MOST_FOLDERS) {
      throw new BadInputException(
          Place.of(path),
          "links make the folders of tests go round in a circle, or number more than "
              + MOST_FOLDERS);
    }
    ancestors.push(Boundary.real(path));
    IcpcData.Folder folder = folder(name, path, inherited, IcpcFiles.list(path));
    ancestors.pop();
    return Optional.of(folder).filter(found -> !found.children().isEmpty());
  }

  private IcpcData.Case test(TestFile file, IcpcKeys inherited) {
    file.check(files.boundary(), Place.of(file.input()));
    Path own = file.input().resolveSibling(Folders.stem(file.input()) + ".yaml");
    return new IcpcData.Case(file, legacy ? inherited : settings(own).over(inherited));
  }

  private void refuseLoneAnswers(List<Path> entries, List<TestFile> tests) {
    Set<String> stems = tests.stream().map(TestFile::name).collect(Collectors.toSet());
    entries.stream()
        .filter(
            entry -> Folders.extension(entry).equals("ans") && !stems.contains(Folders.stem(entry)))
        .forEach(answer -> files.error(answer, "has no .in file; add that, or remove this one"));
  }

  private IcpcKeys settings(Path file) {
    IcpcKeys keys = IcpcKeys.read(files, file, KEYS::contains);
    if (!keys.words("args").isEmpty()) {
      keys.unsupported("args", "command-line arguments for the submission");
    }
    keys.text("grading")
        .filter(grading -> !Set.of("default", "custom").contains(grading))
        .ifPresent(
            other -> keys.error("grading", "expected default or custom, not '" + other + "'"));
    if (keys.get("static_validation_score").isPresent()) {
      keys.unsupported("static_validation_score", "static validators");
    }
    if (keys.get("scoring").isPresent()) {
      keys.unsupported("scoring", "the 'scoring' key of the format's drafts");
    }
    if (files.boundary().holds(file) && IcpcFiles.text(file).matches("(?s).*\\{\\{[\\w.]+}}.*")) {
      files.error(file, IcpcFiles.UNSUPPORTED + "constants");
    }
    return keys;
  }
}

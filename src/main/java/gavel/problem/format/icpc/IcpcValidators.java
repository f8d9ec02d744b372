package gavel.problem.format.icpc;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.Checking;
import gavel.problem.NamedFiles;
import gavel.problem.Rules;
import gavel.problem.Tool;
import gavel.problem.format.files.ExampleFolders;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.Languages;
import gavel.source.Runnability;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package's validators and its grader, with the flags that each test gives them. */
final class IcpcValidators {
  private static final Map<String, String> SCRIPT_LANGUAGES =
      Map.of("ctd", "Checktestdata", "viva", "VIVA");

  private final ProblemFolder files;
  private final IcpcMetadata metadata;
  private final IcpcPrograms programs;
  private final Languages languages;
  private final Limits limits;
  private final List<Path> ofInput;
  private final List<Path> ofOutput;
  private final Lazy<List<Path>> graders = new Lazy<>(this::findGraders);
  private final List<String> skipped = new ArrayList<>();

  IcpcValidators(
      ProblemFolder files,
      IcpcMetadata metadata,
      IcpcPrograms programs,
      Languages languages,
      Limits limits) {
    this.files = files;
    this.metadata = metadata;
    this.programs = programs;
    this.languages = languages;
    this.limits = limits;
    ofInput =
        Stream.of("input_validators", "input_format_validators")
            .flatMap(name -> files.optional(name).stream())
            .flatMap(folder -> entries(folder).stream())
            .flatMap(path -> inputValidator(path).stream())
            .toList();
    ofOutput = outputValidators();
  }

  /** The names of the input validators that gavel cannot run. */
  List<String> skipped() {
    return skipped;
  }

  Rules rules(IcpcKeys settings) {
    List<Tool> validators =
        ofInput.stream().map(path -> tool(path, arguments(settings, "input", path))).toList();
    List<String> shared = metadata.keys().words("validator_flags");
    Function<Path, List<String>> flags =
        path ->
            Stream.concat(shared.stream(), arguments(settings, "output", path).stream()).toList();
    List<Tool> judges = ofOutput.stream().map(path -> tool(path, flags.apply(path))).toList();
    if (metadata.interactive()) {
      return new Rules(
          new Checking.Programs(List.of()),
          judges.stream().findFirst(),
          validators,
          NamedFiles.NONE);
    }
    if (!judges.isEmpty() || metadata.customValidation()) {
      return new Rules(
          new Checking.Programs(judges), Optional.empty(), validators, NamedFiles.NONE);
    }
    Place place =
        settings
            .get(key(settings, "output"))
            .or(() -> metadata.keys().get("validator_flags"))
            .map(Node::place)
            .orElse(Place.of(files.root()));
    return new Rules(
        IcpcFlags.checking(
            flags.apply(Path.of("default")), metadata.legacy(), place, files.diagnostics()),
        Optional.empty(),
        validators,
        NamedFiles.NONE);
  }

  /** The package's own grader, if a folder's settings ask for it. */
  Optional<Tool> grader(IcpcKeys settings) {
    Optional<Place> asked = settings.placeOf("grading", "custom");
    if (asked.isEmpty()) {
      return Optional.empty();
    }
    if (!metadata.scoring()) {
      throw new BadInputException(
          asked.get(), "a custom grader needs 'type: scoring' in problem.yaml");
    }
    if (graders.get().size() != 1) {
      throw new BadInputException(
          asked.get(),
          "'grading: custom' needs one program in graders/, and there are " + graders.get().size());
    }
    return Optional.of(tool(graders.get().get(0), settings.words("grader_flags")));
  }

  private List<Path> findGraders() {
    return files.needed("graders").map(this::entries).orElse(List.of()).stream()
        .map(this::required)
        .toList();
  }

  private Tool tool(Path path, List<String> arguments) {
    return new Tool(path, Tool.Convention.ICPC, arguments, limits);
  }

  private static String key(IcpcKeys settings, String side) {
    return side
        + (settings.get(side + "_validator_args").isPresent()
            ? "_validator_args"
            : "_validator_flags");
  }

  /**
   * A validator's arguments. They are given for all validators, or by name: {@code {NAME: [...]}}
   * or {@code {name, flags}}.
   */
  private static List<String> arguments(IcpcKeys settings, String side, Path validator) {
    String key = key(settings, side);
    if (!(settings.get(key).orElse(null) instanceof Node.Mapping)) {
      return settings.words(key);
    }
    IcpcKeys byName = settings.section(key, any -> true);
    List<String> names = List.of(Folders.stem(validator), Folders.name(validator));
    if (byName.get("flags").isPresent()) {
      return byName.text("name").map(names::contains).orElse(true)
          ? byName.words("flags")
          : List.of();
    }
    return names.stream().distinct().flatMap(name -> byName.words(name).stream()).toList();
  }

  /** The programs in a folder, without the notes and headers beside them. */
  private List<Path> entries(Path folder) {
    Set<String> headers =
        languages.all().stream()
            .flatMap(language -> language.headers().stream())
            .collect(Collectors.toSet());
    return IcpcFiles.list(folder).stream()
        .filter(
            entry ->
                ExampleFolders.mayBeProgram(entry) && !headers.contains(Folders.extension(entry)))
        .toList();
  }

  /** Grading needs no input validator, so one that cannot be run gives only a warning. */
  private Optional<Path> inputValidator(Path path) {
    List<String> faults = new ArrayList<>();
    Path usable = usable(path, faults);
    faults.forEach(fault -> files.warning(path, "is not run: " + fault));
    if (!faults.isEmpty()) {
      skipped.add(Folders.name(path));
      return Optional.empty();
    }
    return Optional.of(usable);
  }

  private List<Path> outputValidators() {
    Optional<Path> sole =
        files.needed("output_validator").filter(folder -> !IcpcFiles.list(folder).isEmpty());
    List<Path> found =
        sole.map(folder -> List.of(unwrapped(folder)))
            .orElseGet(
                () -> files.needed("output_validators").map(this::entries).orElse(List.of()));
    boolean wanted = metadata.customValidation() || metadata.interactive();
    if (!wanted && metadata.legacy() && !found.isEmpty()) {
      files.warning(found.get(0), "is not run, as problem.yaml does not say 'validation: custom'");
      return List.of();
    }
    if ((wanted && found.isEmpty()) || (metadata.interactive() && found.size() > 1)) {
      files.error(
          files.root(),
          "problem.yaml asks for an output validator of its own, and the package has "
              + found.size());
    }
    return found.stream().map(this::required).toList();
  }

  /** Some packages keep the program one folder deeper. */
  private static Path unwrapped(Path folder) {
    List<Path> entries = IcpcFiles.list(folder);
    return entries.size() == 1 && Files.isDirectory(entries.get(0)) ? entries.get(0) : folder;
  }

  /** Grading needs this program, so it is an error if it cannot be run. */
  private Path required(Path path) {
    List<String> faults = new ArrayList<>();
    Path usable = usable(path, faults);
    faults.forEach(fault -> files.error(path, fault));
    return usable;
  }

  /** Adds to {@code faults} whatever stops the validator from running. */
  private Path usable(Path validator, List<String> faults) {
    Path usable = programs.usable(validator, faults::add);
    String script = SCRIPT_LANGUAGES.get(Folders.extension(validator));
    boolean hasScripts =
        Files.exists(usable.resolve("build")) || Files.exists(usable.resolve("run"));
    if (script != null) {
      faults.add(IcpcFiles.UNSUPPORTED + script + " scripts");
    } else if (faults.isEmpty() && !hasScripts) {
      Runnability.unknownLanguage(usable, languages).ifPresent(faults::add);
    }
    return usable;
  }
}

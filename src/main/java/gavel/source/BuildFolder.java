package gavel.source;

import static java.util.Objects.requireNonNull;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import gavel.source.outline.Outlined;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Lays out a submission and the provided files in one folder, for a command-line compiler. */
public final class BuildFolder {
  private BuildFolder() {}

  /**
   * Merges both into one source. Provided files go beside the student's main file, if there is one.
   */
  public static Source of(BuildInput input) {
    Source source = input.source();
    Provided provided = input.provided();
    if (provided.units().isEmpty() && provided.headers().isEmpty() && provided.data().isEmpty()) {
      return source;
    }
    boolean driven =
        provided.units().stream().anyMatch(unit -> source.start().equals(Optional.of(unit.name())));
    String folder = driven ? "" : FilenameUtils.getPath(source.start().orElse(""));
    Map<String, SourceFile> files = new LinkedHashMap<>();
    source.files().forEach(file -> files.put(file.name(), forwarded(file, provided, folder)));
    Stream.of(provided.units(), provided.headers(), provided.data())
        .flatMap(List::stream)
        .forEach(file -> files.put(folder + file.name(), file.in(folder)));

    Set<String> compiled =
        Stream.concat(
                source.units().stream(), provided.units().stream().map(unit -> unit.in(folder)))
            .map(SourceFile::name)
            .collect(Collectors.toSet());
    List<Outlined> code =
        files.values().stream()
            .filter(file -> source.language().isCode(file.name()))
            .map(SourceFile::outlined)
            .toList();
    List<Need> pastes =
        code.stream()
            .flatMap(file -> file.outline().needs().stream())
            .filter(need -> need.kind() == Need.Kind.TEXT)
            .toList();
    List<SourceFile> units = new ArrayList<>();
    for (Outlined file : code) {
      boolean isStart = source.start().map(file.path()::equals).orElse(true);
      if (compiled.contains(file.path())
          && (source.start().equals(Optional.of(file.path()))
              || pastes.stream().noneMatch(file::meets))) {
        units.add(
            !isStart && file.outline().has(Trait.LINKS_MAIN)
                ? withoutItsMain(file.path())
                : requireNonNull(files.remove(file.path())));
      }
    }
    return new Source(
        source.name(),
        source.language(),
        units,
        List.copyOf(files.values()),
        source.start(),
        List.of(),
        List.of());
  }

  /**
   * A wrapper that includes a C file and renames its main, which would collide with the program's.
   */
  public static SourceFile withoutItsMain(String helper) {
    String tag = Key.of(helper).hex().substring(0, 8);
    return new SourceFile(
        "helper-" + tag + "-without-main." + FilenameUtils.getExtension(helper),
        Data.of("#define main unused_main_" + tag + "\n#include \"" + helper + "\"\n"));
  }

  /** Turns the student's copy of a provided header into an include of the real one. */
  private static SourceFile forwarded(SourceFile own, Provided provided, String folder) {
    String up = "../".repeat(StringUtils.countMatches(own.name(), '/'));
    return provided.headers().stream()
        .filter(header -> ("/" + own.name()).endsWith("/" + header.name()))
        .findFirst()
        .map(
            header ->
                new SourceFile(
                    own.name(), Data.of("#include \"" + up + folder + header.name() + "\"\n")))
        .orElse(own);
  }
}

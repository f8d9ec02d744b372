package gavel.problem.format.files;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads a folder of example submissions, sorted into folders by their verdicts. */
public final class ExampleFolders {
  private static final Map<String, Verdict> VERDICTS =
      Map.of(
          "accepted", Verdict.AC,
          "wrong-answer", Verdict.WA,
          "time-limit", Verdict.TLE,
          "memory-limit", Verdict.MLE,
          "output-limit", Verdict.OLE,
          "runtime-error", Verdict.RE,
          "compile-error", Verdict.CE);
  private static final Set<String> NOTES =
      Set.of("md", "txt", "yaml", "json", "in", "ans", "out", "class", "pdf");

  private ExampleFolders() {}

  public static List<Example> read(
      Path folder, BigDecimal maxScore, Boundary boundary, Diagnostics diagnostics) {
    List<Example> examples = new ArrayList<>();
    for (Path entry : submissions(folder, boundary, diagnostics)) {
      String name = Folders.name(entry);
      String kind = name.toLowerCase(Locale.ROOT).replace('_', '-');
      ExpectedResult expected =
          kind.equals("partially-accepted")
              ? ExpectedResult.partial(maxScore)
              : VERDICTS.containsKey(kind) ? new ExpectedResult.Overall(VERDICTS.get(kind)) : null;
      if (expected == null || !Files.isDirectory(entry)) {
        examples.add(new Example(name, entry, new ExpectedResult.Overall(Verdict.AC)));
        continue;
      }
      for (Path file : submissions(entry, boundary, diagnostics)) {
        examples.add(new Example(name + "/" + Folders.name(file), file, expected));
      }
    }
    return examples;
  }

  /** A folder's entries, without notes and data, and without links that lead outside. */
  private static List<Path> submissions(Path folder, Boundary boundary, Diagnostics diagnostics) {
    List<Path> found = new ArrayList<>();
    for (Path entry : Folders.list(folder)) {
      if (Files.isSymbolicLink(entry) && !boundary.holds(entry)) {
        diagnostics.warning(
            Place.of(entry), "is left out: the link leads nowhere inside the problem");
      } else if (mayBeProgram(entry)) {
        found.add(entry);
      }
    }
    return found;
  }

  /** A file with no extension is a note, or a compiled program. */
  public static boolean mayBeProgram(Path entry) {
    return Files.isDirectory(entry)
        || !(Folders.extension(entry).isEmpty() || NOTES.contains(Folders.extension(entry)));
  }
}

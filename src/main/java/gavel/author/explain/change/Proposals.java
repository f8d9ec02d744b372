package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.source.Language;
import gavel.source.SourceFile;
import gavel.source.mutation.Mutants;
import gavel.source.mutation.TextEdit;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the fixes from every source. */
public final class Proposals {
  private Proposals() {}

  /** The cheapest first. No two have the same effect on the text. */
  public static List<Fix> of(
      Language language, List<Code> files, Peers peers, List<Wording.Mismatch> mismatches) {
    Set<List<Change>> seen = new HashSet<>();
    return files.stream()
        .flatMap(file -> in(language, file, peers, mismatches).stream())
        .sorted(Comparator.comparingDouble(Fix::cost))
        .filter(fix -> seen.add(fix.changes().stream().map(Proposals::essence).toList()))
        .toList();
  }

  private static List<Fix> in(
      Language language, Code file, Peers peers, List<Wording.Mismatch> mismatches) {
    Draft draft = new Draft(file);
    mutations(language, draft);
    for (Clause clause : file.clauses()) {
      if (!clause.is(Clause.Kind.FUNCTION)
          && !clause.is(Clause.Kind.TYPE)
          && !file.is(clause.first(), "import", "from", "package", "using", "typedef", "global")) {
        new ExpressionSlips(draft, clause).propose();
      }
    }
    repeated(draft);
    new StatementSlips(draft).propose();
    if (!file.isPython()) {
      new TypeSlips(draft).propose();
    }
    new Wording(draft).propose(mismatches, peers.propose(draft));
    return draft.fixes();
  }

  /** A slip is often copied along with its line, so the same change may be due in each copy. */
  private static void repeated(Draft draft) {
    Code file = draft.code;
    Map<List<String>, Map<Change, Double>> alike = new LinkedHashMap<>();
    for (Fix fix : draft.fixes()) {
      Change change = fix.changes().get(0);
      int token = file.tokenAt(change.from());
      String was = file.text().substring(change.from(), change.to());
      alike
          .computeIfAbsent(
              List.of(file.at(token - 2), file.at(token - 1), was, change.text()),
              absent -> new LinkedHashMap<>())
          .merge(change, fix.cost(), Math::min);
    }
    alike.values().stream()
        .filter(copies -> copies.size() > 1)
        .forEach(
            copies -> draft.add(Collections.min(copies.values()), List.copyOf(copies.keySet())));
  }

  private static void mutations(Language language, Draft draft) {
    Code file = draft.code;
    List<TextEdit> edits;
    try {
      edits = Mutants.editsOf(language, new SourceFile(file.name(), Data.of(file.text())));
    } catch (BadInputException newerThanTheParser) {
      return;
    }
    for (TextEdit edit : edits) {
      String was = file.text().substring(edit.from(), edit.to()).strip();
      String now = edit.text().strip();
      // Statements are removed with the other slips of their kind.
      if (!now.equals(";") && !now.equals("pass")) {
        boolean movesABound = now.equals(was + "=") || was.equals(now + "=");
        draft.add(
            movesABound ? 1.3 : now.matches("[-(\\d]+\\w*\\)?") ? 1.7 : 2.1,
            new Change(file, edit.from(), edit.to(), edit.text()));
      }
    }
  }

  /** The change without what it leaves as it was, so that equal effects are equal. */
  private static Change essence(Change change) {
    String was = change.file().text().substring(change.from(), change.to());
    String now = change.text();
    int start = 0;
    while (start < Math.min(was.length(), now.length()) && was.charAt(start) == now.charAt(start)) {
      start++;
    }
    int tail = 0;
    while (start + tail < Math.min(was.length(), now.length())
        && was.charAt(was.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
      tail++;
    }
    return new Change(
        change.file(),
        change.from() + start,
        change.to() - tail,
        now.substring(start, now.length() - tail));
  }
}

package gavel.author.explain.screen;

import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.author.explain.code.Code;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes many fixes into one Java, C or C++ program, as choices that are made while it runs. So
 * they share one compilation, in which each costs only the statement that it changes.
 */
final class Schema {
  /** Characters of code. A Java method may have only 64 KB of bytecode. */
  private static final int MOST_FOR_A_JAVA_METHOD = 60_000;

  private static final int MOST_FOR_A_FUNCTION = 250_000;
  private static final int COST_OF_A_CHOICE = 20;

  /** Another text for a site. */
  private record Choice(Site site, String text) {}

  /** Where some choices were written. */
  private record Written(String file, int firstLine, int lastLine, List<Choice> choices) {}

  private final Map<Code, Site> roots = new LinkedHashMap<>();
  private final Map<Site, List<Choice>> choices = new HashMap<>();
  private final Map<Site, Integer> sizes = new HashMap<>();
  private final Map<Fix, List<Choice>> needs = new HashMap<>();
  private final Map<Choice, Integer> numbers = new HashMap<>();
  private final List<Written> written = new ArrayList<>();

  /** If there is no room for all the fixes, the first ones get it. */
  Schema(List<Code> files, List<Fix> fixes) {
    files.forEach(file -> roots.put(file, Site.of(file)));
    fixes.forEach(this::add);
  }

  private void add(Fix fix) {
    List<List<Site>> paths = fix.changes().stream().map(this::pathTo).toList();
    if (paths.stream().anyMatch(List::isEmpty)) {
      return;
    }
    // A choice has no choices within it, so a change inside another's site is made with that one.
    List<Site> ends = paths.stream().map(path -> path.get(path.size() - 1)).toList();
    Map<Site, List<Change>> bySite = new LinkedHashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      Site site = paths.get(i).stream().filter(ends::contains).findFirst().orElseThrow();
      bySite.computeIfAbsent(site, absent -> new ArrayList<>()).add(fix.changes().get(i));
    }
    List<Choice> needed = new ArrayList<>();
    bySite.forEach(
        (site, changes) ->
            needed.add(new Choice(site, Change.applied(changes, site.from, site.to))));
    for (Choice choice : needed) {
      List<Choice> known = choices.computeIfAbsent(choice.site(), absent -> new ArrayList<>());
      if (!known.contains(choice)) {
        Site function = paths.get(ends.indexOf(choice.site())).get(1);
        int size =
            sizes.getOrDefault(function, 0)
                + StringUtils.deleteWhitespace(choice.text()).length()
                + COST_OF_A_CHOICE;
        if (size > (fix.files().get(0).isJava() ? MOST_FOR_A_JAVA_METHOD : MOST_FOR_A_FUNCTION)) {
          return;
        }
        sizes.put(function, size);
        known.add(choice);
      }
    }
    needs.put(fix, needed);
  }

  /** Whether a fix lies where no choice can be made, such as in a function's head. */
  boolean cannotHold(Fix fix) {
    return fix.changes().stream().map(this::pathTo).anyMatch(List::isEmpty);
  }

  private List<Site> pathTo(Change change) {
    return Optional.ofNullable(roots.get(change.file())).orElseThrow().pathTo(change);
  }

  /** The numbers that switch a fix on in the files that were last written, if it is in them. */
  Optional<List<Integer>> picks(Fix fix) {
    return Optional.ofNullable(needs.get(fix))
        .filter(needed -> needed.stream().allMatch(numbers::containsKey))
        .map(needed -> needed.stream().map(numbers::get).toList());
  }

  /** The files with their choices. */
  List<Code> write() {
    numbers.clear();
    written.clear();
    List<Code> files = new ArrayList<>();
    roots.forEach(
        (file, root) -> {
          Writer writer = new Writer(file);
          writer.site(root);
          files.add(file.with(writer.text.toString()));
        });
    return files;
  }

  /** Takes out the choices that a compiler's error is in. Returns whether it is in any. */
  boolean drop(SourceLine error) {
    // An inner part is finished, and so listed, before the part around it.
    Optional<Written> culprit =
        written.stream()
            .filter(part -> part.file().equals(error.file()))
            .filter(part -> part.firstLine() <= error.line() && error.line() <= part.lastLine())
            .findFirst();
    culprit.ifPresent(part -> part.choices().forEach(one -> choicesAt(one.site()).remove(one)));
    return culprit.isPresent();
  }

  private List<Choice> choicesAt(Site site) {
    return choices.getOrDefault(site, List.of());
  }

  private final class Writer {
    private final Code file;
    private final StringBuilder text = new StringBuilder();
    private int line = 1;

    Writer(Code file) {
      this.file = file;
    }

    private void put(String more) {
      text.append(more);
      line += StringUtils.countMatches(more, '\n');
    }

    void site(Site site) {
      List<Choice> all = List.copyOf(choicesAt(site));
      if (all.isEmpty()) {
        original(site);
        return;
      }
      int low = numbers.size();
      all.forEach(choice -> numbers.put(choice, numbers.size()));
      boolean isAnExpression = site.form == Site.Form.CONDITION || site.form == Site.Form.VALUE;
      // In C++ a condition may be a stream or a pointer, and the choices need one type.
      String open = site.form == Site.Form.CONDITION && !file.isJava() ? "!!(" : "(";
      put("\n");
      int firstLine = line;
      put(
          isAnExpression
              ? "(!" + on(low, numbers.size() - 1) + " ? " + open
              : "{ if (!" + on(low, numbers.size() - 1) + ") {");
      original(site);
      put(isAnExpression ? ") :" : "\n}");
      for (int i = 0; i < all.size(); i++) {
        put("\n");
        int start = line;
        String test = on(low + i, low + i);
        String other = all.get(i).text();
        if (!isAnExpression) {
          put("else if (" + test + ") {" + other + "\n}");
        } else {
          put(i + 1 < all.size() ? test + " ? " + open + other + ") :" : open + other + ")");
        }
        written.add(new Written(file.name(), start, line, List.of(all.get(i))));
      }
      put(isAnExpression ? ")" : "}");
      written.add(new Written(file.name(), firstLine, line, all));
      put("\n");
    }

    private void original(Site site) {
      int done = site.from;
      for (Site inner : site.inner) {
        put(file.text().substring(done, inner.from));
        site(inner);
        done = inner.to;
      }
      put(file.text().substring(done, site.to));
    }

    private String on(int low, int high) {
      return (file.isJava() ? "gavelscreen.Screen.on(" : "gavel_on(") + low + ", " + high + ")";
    }
  }
}

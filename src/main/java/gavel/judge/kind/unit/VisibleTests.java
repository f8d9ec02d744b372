package gavel.judge.kind.unit;

import static java.util.Objects.requireNonNull;

import gavel.base.store.Data;
import gavel.problem.format.files.Boundary;
import gavel.run.TestCode;
import gavel.source.SourceFile;
import gavel.source.outline.Member;
import gavel.source.outline.TopLevelClasses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * A problem's unit tests without the hidden ones, and without the files, helpers and constants that
 * only those use. Whatever a student reads comes from a run of these. Every line keeps its number.
 */
final class VisibleTests {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");

  private static final Pattern RUN = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{L}+|\\d+");
  private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*\"|'[^'\\n]*'");
  private static final Pattern BETWEEN_PARTS = Pattern.compile("[/\\\\*?\\s]|\\{[^}]*}|%\\d*[sd]");

  private static final Pattern ATTRIBUTE = Pattern.compile("\\b(?:self|cls)\\.(\\w+)");

  private final ProblemTests all;
  private final List<TestSet> sets;
  private final Map<String, StringBuilder> kept = new LinkedHashMap<>();
  private final StringBuilder removed = new StringBuilder();
  private final String keptText;
  private final Set<String> inKeptStrings;
  private final Set<String> onlyInHiddenStrings;
  private final Set<String> onlyInHiddenCode;

  VisibleTests(ProblemTests all, List<TestSet> listed) {
    this.all = all;
    sets =
        listed.stream()
            .filter(set -> !set.methods().stream().allMatch(TestMethod::hidden))
            .toList();
    all.whole().sources().forEach(file -> kept.put(file.name(), new StringBuilder(file.text())));
    List<TestMethod> methods = listed.stream().flatMap(set -> set.methods().stream()).toList();
    Set<String> shown =
        methods.stream()
            .filter(method -> !method.hidden())
            .map(TestMethod::declaredIn)
            .collect(Collectors.toSet());
    Set<String> hidden =
        methods.stream()
            .map(TestMethod::declaredIn)
            .filter(id -> !shown.contains(id))
            .collect(Collectors.toSet());
    List<ProblemTests.Located> members = new ArrayList<>(all.members());
    removeAll(members, one -> hidden.contains(one.member().id()));
    Set<String> needed = neededFiles(listed, shown);
    List.copyOf(kept.keySet()).stream()
        .filter(file -> !needed.contains(file))
        .forEach(file -> removed.append(kept.remove(file)));
    members.removeIf(
        one ->
            !kept.containsKey(one.file().name())
                || one.member().runsByItself()
                || holdsAny(one.member(), shown));
    List<ProblemTests.Located> visible =
        all.members().stream().filter(one -> shown.contains(one.member().id())).toList();
    for (int before = -1; before != removed.length(); ) {
      before = removed.length();
      Set<String> usedByHidden = words(removed);
      Set<String> names =
          new TreeSet<>(ATTRIBUTE.matcher(removed).results().map(found -> found.group(1)).toList());
      members.stream()
          .map(one -> one.member().name())
          .filter(usedByHidden::contains)
          .forEach(names::add);
      names.forEach(name -> removeIfOnlyFilled(name, members, visible));
    }
    for (SourceFile file : all.whole().sources()) {
      kept.computeIfPresent(
          file.name(),
          (name, cut) ->
              new StringBuilder(
                  OrphanedComments.removed(file.text(), cut.toString(), name.endsWith(".py"))));
    }
    keptText = String.join("\n", kept.values());
    onlyInHiddenStrings = partsOfStrings(removed);
    inKeptStrings = partsOfStrings(keptText);
    onlyInHiddenStrings.removeAll(inKeptStrings);
    onlyInHiddenCode = runsIn(removed);
    onlyInHiddenCode.removeAll(runsIn(keptText));
  }

  TestCode code() {
    List<SourceFile> sources =
        kept.entrySet().stream()
            .map(file -> new SourceFile(file.getKey(), Data.of(file.getValue().toString())))
            .toList();
    return all.code(sources, sets.stream().map(TestSet::declared).toList(), this::mayHave);
  }

  /** As {@link gavel.judge.kind.TestMaker#filesForStudents}. */
  Map<Path, Optional<Data>> files(List<TestSet> listed) {
    Map<Path, Optional<Data>> files = new HashMap<>();
    for (TestSet set : listed) {
      set.declared()
          .sources()
          .forEach(
              source ->
                  files.put(
                      source.path(),
                      Optional.ofNullable(kept.get(source.file().name()))
                          .map(text -> Data.of(text.toString()))));
      set.data()
          .flatMap(data -> data.path().stream())
          .forEach(path -> files.putIfAbsent(Boundary.real(path), Optional.empty()));
    }
    sets.stream()
        .flatMap(TestSet::data)
        .filter(this::mayHave)
        .flatMap(data -> data.path().stream())
        .forEach(path -> files.put(Boundary.real(path), Optional.of(Data.of(path))));
    return files;
  }

  /**
   * A file is withheld if its path hides it, or if only hidden tests have a string that could name
   * it or its folder. So is one whose name a shared helper could put together from a word or a
   * number that only hidden tests have. It is given all the same if a visible test has its whole
   * name.
   */
  boolean mayHave(TestData data) {
    SourceFile file = data.file();
    boolean isComputedForHidden =
        couldName(inKeptStrings, file)
            && runsIn(FilenameUtils.removeExtension(file.name())).stream()
                .anyMatch(onlyInHiddenCode::contains);
    return keptText.contains(file.simpleName())
        || !(data.hidden() || couldName(onlyInHiddenStrings, file) || isComputedForHidden);
  }

  private static boolean couldName(Set<String> parts, SourceFile file) {
    String name = file.simpleName();
    List<String> folders = List.of(FilenameUtils.getPath(file.name()).split("/"));
    return parts.stream()
        .anyMatch(part -> name.startsWith(part) || name.endsWith(part) || folders.contains(part));
  }

  /** Words and numbers apart, from which a helper could put a file's name together. */
  private static Set<String> runsIn(CharSequence text) {
    return RUN.matcher(text)
        .results()
        .map(run -> run.group().toLowerCase(Locale.ROOT).replaceFirst("^0+(?=.)", ""))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** The parts of string literals, between slashes, wildcards and placeholders. */
  private static Set<String> partsOfStrings(CharSequence code) {
    return STRING
        .matcher(code)
        .results()
        .flatMap(
            literal ->
                BETWEEN_PARTS.splitAsStream(
                    literal.group().substring(1, literal.group().length() - 1)))
        .filter(part -> part.length() > 1)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** The files of visible tests, and those that these name. */
  private Set<String> neededFiles(List<TestSet> listed, Set<String> shown) {
    Set<String> needed = new HashSet<>(kept.keySet());
    for (TestSet set : listed) {
      for (TestSource source : set.declared().sources()) {
        needed.remove(source.file().name());
      }
    }
    for (TestSet set : sets) {
      set.methods().stream()
          .filter(method -> !method.hidden())
          .forEach(method -> needed.add(method.file()));
    }
    // Python loads these for the tests in their folders, and no code names them.
    List<String> tests = List.copyOf(needed);
    kept.keySet().stream()
        .filter(name -> FilenameUtils.getName(name).matches("conftest\\.py|__init__\\.py"))
        .filter(
            name ->
                name.endsWith("__init__.py")
                    || tests.stream()
                        .anyMatch(test -> test.startsWith(FilenameUtils.getPath(name))))
        .forEach(needed::add);
    shown.forEach(id -> all.find(id).ifPresent(test -> needed.add(test.file().name())));
    for (int before = -1; before != needed.size(); ) {
      before = needed.size();
      Set<String> used = words(needed.stream().map(kept::get).collect(Collectors.joining("\n")));
      for (SourceFile file : all.whole().sources()) {
        if ((used.contains(FilenameUtils.getBaseName(file.name()))
                && !file.simpleName().equals("conftest.py"))
            || file.outlined().outline().offers().stream()
                .anyMatch(type -> used.contains(FilenameUtils.getExtension("." + type)))) {
          needed.add(file.name());
        }
      }
    }
    return needed;
  }

  private static boolean holdsAny(Member type, Set<String> ids) {
    return ids.stream()
        .anyMatch(
            id ->
                id.startsWith(type.id())
                    && (id.length() == type.id().length()
                        || "#$.".indexOf(id.charAt(type.id().length())) >= 0));
  }

  /** Removes a helper or a variable that the remaining code only declares, or gives values to. */
  private void removeIfOnlyFilled(
      String name, List<ProblemTests.Located> members, List<ProblemTests.Located> visible) {
    List<ProblemTests.Located> declarations =
        members.stream().filter(one -> one.member().name().equals(name)).toList();
    Pattern word =
        Pattern.compile("(?<![\\p{L}\\p{N}_$])" + Pattern.quote(name) + "(?![\\p{L}\\p{N}_$])");
    List<Runnable> cuts = new ArrayList<>();
    for (Map.Entry<String, StringBuilder> file : kept.entrySet()) {
      for (MatchResult use : word.matcher(file.getValue()).results().toList()) {
        Predicate<ProblemTests.Located> holdsIt =
            one ->
                one.file().name().equals(file.getKey())
                    && use.start() >= one.member().start()
                    && use.end() <= one.member().end();
        if (declarations.stream().noneMatch(holdsIt)) {
          Optional<Assignments.Statement> filling =
              Assignments.at(
                  file.getValue(), use.start(), use.end(), file.getKey().endsWith(".py"));
          if (filling.isEmpty() || visible.stream().anyMatch(holdsIt)) {
            return;
          }
          cuts.add(() -> remove(file.getKey(), filling.get().start(), filling.get().end()));
        }
      }
    }
    cuts.forEach(Runnable::run);
    removeAll(members, declarations::contains);
  }

  private void removeAll(
      List<ProblemTests.Located> members, Predicate<ProblemTests.Located> unwanted) {
    List<ProblemTests.Located> found = members.stream().filter(unwanted).toList();
    members.removeAll(found);
    found.forEach(one -> remove(one.file().name(), one.member().start(), one.member().end()));
  }

  private void remove(String file, int start, int end) {
    StringBuilder text = requireNonNull(kept.get(file));
    if (!text.substring(start, end).isBlank()) {
      removed.append(text, start, end).append('\n');
      TopLevelClasses.blank(text, start, end);
      if (file.endsWith(".py")) {
        // A Python block needs a statement, and this one fits in the place of any other.
        text.replace(start, start + 3, "...");
      }
    }
  }

  private static Set<String> words(CharSequence text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }
}

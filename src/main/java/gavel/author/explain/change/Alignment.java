package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Clause.Kind;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Lines a student's clauses up with an accepted program's, and lists where the two differ. */
final class Alignment {
  /** A larger difference is a rewrite, which would point at no mistake. */
  private static final int MOST_CLAUSES_IN_A_PLACE = 3;

  private static final int MOST_CLAUSES_ADDED = 4;
  private static final double LEAST_LIKENESS = 0.25;

  /**
   * One difference.
   *
   * @param size how many tokens differ
   * @param lost how many of the student's clauses it changes or removes
   * @param added how many of the other's clauses it brings in
   */
  record Difference(Change change, int size, int lost, int added) {}

  private final Draft draft;
  private final Code ours;
  private final Code theirs;
  private final IdentityHashMap<Clause, Set<String>> features = new IdentityHashMap<>();
  private final List<Difference> found = new ArrayList<>();

  Alignment(Draft draft, Code theirs) {
    this.draft = draft;
    this.theirs = theirs;
    ours = draft.code;
  }

  List<Difference> differences() {
    bodies(ours.top(), theirs.top());
    return found;
  }

  private void bodies(List<Clause> own, List<Clause> others) {
    List<Clause> left = withoutTexts(ours, own);
    List<Clause> right = withoutTexts(theirs, others);
    double[][] best = new double[left.size() + 1][right.size() + 1];
    for (int i = left.size() - 1; i >= 0; i--) {
      for (int j = right.size() - 1; j >= 0; j--) {
        best[i][j] =
            Math.max(
                Math.max(best[i + 1][j], best[i][j + 1]),
                best[i + 1][j + 1] + likeness(left.get(i), right.get(j)));
      }
    }
    int leftDone = 0;
    int rightDone = 0;
    for (int i = 0, j = 0; i < left.size() && j < right.size(); ) {
      if (best[i][j] == best[i][j + 1]) {
        j++;
      } else if (best[i][j] == best[i + 1][j]) {
        i++;
      } else {
        between(left, leftDone, i, right.subList(rightDone, j));
        pair(left.get(i), right.get(j), left.subList(i + 1, left.size()));
        leftDone = ++i;
        rightDone = ++j;
      }
    }
    between(left, leftDone, left.size(), right.subList(rightDone, right.size()));
  }

  /** A docstring is no part of what a program does. */
  private static List<Clause> withoutTexts(Code code, List<Clause> body) {
    return body.stream()
        .filter(clause -> !(code.isString(clause.first()) && clause.end() == clause.first() + 1))
        .toList();
  }

  private double likeness(Clause own, Clause other) {
    if (own.kind() != other.kind()
        || own.continues() != other.continues()
        || own.body().isEmpty() != other.body().isEmpty()) {
      return -1;
    }
    double likeness = Renaming.likeness(features(ours, own), features(theirs, other));
    // Two loops at the same point of two programs mostly have the same job.
    return own.isSimple() ? likeness - LEAST_LIKENESS : likeness * 2;
  }

  private Set<String> features(Code code, Clause clause) {
    return features.computeIfAbsent(
        clause,
        absent -> {
          Set<String> seen = new HashSet<>();
          for (int i = clause.first(); i < clause.end(); i++) {
            seen.add(code.at(i));
            seen.add(i == clause.first() ? "^" + code.at(i) : code.at(i - 1) + " " + code.at(i));
          }
          return seen;
        });
  }

  private void pair(Clause own, Clause other, List<Clause> later) {
    List<String> left = ours.words(own.first(), own.headEnd());
    List<String> right = theirs.words(other.first(), other.headEnd());
    if (!left.equals(right) && !left.isEmpty() && !own.is(Kind.FUNCTION) && !own.is(Kind.TYPE)) {
      int shortest = Math.min(left.size(), right.size()) - 1;
      int start = 0;
      while (start < shortest && left.get(start).equals(right.get(start))) {
        start++;
      }
      int tail = 0;
      while (start + tail < shortest
          && left.get(left.size() - 1 - tail).equals(right.get(right.size() - 1 - tail))) {
        tail++;
      }
      // Two words must not run together.
      String gap =
          start > 0
                  && ours.stop(own.first() + start) == ours.start(own.first() + start)
                  && ours.isWord(own.first() + start - 1)
                  && theirs.isWord(other.first() + start)
              ? " "
              : "";
      String text = gap + theirs.text(other.first() + start, other.headEnd() - tail);
      found.add(
          new Difference(
              Change.of(ours, own.first() + start, own.headEnd() - tail, text),
              Math.max(left.size(), right.size()) - start - tail,
              1 + cutOff(List.of(other), later),
              1));
    }
    if (!own.body().isEmpty()) {
      bodies(own.body(), other.body());
    }
  }

  /** The student's clauses from {@code first} up to {@code end} stand where {@code added} do. */
  private void between(List<Clause> body, int first, int end, List<Clause> added) {
    List<Clause> removed = body.subList(first, end);
    int lost = count(removed);
    if (body.isEmpty() || lost > MOST_CLAUSES_IN_A_PLACE) {
      return;
    }
    if (count(added) <= MOST_CLAUSES_ADDED && lost + added.size() > 0) {
      exchange(body, first, end, added);
    }
    if (added.size() > 1 || (lost > 0 && !added.isEmpty())) {
      added.stream()
          .filter(one -> count(List.of(one)) <= MOST_CLAUSES_IN_A_PLACE)
          .forEach(one -> exchange(body, end, end, List.of(one)));
    }
  }

  private void exchange(List<Clause> body, int first, int end, List<Clause> added) {
    String text =
        added.stream()
            .map(clause -> Draft.unindented(theirs, new Span(clause.first(), clause.end())))
            .collect(Collectors.joining("\n"));
    int size = added.stream().mapToInt(clause -> clause.end() - clause.first()).sum();
    Optional<Change> change;
    if (first < end) {
      Span removed = new Span(body.get(first).first(), body.get(end - 1).end());
      size = Math.max(size, removed.end() - removed.first());
      String block =
          added.size() > 1 && !ours.isPython() && !draft.isInABlock(removed.first())
              ? "{ " + text + " }"
              : text;
      change =
          Optional.of(
              added.isEmpty()
                  ? draft.remove(removed)
                  : Change.of(
                      ours,
                      removed.first(),
                      removed.end(),
                      draft.indented(block, removed.first())));
    } else {
      boolean after = first == body.size() || (first > 0 && added.get(0).continues());
      Clause beside = body.get(after ? first - 1 : first);
      change =
          draft
              .insert(text, new Span(beside.first(), beside.end()), after)
              .filter(any -> after || !beside.continues());
    }
    int differing = size;
    change.ifPresent(
        made ->
            found.add(
                new Difference(
                    made,
                    differing,
                    count(body.subList(first, end)) + cutOff(added, body.subList(end, body.size())),
                    count(added))));
  }

  /** A return that is brought in removes all that follows it, as surely as deleting that would. */
  private int cutOff(List<Clause> added, List<Clause> later) {
    return added.stream().anyMatch(clause -> theirs.is(clause.first(), "return"))
        ? count(later)
        : 0;
  }

  private static int count(List<Clause> clauses) {
    return (int) clauses.stream().flatMap(Clause::flattened).count();
  }
}

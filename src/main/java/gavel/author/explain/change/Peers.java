package gavel.author.explain.change;

import gavel.author.explain.change.Alignment.Difference;
import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Accepted programs in the student's language, as a source of changes and of what is usual. */
public final class Peers {
  private static final int PHRASE = 4;
  private static final int MOST_ALIGNED = 40;

  /** So many clauses may be added even to the shortest program. */
  private static final int ALWAYS_ADDABLE = 4;

  /** With more differences than this, only single ones are tried. */
  private static final int MOST_COMBINED = 7;

  private record Peer(Renaming names, Set<String> phrases) {}

  private final List<Peer> peers = new ArrayList<>();
  private final Set<String> phrases = new HashSet<>();

  /** Their order decides ties. */
  public Peers(List<Code> files) {
    Set<Set<String>> seen = new HashSet<>();
    for (Code file : files) {
      Renaming names = new Renaming(file);
      Set<String> own = names.phrases(PHRASE);
      if (seen.add(own)) {
        peers.add(new Peer(names, own));
        phrases.addAll(own);
      }
    }
  }

  /** How many more phrases that no accepted program has there are after a fix than before. */
  public long strangenessOf(Fix fix) {
    return peers.isEmpty()
        ? 0
        : fix.files().stream()
            .mapToLong(file -> strangeness(file.with(fix.textOf(file))) - strangeness(file))
            .sum();
  }

  private long strangeness(Code file) {
    return new Renaming(file)
        .phrases(PHRASE).stream().filter(one -> !phrases.contains(one)).count();
  }

  /** Proposes changes from the most similar programs, and returns those programs' literals. */
  Set<String> propose(Draft draft) {
    Renaming student = new Renaming(draft.code);
    Set<String> own = student.phrases(PHRASE);
    List<Code> nearest =
        peers.stream()
            .map(peer -> Map.entry(peer, -Renaming.likeness(own, peer.phrases())))
            .sorted(Map.Entry.comparingByValue())
            .limit(MOST_ALIGNED)
            .map(entry -> entry.getKey().names().into(student))
            .toList();
    for (int rank = 0; rank < nearest.size(); rank++) {
      Renaming peer = new Renaming(nearest.get(rank));
      List<Difference> differences =
          new ArrayList<>(new Alignment(draft, peer.code()).differences());
      differences.sort(Comparator.comparingInt(Difference::size));
      new Borrowing(draft, student, peer, 2.6 + 0.02 * rank).combine(List.of(), differences);
    }
    return nearest.stream()
        .flatMap(peer -> IntStream.range(0, peer.size()).filter(peer::isString).mapToObj(peer::at))
        .filter(literal -> !literal.contains("\n"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Makes fixes from the differences with one peer. */
  private record Borrowing(Draft draft, Renaming student, Renaming peer, double cost) {
    void combine(List<Difference> chosen, List<Difference> rest) {
      for (int i = 0; i < rest.size(); i++) {
        List<Difference> more = new ArrayList<>(chosen);
        more.add(rest.get(i));
        propose(more);
        if (more.size() < Fix.MOST_PLACES && rest.size() <= MOST_COMBINED) {
          combine(more, rest.subList(i + 1, rest.size()));
        }
      }
    }

    /** A fix that kept less than half of the program would be another program. */
    private void propose(List<Difference> chosen) {
      long statements =
          draft.code.clauses().stream()
              .filter(clause -> !clause.is(Clause.Kind.FUNCTION) && !clause.is(Clause.Kind.TYPE))
              .count();
      List<Change> changes = chosen.stream().map(Difference::change).toList();
      if (chosen.stream().mapToInt(Difference::lost).sum() <= Math.max(1, statements / 2)
          && chosen.stream().mapToInt(Difference::added).sum()
              <= Math.max(ALWAYS_ADDABLE, statements / 2)
          && usesOnlyKnownNames(changes)) {
        draft.add(
            cost + chosen.stream().mapToDouble(one -> 0.4 * Math.sqrt(one.size())).sum(), changes);
      }
    }

    /** A name that only the peer has must at least be given a value, and then be used. */
    private boolean usesOnlyKnownNames(List<Change> changes) {
      Code added =
          draft.code.with(changes.stream().map(Change::text).collect(Collectors.joining("\n")));
      List<String> words = added.words(0, added.size());
      return words.stream()
          .filter(word -> peer.declares(word) && !student.declares(word))
          .allMatch(
              word ->
                  words.indexOf(word) != words.lastIndexOf(word)
                      && IntStream.range(0, words.size())
                          .anyMatch(i -> added.is(i, word) && isIntroduced(added, i)));
    }

    private static boolean isIntroduced(Code added, int name) {
      return added.isPython()
          ? added.is(name + 1, "=") || added.is(name - 1, "for") || added.is(name + 1, "in")
          : added.isWord(name - 1) && !added.is(name - 1, "return", "else");
    }
  }
}

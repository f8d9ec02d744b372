package gavel.course.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What a roster says of one student. A later export may give them another number, or give theirs to
 * someone else.
 *
 * @param identifiers their ids, logins and addresses, in lower case
 * @param fullName its words, or "" if the roster has none
 * @param group theirs in an assignment, or ""
 * @param team theirs in a contest, or ""
 */
public record Identity(
    String user, Set<String> identifiers, String fullName, String group, String team) {
  private record Match(Identity earlier, Identity later, int strength) {}

  /**
   * Returns the new user name of each known person who needs one: because the roster has them under
   * another, or has given theirs away.
   */
  public static Map<String, String> newNames(List<Identity> known, List<Identity> roster) {
    Map<String, List<Identity>> byIdentifier = new HashMap<>();
    roster.forEach(
        later ->
            later.identifiers.forEach(
                id -> byIdentifier.computeIfAbsent(id, absent -> new ArrayList<>()).add(later)));
    List<Match> matches =
        known.stream()
            .flatMap(
                earlier ->
                    earlier.identifiers.stream()
                        .flatMap(id -> byIdentifier.getOrDefault(id, List.of()).stream())
                        .distinct()
                        .map(later -> new Match(earlier, later, earlier.likenessTo(later))))
            .filter(match -> match.strength() > 0)
            .sorted(
                Comparator.comparingInt(Match::strength)
                    .reversed()
                    .thenComparing(match -> !match.earlier().user.equals(match.later().user)))
            .toList();
    Map<String, String> names = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (Match match : matches) {
      if (!names.containsKey(match.earlier().user) && taken.add(match.later().user)) {
        names.put(match.earlier().user, match.later().user);
      }
    }
    roster.forEach(later -> taken.add(later.user));
    known.stream()
        .map(Identity::user)
        .filter(taken::contains)
        .forEach(user -> names.putIfAbsent(user, setAside(user)));
    names.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
    return names;
  }

  /** A name for someone whose own has gone to another. */
  public static String setAside(String user) {
    return user + " (earlier " + UUID.randomUUID().toString().substring(0, 4) + ")";
  }

  /**
   * 0 if their names differ, and so does most of the rest. A number tells less than a login or an
   * address.
   */
  private int likenessTo(Identity other) {
    List<String> shared = identifiers.stream().filter(other.identifiers::contains).toList();
    int differing = Math.min(identifiers.size(), other.identifiers.size()) - shared.size();
    boolean areNamed = !fullName.isEmpty() && !other.fullName.isEmpty();
    boolean isOneName = areNamed && fullName.equals(other.fullName);
    return areNamed && !isOneName && differing >= shared.size()
        ? 0
        : shared.stream().mapToInt(id -> id.matches("(participant )?\\d+") ? 1 : 2).sum()
            + (isOneName ? 2 : 0);
  }
}

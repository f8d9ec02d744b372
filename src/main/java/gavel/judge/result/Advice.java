package gavel.judge.result;

import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.problem.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Advice that rests only on a verdict or on the kind of a crash, and so suits a hidden test too.
 */
public final class Advice {
  static final String ON_TIME =
      "look for a loop that never ends on some inputs, or for a method that is too slow for the largest ones";

  private static final Map<Verdict, String> ON_ROOM =
      Map.of(
          Verdict.MLE,
              "look for an array or a list that is larger than it needs to be, or that grows in a loop that never ends",
          Verdict.OLE,
              "look for printing in a loop that never ends, and remove what you print only for debugging");

  private static final Lazy<Map<String, String>> ON_CRASHES = new Lazy<>(Advice::readCrashes);

  private Advice() {}

  /** The hints that a run gave. If it gave none, the advice for its verdict. */
  public static List<String> on(Verdict verdict, List<String> fromTheRun) {
    return fromTheRun.isEmpty() && isOutOfRoom(verdict)
        ? List.of(ON_ROOM.getOrDefault(verdict, ""))
        : fromTheRun;
  }

  static boolean isOutOfRoom(Verdict verdict) {
    return ON_ROOM.containsKey(verdict);
  }

  /** Empty unless a language or its standard library has this kind of crash. */
  static Optional<String> onCrash(String kind) {
    return Optional.ofNullable(ON_CRASHES.get().get(kind))
        .map(
            cause ->
                "it crashed with "
                    + kind.substring(kind.lastIndexOf('.') + 1)
                    + ", which usually means "
                    + cause);
  }

  private static Map<String, String> readCrashes() {
    return Resources.text(Advice.class, "crashes.txt")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" = ", 2))
        .flatMap(row -> Stream.of(row[0].split(", ")).map(kind -> Map.entry(kind, row[1])))
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}

package gavel.batch;

import gavel.course.download.Attempt;
import gavel.course.download.Layout;
import gavel.course.roster.Candidate;
import gavel.course.roster.Student;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Puts attempts in the order in which they were handed in. Times decide, and else Canvas's file
 * numbers. Without either, the order of the downloads decides, and then the files' dates. In a tie
 * between members of a group, the first by name counts as the latest.
 */
final class AttemptOrder {
  /** What put one attempt after another. */
  enum Reason {
    TIME_OR_NUMBER,
    DOWNLOAD,
    FILE_DATES,
    TIE
  }

  private AttemptOrder() {}

  /** The earliest first. In {@code candidates}, the senders must be in order of name. */
  static List<Candidate> sorted(List<Candidate> candidates) {
    List<Student> senders = candidates.stream().map(Candidate::sender).distinct().toList();
    Comparator<Candidate> firstNameLast =
        Comparator.comparingInt(work -> -senders.indexOf(work.sender()));
    Map<Attempt, Long> fileDates = new HashMap<>();
    List<Candidate> sorted = new ArrayList<>(candidates);
    sorted.sort(
        Comparator.comparingInt(Candidate::download)
            .thenComparingLong(
                work ->
                    work.time().isPresent()
                        ? 0
                        : fileDates.computeIfAbsent(work.attempt(), Attempt::changed))
            .thenComparing(firstNameLast));
    sortAmongThemselves(sorted, AttemptOrder::number, firstNameLast);
    sortAmongThemselves(sorted, AttemptOrder::time, firstNameLast);
    return sorted;
  }

  static Reason reason(Candidate earlier, Candidate later) {
    for (ToLongFunction<Candidate> key :
        List.<ToLongFunction<Candidate>>of(AttemptOrder::time, AttemptOrder::number)) {
      if (key.applyAsLong(earlier) > 0 && key.applyAsLong(later) > 0) {
        return key.applyAsLong(earlier) == key.applyAsLong(later)
            ? Reason.TIE
            : Reason.TIME_OR_NUMBER;
      }
    }
    if (earlier.download() != later.download()) {
      return Reason.DOWNLOAD;
    }
    return earlier.attempt().changed() == later.attempt().changed()
        ? Reason.TIE
        : Reason.FILE_DATES;
  }

  /** Sorts the attempts whose key is known, which means above 0. The others keep their places. */
  private static void sortAmongThemselves(
      List<Candidate> all, ToLongFunction<Candidate> key, Comparator<Candidate> inATie) {
    Iterator<Candidate> known =
        all.stream()
            .filter(work -> key.applyAsLong(work) > 0)
            .sorted(Comparator.comparingLong(key).thenComparing(inATie))
            .toList()
            .iterator();
    all.replaceAll(work -> key.applyAsLong(work) > 0 ? known.next() : work);
  }

  private static long time(Candidate work) {
    // The server's numbers also tell apart the attempts of one second.
    return work.time()
        .filter(any -> work.attempt().layout() != Layout.SERVER)
        .map(time -> time.at().getEpochSecond())
        .orElse(0L);
  }

  private static long number(Candidate work) {
    return work.attempt().serial();
  }
}

package gavel.server.web;

import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.report.Pages;
import gavel.server.contest.Scoreboard;
import gavel.server.course.Course;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Attempts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Works out each contest's standings once for all who watch them. */
final class Scoreboards {
  /** Up to this many hand-ins, standings are never behind. */
  private static final int ALWAYS_FRESH = 2000;

  /**
   * Beyond that, they may be this old for each hand-in, so that they take a small part of one core.
   */
  private static final long NANOS_PER_HAND_IN = 200_000;

  private final Map<List<Object>, Shown> latest = new ConcurrentHashMap<>();

  /** Standings, and what they were made from. */
  static final class Shown {
    final Scoreboard board;
    private final Course course;
    private final int steps;
    private final String stamp;
    private final long freshUntil;
    private final long latestChange;

    /** The first attempts, whose results only a recorded change could alter. */
    private final List<Attempt> settled;

    private final Lazy<String> html;
    private final Lazy<String> version = new Lazy<>(() -> Key.of(html()).hex());
    private final Lazy<byte[]> gzipped = new Lazy<>(() -> Data.of(html()).gzipped());

    /** {@code earlier} saves reading all attempts again. */
    private Shown(Visit visit, Edition edition, int steps, String stamp, Optional<Shown> earlier) {
      this.steps = steps;
      this.stamp = stamp;
      course = visit.course();
      latestChange = visit.store().history().latest(edition.id());
      Attempts stored = visit.store().attempts();
      long size = stored.count(edition.id());
      List<Attempt> attempts =
          new ArrayList<>(
              earlier
                  .filter(old -> old.latestChange == latestChange)
                  .map(old -> old.settled)
                  .orElse(List.of()));
      attempts.addAll(
          stored.after(
              attempts.isEmpty() ? 0 : attempts.get(attempts.size() - 1).id(), edition.id()));
      if (attempts.size() < size) {
        // PostgreSQL may store an attempt after one with a higher id.
        attempts = stored.after(0, edition.id());
      }
      settled =
          attempts.stream()
              .takeWhile(
                  attempt -> attempt.state() == Attempt.State.DONE && !attempt.hasJudgeError())
              .toList();
      board = Scoreboard.of(visit.standings(edition), attempts, steps);
      freshUntil = System.nanoTime() + (size > ALWAYS_FRESH ? size * NANOS_PER_HAND_IN : 0);
      html = new Lazy<>(() -> Pages.render("server/contest/table.jte", Map.of("board", board)));
    }

    String html() {
      return html.get();
    }

    /** It goes by what is shown, so that its changes tell of nothing that is frozen. */
    String version() {
      return version.get();
    }

    byte[] gzipped() {
      return gzipped.get();
    }
  }

  Shown of(Visit visit, Edition edition, int steps) {
    return latest.compute(
        List.of(edition.id(), steps == Scoreboard.ALL),
        (key, known) -> {
          Optional<Shown> earlier =
              Optional.ofNullable(known).filter(old -> old.course.equals(visit.course()));
          boolean fits = earlier.filter(old -> old.steps == steps).isPresent();
          if (known != null && fits && System.nanoTime() - known.freshUntil < 0) {
            return known;
          }
          String stamp = visit.store().history().stamp(edition.id());
          return known != null && fits && known.stamp.equals(stamp)
              ? known
              : new Shown(visit, edition, steps, stamp, earlier);
        });
  }
}

package gavel.server.contest;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.course.assignment.Admission;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Contest;
import gavel.course.assignment.Counts;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.server.marks.Standings.Team;
import gavel.server.store.Attempt;
import gavel.source.handin.FileRule;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares the standings of random contests with those of a plain second implementation. */
class ScoreboardTest {
  private static final int PROBLEMS = 3;
  private static final int MINUTES = 12;
  private static final int FROZEN_FROM = 8;
  private static final List<Team> TEAMS =
      IntStream.range(0, 6).mapToObj(number -> new Team("t" + number, false)).toList();

  /** Its two subtasks have 50 points each. */
  private record Try(int team, int problem, int second, Verdict verdict, int small, int large) {
    Entry entry() {
      return new Entry(
          second,
          TEAMS.get(team),
          problem,
          Instant.ofEpochSecond(second),
          Optional.of(
                  new Attempt.Summary(
                      "",
                      HandinStatus.GRADED,
                      Optional.of(verdict),
                      Optional.of(BigDecimal.valueOf(small + large)),
                      BigDecimal.valueOf(100),
                      Optional.empty(),
                      false,
                      "c",
                      "",
                      "{\"a\": %d, \"b\": %d}".formatted(small, large)))
              .filter(any -> verdict != Verdict.JE));
    }
  }

  private static Assignment contest(Contest contest, int problems) {
    Task task = new Task(Problem.none(Limits.TOOL), BigDecimal.valueOf(100), FileRule.ANY_PROGRAM);
    return new Assignment(
        "",
        Collections.nCopies(problems, task),
        List.of(),
        Optional.empty(),
        Visibility.VISIBLE,
        Admission.ALWAYS,
        Counts.BEST,
        Optional.of(contest),
        false);
  }

  @ParameterizedTest
  @EnumSource(Contest.Rules.class)
  void standingsAreThoseOfThePlainRules(Contest.Rules rules) {
    Assignment assignment =
        contest(
            new Contest(
                rules,
                Instant.EPOCH,
                Instant.ofEpochSecond(60 * MINUTES),
                Duration.ofMinutes(2),
                Duration.ofMinutes(MINUTES - FROZEN_FROM)),
            PROBLEMS);
    Contest contest = assignment.contest().orElseThrow();
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      List<Try> tries =
          random
              .ints(random.nextInt(50), 0, 60 * MINUTES)
              .distinct()
              .sorted()
              .mapToObj(second -> draw(random, second))
              .toList();
      List<Entry> entries = tries.stream().map(Try::entry).toList();
      List<Try> early = tries.stream().filter(one -> one.second() < 60 * FROZEN_FROM).toList();

      assertThat(lines(Scoreboard.of(assignment, contest, TEAMS, entries, Scoreboard.ALL)))
          .isEqualTo(plainly(rules, tries));
      assertThat(lines(Scoreboard.of(assignment, contest, TEAMS, entries, 0)))
          .isEqualTo(plainly(rules, early));
      assertThat(lines(Scoreboard.of(assignment, contest, TEAMS, entries, PROBLEMS * TEAMS.size())))
          .isEqualTo(plainly(rules, tries));
      Scoreboard midway = Scoreboard.of(assignment, contest, TEAMS, entries, round % 5);
      assertThat(midway.next())
          .isEqualTo(
              midway.rows().stream()
                  .filter(row -> row.firstFrozen() >= 0)
                  .map(Scoreboard.Row::team)
                  .reduce((higher, lower) -> lower));
    }
  }

  private static Try draw(Random random, int second) {
    Verdict verdict =
        List.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.CE, Verdict.JE).get(random.nextInt(5));
    int small =
        verdict == Verdict.AC
            ? 50
            : verdict == Verdict.WA || verdict == Verdict.TLE ? 25 * random.nextInt(3) : 0;
    int large = verdict == Verdict.AC ? 50 : verdict == Verdict.WA ? 50 - small : 0;
    return new Try(
        random.nextInt(TEAMS.size()), random.nextInt(PROBLEMS), second, verdict, small, large);
  }

  private static List<String> lines(Scoreboard board) {
    return board.rows().stream()
        .map(
            row ->
                row.team().name()
                    + " "
                    + row.rank()
                    + " "
                    + (board.isIoi()
                        ? row.score().intValue() + " 0"
                        : row.solved() + " " + row.penalty()))
        .sorted()
        .toList();
  }

  private static List<String> plainly(Contest.Rules rules, List<Try> tries) {
    // For each team: what it has gained, its penalty, and the minute of its last solution. Less is
    // better.
    int[][] keys = new int[TEAMS.size()][3];
    int[][][] seen = new int[TEAMS.size()][PROBLEMS][2];
    for (Try one : tries) {
      int[] key = keys[one.team()];
      int[] cell = seen[one.team()][one.problem()];
      if (rules == Contest.Rules.IOI) {
        key[0] -= Math.max(0, one.small() - cell[0]) + Math.max(0, one.large() - cell[1]);
        cell[0] = Math.max(cell[0], one.small());
        cell[1] = Math.max(cell[1], one.large());
      } else if (cell[0] == 0 && one.verdict() == Verdict.AC) {
        cell[0] = 1;
        key[0]--;
        key[1] += one.second() / 60 + 2 * cell[1];
        key[2] = one.second() / 60;
      } else if (one.verdict() != Verdict.CE && one.verdict() != Verdict.JE) {
        cell[1]++;
      }
    }
    List<String> lines = new ArrayList<>();
    for (int[] key : keys) {
      long better = Arrays.stream(keys).filter(other -> Arrays.compare(other, key) < 0).count();
      lines.add("t" + lines.size() + " " + (better + 1) + " " + -key[0] + " " + key[1]);
    }
    return lines;
  }
}

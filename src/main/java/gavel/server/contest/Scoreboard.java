package gavel.server.contest;

import static java.util.Objects.requireNonNull;

import gavel.base.Decimals;
import gavel.base.NaturalOrder;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Contest;
import gavel.course.assignment.Visibility;
import gavel.server.marks.Standings;
import gavel.server.marks.Standings.Team;
import gavel.server.store.Attempt;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A contest's standings.
 *
 * @param rows the best first
 * @param revealed how many frozen cells have been shown
 * @param next the row whose first frozen cell is shown next; empty if none is frozen
 */
public record Scoreboard(Assignment assignment, List<Row> rows, int revealed, Optional<Team> next) {
  /** As a number of steps. */
  public static final int ALL = Integer.MAX_VALUE;

  /** {@code penalty} and {@code lastSolved} are in minutes. Teams that are level share a rank. */
  public record Row(
      Team team,
      int rank,
      int solved,
      long penalty,
      long lastSolved,
      BigDecimal score,
      List<Cell> cells) {
    public int firstFrozen() {
      return IntStream.range(0, cells.size())
          .filter(problem -> cells.get(problem).isFrozen())
          .findFirst()
          .orElse(-1);
    }
  }

  /**
   * After {@code steps} of the reveal. Each shows the leftmost frozen cell of the lowest team that
   * has one.
   */
  public static Scoreboard of(Standings standings, List<Attempt> attempts, int steps) {
    Map<String, Team> teams = standings.teams();
    return of(
        standings.edition().assignment(),
        standings.contest(),
        teams.values(),
        Entry.all(standings, teams, attempts),
        steps);
  }

  /** A line for each team whose standing the regrade that waits would change. */
  public static List<String> changesByTheRegrade(Standings standings) {
    Scoreboard before = of(standings, standings.attempts(false), ALL);
    Map<Team, String> was =
        before.rows.stream().collect(Collectors.toMap(Row::team, before::describe));
    return of(standings, standings.attempts(true), ALL).rows.stream()
        .filter(row -> !before.describe(row).equals(was.get(row.team())))
        .map(
            row ->
                row.team().name() + ": from " + was.get(row.team()) + " to " + before.describe(row))
        .toList();
  }

  private String describe(Row row) {
    return "rank "
        + row.rank()
        + " with "
        + (isIoi()
            ? Decimals.plain(row.score()) + " points"
            : row.solved() + " solved in " + row.penalty() + " minutes");
  }

  static Scoreboard of(
      Assignment assignment,
      Contest contest,
      Collection<Team> teams,
      List<Entry> entries,
      int steps) {
    // Standings would tell a team what its own results withhold.
    Instant frozenFrom =
        steps == ALL
            ? contest.end()
            : assignment.visibility() == Visibility.VISIBLE
                ? contest.frozenFrom()
                : contest.start();
    Map<Team, List<List<Entry>>> tries = new LinkedHashMap<>();
    teams.forEach(
        team ->
            tries.computeIfAbsent(
                team,
                absent ->
                    Stream.<List<Entry>>generate(ArrayList::new)
                        .limit(assignment.tasks().size())
                        .toList()));
    entries.forEach(
        entry -> requireNonNull(tries.get(entry.team())).get(entry.problem()).add(entry));

    Comparator<Row> order =
        merit(contest)
            .thenComparing(row -> row.team().name(), NaturalOrder::compare)
            .thenComparing(row -> row.team().isAGroup());
    List<Row> rows = new ArrayList<>();
    Queue<Row> frozen = new PriorityQueue<>(order.reversed());
    Consumer<Row> place = row -> (row.firstFrozen() < 0 ? rows : frozen).add(row);
    tries.forEach(
        (team, own) ->
            place.accept(
                row(
                    contest,
                    team,
                    IntStream.range(0, own.size())
                        .mapToObj(
                            problem ->
                                Cell.of(
                                    contest,
                                    assignment.tasks().get(problem),
                                    own.get(problem),
                                    frozenFrom))
                        .toList())));
    int revealed = 0;
    for (; revealed < steps && !frozen.isEmpty(); revealed++) {
      Row lowest = frozen.remove();
      int problem = lowest.firstFrozen();
      List<Cell> cells = new ArrayList<>(lowest.cells());
      cells.set(
          problem,
          Cell.of(
              contest,
              assignment.tasks().get(problem),
              requireNonNull(tries.get(lowest.team())).get(problem),
              contest.end()));
      place.accept(row(contest, lowest.team(), cells));
    }
    rows.addAll(frozen);
    rows.sort(order);
    return new Scoreboard(
        assignment,
        ranked(rows, merit(contest)),
        revealed,
        Optional.ofNullable(frozen.peek()).map(Row::team));
  }

  private static Row row(Contest contest, Team team, List<Cell> cells) {
    List<Cell> solved = cells.stream().filter(Cell::isSolved).toList();
    return new Row(
        team,
        0,
        solved.size(),
        contest.rules() == Contest.Rules.IOI
            ? 0
            : solved.stream()
                .mapToLong(cell -> cell.minute() + cell.rejected() * contest.penalty().toMinutes())
                .sum(),
        solved.stream().mapToLong(Cell::minute).max().orElse(0),
        cells.stream().map(Cell::score).reduce(BigDecimal.ZERO, BigDecimal::add),
        cells);
  }

  private static Comparator<Row> merit(Contest contest) {
    return contest.rules() == Contest.Rules.IOI
        ? Comparator.comparing(Row::score).reversed()
        : Comparator.comparingInt(Row::solved)
            .reversed()
            .thenComparingLong(Row::penalty)
            .thenComparingLong(Row::lastSolved);
  }

  private static List<Row> ranked(List<Row> sorted, Comparator<Row> merit) {
    List<Row> rows = new ArrayList<>();
    int rank = 1;
    for (Row row : sorted) {
      if (merit.compare(sorted.get(rank - 1), row) != 0) {
        rank = rows.size() + 1;
      }
      rows.add(
          new Row(
              row.team(),
              rank,
              row.solved(),
              row.penalty(),
              row.lastSolved(),
              row.score(),
              row.cells()));
    }
    return rows;
  }

  public boolean isIoi() {
    return assignment.contest().orElseThrow().rules() == Contest.Rules.IOI;
  }
}

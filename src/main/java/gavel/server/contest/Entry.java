package gavel.server.contest;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.Contest;
import gavel.problem.Verdict;
import gavel.server.marks.Standings;
import gavel.server.marks.Standings.Team;
import gavel.server.store.Attempt;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A team's hand-in for one problem, during a contest.
 *
 * @param problem its place in the assignment
 * @param result empty while it waits, and after a judge error
 */
public record Entry(
    long id, Team team, int problem, Instant time, Optional<Attempt.Summary> result) {
  /** In the order of handing in. */
  static List<Entry> all(Standings standings, Map<String, Team> teams, List<Attempt> attempts) {
    Assignment assignment = standings.edition().assignment();
    Contest contest = assignment.contest().orElseThrow();
    List<Entry> entries = new ArrayList<>();
    Map<String, Integer> places = new HashMap<>();
    assignment.tasks().forEach(task -> places.put(task.id(), places.size()));
    for (Attempt attempt : attempts) {
      Team team = teams.get(attempt.student());
      if (team == null || !contest.isOn(attempt.received())) {
        continue;
      }
      for (String problem : attempt.problem().map(Set::of).orElse(attempt.results().keySet())) {
        Integer place = places.get(problem);
        Optional<Attempt.Summary> result = Optional.ofNullable(attempt.results().get(problem));
        if (place != null && result.map(known -> known.verdict().isPresent()).orElse(true)) {
          entries.add(
              new Entry(
                  attempt.id(),
                  team,
                  place,
                  attempt.received(),
                  result.filter(known -> !known.isAJudgeError())));
        }
      }
    }
    entries.sort(Comparator.comparing(Entry::time));
    return entries;
  }

  Optional<Verdict> verdict() {
    return result.flatMap(Attempt.Summary::verdict);
  }
}

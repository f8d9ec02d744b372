package gavel.course.batch;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.course.download.Downloads;
import gavel.course.roster.Seat;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Digests what the shards of one batch must have in common. Shards run on different machines, so no
 * path, toolchain or measured time goes into a digest.
 */
final class ShardDigests {
  private ShardDigests() {}

  /** {@code prepared} holds the assignment's problems, in its order. */
  static ShardFile.Digests of(
      Workbench workbench,
      Assignment assignment,
      List<PreparedProblem> prepared,
      Downloads download,
      List<Seat> seats,
      boolean strict) {
    List<String> problems = new ArrayList<>();
    for (int i = 0; i < prepared.size(); i++) {
      Task task = assignment.tasks().get(i);
      PreparedProblem ready = prepared.get(i);
      Problem problem = task.problem();
      Stream.of(
              problem.id(),
              task.weight(),
              task.files(),
              ready.resolved().scoring(),
              problem.limits().asStated(),
              problem.languages())
          .forEach(trait -> problems.add(trait.toString()));
      new TreeMap<>(problem.provided())
          .forEach((language, files) -> problems.add(language + files.key().hex()));
      ready
          .tests()
          .forEach(test -> problems.add(test.name() + test.group() + test.contentKey().get()));
    }
    return new ShardFile.Digests(
        workbench.cache().build().hex(),
        Key.of(problems).hex(),
        download.digest().hex(),
        Key.of(seats.stream().map(seat -> seat.student() + " " + seat.standing()).toList()).hex(),
        Key.of(
                strict + " " + workbench.settings().fresh() + workbench.settings().language(),
                workbench.sandbox().name())
            .hex());
  }
}

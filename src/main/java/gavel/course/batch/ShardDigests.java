package gavel.course.batch;

import gavel.base.store.Key;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.course.download.Downloads;
import gavel.course.roster.GradebookRow;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.run.machine.Settings;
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
      Key build,
      Settings settings,
      String sandbox,
      Assignment assignment,
      List<PreparedProblem> prepared,
      Downloads download,
      List<GradebookRow> seats,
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
        build.hex(),
        Key.of(problems).hex(),
        download.digest().hex(),
        Key.of(seats.stream().map(seat -> seat.student() + " " + seat.standing()).toList()).hex(),
        Key.of(strict + " " + settings.fresh() + settings.language(), sandbox).hex());
  }
}

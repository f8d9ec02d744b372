package gavel.cli;

import gavel.batch.Merge;
import gavel.judge.Grader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Join the shards of a batch.")
final class MergeCommand extends ClassCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "The --out folder of each 'batch --shard', in any order.")
  private List<Path> shards = List.of();

  @Override
  int run(Grader grader) throws IOException {
    return conclude(Merge.run(shards, destination(), console()::notice));
  }
}

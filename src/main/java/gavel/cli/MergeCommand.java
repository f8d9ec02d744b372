package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.course.batch.Merge;
import gavel.course.batch.OutputFolder;
import gavel.judge.Grader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
    for (Path shard : shards) {
      if (real(shard).equals(real(out))) {
        throw new BadInputException(
            Place.of(out), "is among the shards; give --out another folder");
      }
    }
    Merge merge = Merge.of(shards);
    try (OutputFolder folder = OutputFolder.open(out)) {
      merge.files().forEach((name, file) -> folder.write(name, Data.of(file)::writeTo));
      boolean hasSheet =
          merge.marks().students().stream().anyMatch(row -> row.standing().adjusted());
      publish(merge.marks(), folder, hasSheet, Optional.empty());
    }
    return conclude(merge.marks());
  }
}

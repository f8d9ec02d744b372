package gavel.run;

import gavel.base.store.Spool;
import gavel.run.sandbox.Usage;
import java.util.Map;
import java.util.Optional;

/**
 * A finished run. Closing it discards what it printed and created.
 *
 * @param errors the start and the end of its standard error
 * @param created the files that were asked for, by name
 */
public record Run(
    Ending ending,
    Usage usage,
    Spool output,
    String errors,
    RunnerKind runner,
    Map<String, CreatedFile> created)
    implements AutoCloseable {
  public boolean succeeded() {
    return ending.isExitWith(0);
  }

  /** What the program wrote to the named file or, with no name, what it printed. */
  public CreatedFile outputIn(Optional<String> name) {
    return name.map(
            file -> created.getOrDefault(file, new CreatedFile.Unusable("did not create " + file)))
        .orElse(new CreatedFile.Plain(output));
  }

  @Override
  public void close() {
    output.discard();
    created.values().forEach(CreatedFile::discard);
  }
}

package gavel.cli;

import gavel.base.BadInputException;
import gavel.server.course.CourseFiles;
import gavel.server.store.Database;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a server keeps its data. */
final class DataOptions {
  /** For an address with a password, which other users could read on a command line. */
  static final String VARIABLE = "GAVEL_DATABASE";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder of the SQLite database (default: COURSE/.gavel).")
  private @Nullable Path folder;

  @Option(
      names = "--database",
      paramLabel = "JDBC_URL",
      description = "A PostgreSQL database to use instead (default: GAVEL_DATABASE, if it is set).")
  private @Nullable String database;

  Path folder(Path course) {
    return folder == null ? course.resolve(CourseFiles.USUAL_DATA) : folder;
  }

  /** Makes the folder, if that is where the database is. */
  String address(Path course, Console console) {
    if (folder != null && database != null) {
      throw new BadInputException("give --data or --database, not both");
    }
    return Optional.ofNullable(database)
        .or(() -> console.variable(VARIABLE).filter(any -> folder == null))
        .orElseGet(() -> Database.in(folder(course)));
  }
}

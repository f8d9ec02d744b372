package gavel.judge.kind.unit;

import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that comes along with tests, and is no code.
 *
 * @param path empty for a file that the descriptor gives
 * @param module the folder of the only module whose tests get it, or ""
 * @param hidden whether its path says that it is
 */
record TestData(SourceFile file, Optional<Path> path, Use use, String module, boolean hidden) {
  enum Use {
    CLASS_PATH,
    WORKING_FOLDER,
    /**
     * For the working folder too, but from a project's own folders and not from among its tests.
     */
    PROJECT_FILE
  }
}

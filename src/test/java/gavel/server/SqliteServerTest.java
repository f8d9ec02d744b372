package gavel.server;

import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;

class SqliteServerTest extends ServerSuite {
  @Override
  void backUpAndRestore() throws IOException {
    new Shell(root).run(Tools.require("sqlite3"), "course/.gavel/gavel.db", ".backup backup.db");
    stop();
    Files.move(course().resolve(".gavel"), root.resolve("lost"));
    Files.copy(
        root.resolve("backup.db"),
        Files.createDirectory(course().resolve(".gavel")).resolve("gavel.db"));
  }
}

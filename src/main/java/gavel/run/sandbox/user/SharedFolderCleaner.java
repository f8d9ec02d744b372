package gavel.run.sandbox.user;

import gavel.base.store.FileTrees;
import gavel.run.sandbox.posix.Account;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Removes what an account leaves in the folders that every user may write to. */
final class SharedFolderCleaner {
  private static final List<Path> OPEN_TO_ALL =
      Stream.of("/tmp", "/var/tmp", "/dev/shm", "/run/lock")
          .map(Path::of)
          .filter(Files::isDirectory)
          .toList();

  /** File times are coarse, so a change just after the start may have an earlier time. */
  private static final long SLACK_MILLIS = 50;

  private final Account account;
  private final long since = System.currentTimeMillis() - SLACK_MILLIS;

  SharedFolderCleaner(Account account) {
    this.account = account;
  }

  void remove() {
    for (Path folder : OPEN_TO_ALL) {
      String[] names = folder.toFile().lastModified() >= since ? folder.toFile().list() : null;
      Stream.ofNullable(names)
          .flatMap(Stream::of)
          .map(folder::resolve)
          .filter(this::belongsToAccount)
          .forEach(FileTrees::delete);
    }
  }

  private boolean belongsToAccount(Path entry) {
    try {
      return FileModes.number(entry, "uid") == account.id();
    } catch (IOException gone) {
      return false;
    }
  }
}

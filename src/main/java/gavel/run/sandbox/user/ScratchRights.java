package gavel.run.sandbox.user;

import gavel.base.store.Scratch;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.posix.Account;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives each account access to its own part of the scratch folder. Entries there are private. One
 * that a command may read gets a group of its own, and the command's account joins that group.
 */
final class ScratchRights {
  private final Path root;

  ScratchRights(Scratch scratch) throws IOException {
    root = scratch.root();
    Files.setAttribute(root, "unix:mode", 0711);
  }

  boolean covers(Path path) {
    return path.startsWith(root);
  }

  Account accountFor(Command command) throws IOException {
    Set<Integer> groups = new HashSet<>();
    for (Path path : command.readable()) {
      if (covers(path) && !path.equals(command.folder())) {
        groups.add(share(root.resolve(root.relativize(path).getName(0))));
      }
    }
    Account account = new Account(groups);
    for (Path entry : covers(command.folder()) ? entries(command.folder()) : List.<Path>of()) {
      Files.setAttribute(entry, "unix:uid", account.id(), LinkOption.NOFOLLOW_LINKS);
    }
    return account;
  }

  /** Makes an entry readable by a group, and returns that group's id. */
  private synchronized int share(Path top) throws IOException {
    if (!Account.isOurs(FileModes.number(top, "gid"))) {
      Files.setAttribute(top, "unix:gid", Account.newId(), LinkOption.NOFOLLOW_LINKS);
    }
    for (Path entry : entries(top)) {
      int mode = FileModes.number(entry, "mode") & 07777;
      int wanted =
          (Files.isDirectory(entry) || (mode & 0100) != 0 ? 0755 : 0644)
              & (entry.equals(top) ? 0750 : 0755);
      if (mode != wanted) {
        Files.setAttribute(entry, "unix:mode", wanted);
      }
    }
    return FileModes.number(top, "gid");
  }

  /**
   * Lists a tree without symbolic links, or hard links to the user's files, which root must not
   * change.
   */
  private static List<Path> entries(Path top) throws IOException {
    List<Path> own = new ArrayList<>();
    try (Stream<Path> found =
        Files.find(
            top, Integer.MAX_VALUE, (path, kind) -> kind.isDirectory() || kind.isRegularFile())) {
      for (Path entry : found.toList()) {
        if (Files.isDirectory(entry)
            || FileModes.number(entry, "nlink") == 1
            || Account.isOurs(FileModes.number(entry, "uid"))) {
          own.add(entry);
        }
      }
    }
    return own;
  }
}

package gavel.run.sandbox.linux;

import com.sun.jna.Memory;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.OpenFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Builds the Landlock ruleset for a command. See landlock(7) for the rights of each ABI. */
final class Landlock {
  static final int ABI_WITH_SCOPES = 6;
  static final int RESTRICT_SELF = 446;

  private static final int CREATE_RULESET = 444;
  private static final int ADD_RULE = 445;
  private static final int ASK_VERSION = 1;
  private static final int RULE_PATH_BENEATH = 1;
  static final int O_PATH = 0x200000;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_DIR = 1 << 3;
  private static final long MAKE_DEVICES = (1 << 6) | (1 << 11);
  private static final long TCP_BIND_AND_CONNECT = 0b11;
  private static final long ABSTRACT_SOCKETS_AND_SIGNALS = 0b11;

  private final int abi;
  private final long allFileRights;

  Landlock(int abi) {
    this.abi = abi;
    int knownRights = abi >= 5 ? 16 : abi >= 3 ? 15 : abi == 2 ? 14 : 13;
    allFileRights = (1L << knownRights) - 1;
  }

  /** The kernel's Landlock ABI version, or 0 if it has no Landlock. */
  static int abi() {
    return (int) Math.max(0, Libc.syscall(CREATE_RULESET, 0, 0, ASK_VERSION, 0));
  }

  OpenFile ruleset(Collection<ReadablePaths.Grant> readable, List<Path> writable)
      throws IOException {
    try (Memory struct = new Memory(24)) {
      long[] handled = {
        allFileRights,
        abi >= 4 ? TCP_BIND_AND_CONNECT : 0,
        abi >= ABI_WITH_SCOPES ? ABSTRACT_SOCKETS_AND_SIGNALS : 0
      };
      struct.write(0, handled, 0, handled.length);
      OpenFile ruleset =
          new OpenFile(
              Libc.check(
                  Libc.syscall(CREATE_RULESET, Libc.address(struct), struct.size(), 0, 0),
                  "landlock_create_ruleset"));
      try {
        for (ReadablePaths.Grant grant : readable) {
          allow(
              ruleset,
              struct,
              grant.path(),
              EXECUTE | READ_FILE | (grant.isFolder() ? READ_DIR : 0));
        }
        allow(ruleset, struct, Path.of("/dev/null"), READ_FILE | WRITE_FILE);
        for (Path folder : writable) {
          allow(ruleset, struct, folder, allFileRights & ~MAKE_DEVICES);
        }
        return ruleset;
      } catch (IOException e) {
        ruleset.close();
        throw e;
      }
    }
  }

  private static void allow(OpenFile ruleset, Memory struct, Path path, long rights)
      throws IOException {
    try (OpenFile beneath = OpenFile.open(path, O_PATH)) {
      struct.setLong(0, rights);
      struct.setInt(8, beneath.number());
      Libc.check(
          Libc.syscall(ADD_RULE, ruleset.number(), RULE_PATH_BENEATH, Libc.address(struct), 0),
          "landlock_add_rule " + path);
    }
  }
}

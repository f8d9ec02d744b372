package gavel.run.sandbox.linux;

import gavel.base.Resources;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The processors whose system call numbers gavel knows. Both are little-endian. */
enum Architecture {
  X86_64(0xC000003E, 317, 1),
  AARCH64(0xC00000B7, 277, 2);

  final int auditCode;
  final int seccompCall;
  private final int column;

  Architecture(int auditCode, int seccompCall, int column) {
    this.auditCode = auditCode;
    this.seccompCall = seccompCall;
    this.column = column;
  }

  static Optional<Architecture> current() {
    return switch (System.getProperty("os.arch")) {
      case "amd64", "x86_64" -> Optional.of(X86_64);
      case "aarch64" -> Optional.of(AARCH64);
      default -> Optional.empty();
    };
  }

  /** The numbers of the calls in syscalls.txt that exist here. */
  Map<String, Integer> permittedCalls() {
    Map<String, Integer> numbers = new HashMap<>();
    for (String line : Resources.text(Architecture.class, "syscalls.txt").split("\n", -1)) {
      String[] cells = line.split(" ", -1);
      if (!line.isEmpty() && !line.startsWith("#") && !cells[column].equals("-")) {
        numbers.put(cells[0], Integer.valueOf(cells[column]));
      }
    }
    return numbers;
  }
}

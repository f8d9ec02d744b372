package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** On Windows, the size of a program's stack is written in its file. */
final class WindowsExecutable {
  // From the PE format: the offset that locates the header, and that of SizeOfStackReserve in it.
  private static final int PLACE_OF_HEADER = 0x3C;
  private static final int STACK_IN_HEADER = 96;

  private WindowsExecutable() {}

  /** Returns a copy of the program with this stack size. It is made once for each size. */
  static synchronized Path withStack(Path program, Path folder, ByteSize stack) {
    Path copy = folder.resolve("gavel-program-" + stack.toKilobytes() + ".exe");
    try {
      if (!Files.exists(copy)) {
        ByteBuffer image =
            ByteBuffer.wrap(Files.readAllBytes(program)).order(ByteOrder.LITTLE_ENDIAN);
        image.putInt(
            image.getInt(PLACE_OF_HEADER) + STACK_IN_HEADER,
            (int) Math.min(stack.bytes(), 1 << 30));
        Files.write(copy, image.array());
      }
      return copy;
    } catch (IndexOutOfBoundsException notAnExecutable) {
      return program;
    } catch (IOException e) {
      throw new JudgeException("cannot write " + copy, e);
    }
  }
}

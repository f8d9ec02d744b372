package gavel.guest;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * Runs one program on many inputs. It is sent the program once, and says that it is ready with one
 * byte. It answers each request with whether the run was ordinary, and then its two outputs.
 */
public final class ResidentMain {
  private ResidentMain() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    DataInputStream requests = Wire.requests();
    DataOutputStream replies = Wire.replies();
    int outputLimit = requests.readInt();
    ResidentProgram program =
        new ResidentProgram(
            Wire.readText(requests), Wire.readFiles(requests), requests.readBoolean());
    replies.write(1);
    replies.flush();
    while (requests.read() >= 0) {
      String[] programArguments = Wire.readTexts(requests).toArray(new String[0]);
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(Wire.readBytes(requests))));
      ResidentRun run = ResidentRun.begin(outputLimit);
      try {
        program.call(programArguments);
      } catch (Throwable thrown) {
        run.fail(thrown);
      }
      program.reset();
      run.writeTo(replies);
      replies.flush();
    }
  }
}

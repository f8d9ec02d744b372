package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * Runs one program on many inputs. It is sent the program once, and writes one byte when it is
 * ready. It answers each request as {@link ResidentRun#writeTo} does.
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
    if (!IdentityHashes.areCounted()) {
      return;
    }
    replies.write(1);
    replies.flush();
    while (requests.read() >= 0) {
      List<String> programArguments = Wire.readTexts(requests);
      byte[] input = Wire.readBytes(requests);
      ResidentRun run = ResidentRun.make(program, programArguments, input, outputLimit);
      // The JDK creates identity hashes the first time that it sets something up, but a program
      // creates its own in every run. So a second run tells them apart.
      if (run.isOrdinaryExceptForHashes()) {
        run = ResidentRun.make(program, programArguments, input, outputLimit);
      }
      run.writeTo(replies);
      replies.flush();
    }
  }
}

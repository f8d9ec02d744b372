package gavel.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.guest.Sampler;
import gavel.run.sandbox.Command;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The file in a program's working folder to which its sampler writes. gavel opens it before the
 * program starts, and so can read it after the folder is gone, whatever the program has put in its
 * place.
 */
public final class SampleFile implements AutoCloseable {
  private static final int LARGEST = 16 << 20;
  private static final Pattern HEADING = Pattern.compile("(?m)^" + Sampler.HEADING);

  private InputStream content = InputStream.nullInputStream();

  /** Makes the file for this command, and forgets that of any earlier one. */
  public synchronized Command giveTo(Command command) {
    close();
    try {
      content = Files.newInputStream(Files.createFile(command.folder().resolve(Sampler.FILE)));
    } catch (IOException e) {
      throw new JudgeException("cannot make a file for samples", e);
    }
    return command;
  }

  /**
   * Call this once, after the program has ended. A file that is too long counts as empty, since its
   * end matters most.
   */
  public synchronized String read() {
    try {
      byte[] bytes = content.readNBytes(LARGEST);
      return bytes.length < LARGEST ? new String(bytes, UTF_8) : "";
    } catch (IOException e) {
      throw new JudgeException("cannot read samples", e);
    }
  }

  /** For each sample in the text, the matches of {@code frame}. */
  public static List<List<MatchResult>> stacks(String text, Pattern frame) {
    return HEADING
        .splitAsStream(text)
        .map(sample -> frame.matcher(sample).results().toList())
        .toList();
  }

  @Override
  public synchronized void close() {
    try {
      content.close();
    } catch (IOException e) {
      throw new JudgeException("cannot close a file of samples", e);
    }
  }
}

package gavel.run.sandbox.portable;

import java.util.List;
import org.apache.commons.exec.CommandLine;

/** Arguments that reach a process as they are. Commons Exec would trim and quote them. */
final class VerbatimCommandLine extends CommandLine {
  private final List<String> words;

  VerbatimCommandLine(List<String> words) {
    super(words.get(0));
    this.words = List.copyOf(words);
  }

  @Override
  public String[] toStrings() {
    return words.toArray(String[]::new);
  }
}

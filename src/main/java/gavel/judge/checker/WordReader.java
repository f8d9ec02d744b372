package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Splits a text into whole numbers, words, single signs and line breaks. Other white space only
 * separates them.
 */
final class WordReader implements Closeable {
  static final String LINE_BREAK = "\n";

  /** In these scripts no space need follow a number or a word. */
  private static final String LETTER =
      "[\\p{L}\\p{M}_&&[^\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]]";

  private static final String NUMBER =
      "\\d{1,1000}+(?:,\\d{3}(?!\\d)){0,20}+(?:\\.\\d{1,1000}+){0,8}+(?:[eE][-+]?\\d{1,8}+)?+";
  private static final String WORD = "[\\d" + LETTER + "]";
  private static final Pattern ATOM =
      Pattern.compile(
          "(?s)\\.{2,1000}+|[-\\u2212]?+\\.?+"
              + NUMBER
              + WORD
              + "{0,1000}+|"
              + WORD
              + "{1,1000}+|.");

  private static final Pattern ENDS_A_WORD = Pattern.compile(WORD);

  private final Scanner text;
  private final Iterator<MatchResult> found;
  private final Deque<String> ahead = new ArrayDeque<>();
  private boolean afterWord;

  WordReader(Data data) throws IOException {
    text = new Scanner(new InputStreamReader(data.open(), UTF_8));
    found = text.findAll(ATOM).iterator();
  }

  /** Empty at the end. */
  Optional<String> next() throws IOException {
    while (ahead.isEmpty() && found.hasNext()) {
      String atom = found.next().group().replace('\u2212', '-');
      // The signs in "5-3" and "no.3" belong to no number.
      if (afterWord && atom.length() > 1 && atom.matches("(?s)[-.].*\\d.*")) {
        ahead.add(atom.substring(0, 1));
        atom = atom.substring(1);
      }
      afterWord = ENDS_A_WORD.matcher(atom).region(atom.length() - 1, atom.length()).matches();
      if (atom.equals(LINE_BREAK) || !(atom.isBlank() || Character.isSpaceChar(atom.charAt(0)))) {
        ahead.add(atom);
      }
    }
    if (text.ioException() != null) {
      throw text.ioException();
    }
    return Optional.ofNullable(ahead.poll());
  }

  @Override
  public void close() {
    text.close();
  }
}

package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.store.Key;
import gavel.course.roster.Student;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of {@code count} parts of a class, numbered from 1. */
public record Shard(int index, int count) {
  private static final Pattern TYPED = Pattern.compile("(\\d{1,4})\\s*/\\s*(\\d{1,4})");

  public Shard {
    if (index < 1 || index > count) {
      throw notAShard(index + "/" + count);
    }
  }

  public static Shard parse(String text) {
    Matcher typed = TYPED.matcher(text.strip());
    if (!typed.matches()) {
      throw notAShard(text);
    }
    return new Shard(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)));
  }

  /**
   * The answer depends only on this student, so adding another moves nobody away from their
   * machine's cache.
   */
  public boolean holds(Student student) {
    String digest = Key.of(student.id().isEmpty() ? student.label() : student.id()).hex();
    return Long.parseLong(digest.substring(0, 15), 16) % count == index - 1;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }

  private static BadInputException notAShard(String text) {
    return new BadInputException(
        "--shard takes I/N, with I from 1 to N, such as 2/4; not '" + text + "'");
  }
}

package gavel.run.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Measures a working folder, while its program may be changing it. */
final class FolderSize extends SimpleFileVisitor<Path> {
  /** Every entry counts as at least this much, which limits the number of empty files too. */
  private static final int LEAST_SIZE = 4096;

  private long room;

  private FolderSize(long room) {
    this.room = room;
  }

  static boolean exceeds(Path folder, long limit) {
    FolderSize size = new FolderSize(limit);
    try {
      Files.walkFileTree(folder, size);
    } catch (IOException e) {
      throw new JudgeException("cannot measure " + folder, e);
    }
    return size.room < 0;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return take(LEAST_SIZE);
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    return take(Math.max(LEAST_SIZE, attributes.size()));
  }

  /**
   * A folder that is unreadable or too deeply nested could hide any amount, so it exceeds the
   * limit.
   */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    boolean hidden =
        failure instanceof AccessDeniedException || file.toString().getBytes(UTF_8).length >= 4000;
    return take(hidden ? room + 1 : 0);
  }

  @Override
  public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException removedMeanwhile) {
    return FileVisitResult.CONTINUE;
  }

  private FileVisitResult take(long bytes) {
    room -= bytes;
    return room < 0 ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
  }
}

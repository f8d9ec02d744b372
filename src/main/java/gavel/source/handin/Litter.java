package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.source.Languages;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Leaves out the files that editors, build tools and package managers put among a student's work.
 */
public final class Litter {
  private static final int MOST_FILES = 100_000;
  private static final String MARK_OF_A_VIRTUAL_ENVIRONMENT = "pyvenv.cfg";
  private static final Pattern ALWAYS_IGNORED =
      Pattern.compile(
          "(?is)\\.[^.].*|__MACOSX|__pycache__|thumbs\\.db|desktop\\.ini|node_modules|venv|site-packages|conda-meta|CMakeFiles|cmake-build-.*|(module|package)-info\\.java");

  /** Below src/, a folder called "build" is a package. */
  private static final Pattern BUILD_OUTPUT =
      Pattern.compile("(?s)((?!src/)[^/]*/)*?(target|build|out|bin)/.*");

  private Litter() {}

  /**
   * Lists the files under a folder, relative to it. It follows no link, and enters no ignored
   * folder.
   *
   * @throws JudgeException if it cannot be read, which is no fault of its author's
   */
  public static List<String> walk(Path root) {
    List<String> files = new ArrayList<>();
    Deque<String> folders = new ArrayDeque<>(List.of(""));
    for (String prefix = folders.poll(); prefix != null; prefix = folders.poll()) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(root.resolve(prefix))) {
        for (Path child : children) {
          String name = String.valueOf(child.getFileName());
          if (ALWAYS_IGNORED.matcher(name).matches()) {
            continue;
          }
          if (!Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
              .isDirectory()) {
            files.add(prefix + name);
          } else if (!Files.exists(child.resolve(MARK_OF_A_VIRTUAL_ENVIRONMENT))
              && !Files.exists(child.resolve("conda-meta"))) {
            folders.add(prefix + name + "/");
          }
          if (files.size() + folders.size() > MOST_FILES) {
            throw new BadInputException("there are more than " + MOST_FILES + " files");
          }
        }
      } catch (IOException | DirectoryIteratorException e) {
        throw new JudgeException("cannot read the folder ./" + prefix, e);
      }
    }
    return files;
  }

  /** Drops the ignored paths. Build folders are kept only if there is no source anywhere else. */
  public static List<String> without(List<String> paths, Languages languages) {
    List<String> environments =
        paths.stream()
            .filter(
                path ->
                    path.endsWith("/" + MARK_OF_A_VIRTUAL_ENVIRONMENT)
                        || path.endsWith("/conda-meta/history"))
            .map(path -> path.replaceFirst("(conda-meta/)?[^/]*$", ""))
            .toList();
    List<String> possible =
        paths.stream()
            .filter(path -> Stream.of(path.split("/")).noneMatch(ALWAYS_IGNORED.asMatchPredicate()))
            .filter(path -> environments.stream().noneMatch(path::startsWith))
            .toList();
    List<String> likely =
        possible.stream().filter(path -> !BUILD_OUTPUT.matcher(path).matches()).toList();
    return likely.stream().anyMatch(path -> languages.forFile(path).isPresent())
        ? likely
        : possible;
  }
}

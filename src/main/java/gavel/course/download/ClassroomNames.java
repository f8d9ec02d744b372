package gavel.course.download;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * GitHub Classroom names each repository after the assignment, a dash, and the student's username
 * or team. Classroom 50 puts the classroom's name first.
 */
final class ClassroomNames {
  private ClassroomNames() {}

  /**
   * The assignment's part of the folders' names, with its dash. Both parts may hold dashes
   * themselves.
   *
   * @param owners the usernames and teams on the roster
   * @param around the name of the folder or zip that holds them
   */
  static Optional<String> prefix(Set<String> folders, Set<String> owners, String around) {
    Set<String> known = owners.stream().map(ClassroomNames::slug).collect(Collectors.toSet());
    Map<String, Integer> votes = new TreeMap<>();
    for (String folder : folders) {
      for (int at = 0; at <= folder.length(); at++) {
        if ((at == 0 || folder.charAt(at - 1) == '-')
            && known.contains(slug(folder.substring(at)))) {
          votes.merge(folder.substring(0, at), 1, Integer::sum);
        }
      }
    }
    String cloned = around.replaceFirst("[-_]submissions(_[\\dT_]+)?(\\.zip)?$", "-");
    boolean fitsAll =
        !folders.isEmpty() && folders.stream().allMatch(name -> name.startsWith(cloned));
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .or(() -> Optional.of(cloned).filter(start -> fitsAll && start.endsWith("-")));
  }

  /** Guesses the prefix, when neither a roster nor the folder's name gives it. */
  static String commonPrefix(Set<String> folders) {
    return StringUtils.getCommonPrefix(folders.toArray(String[]::new)).replaceFirst("[^-]*$", "");
  }

  private static String slug(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
  }
}

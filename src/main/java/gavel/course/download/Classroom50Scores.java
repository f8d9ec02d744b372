package gavel.course.download;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.Strings;

/**
 * The scores.csv that Classroom 50 writes beside its clones. It alone tells who shares a
 * repository.
 */
final class Classroom50Scores {
  private static final int LARGEST = 16 << 20;
  private static final Pattern REPOSITORY = Pattern.compile("https?://[^/]+/[^/]+/([^/]+)/.*");

  private Classroom50Scores() {}

  static boolean isTheFile(DownloadEntry entry) {
    return entry.name().equals("scores.csv")
        && entry.head(200).normalised().text().matches("(?s)username,.*,review_url.*");
  }

  /**
   * For each member of a group, by username in lower case: their repository's name without its
   * prefix.
   */
  static Map<String, String> teams(DownloadEntry file, String prefix, Path download) {
    Map<String, String> repositories = new HashMap<>();
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = CSVParser.parse(file.head(LARGEST).normalised().text(), format)) {
      for (CSVRecord row : rows) {
        Matcher address = REPOSITORY.matcher(row.get("review_url").toLowerCase(Locale.ROOT));
        if (address.matches()) {
          repositories.putIfAbsent(
              row.get("username").toLowerCase(Locale.ROOT),
              Strings.CI.removeStart(address.group(1), prefix));
        }
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw new BadInputException(
          Place.of(download.resolve(file.name())), "is damaged; download it again, or remove it");
    }
    Set<String> shared = new HashSet<>();
    repositories.forEach(
        (user, repository) -> {
          if (!user.equals(repository)) {
            shared.add(repository);
          }
        });
    repositories.values().retainAll(shared);
    return repositories;
  }
}

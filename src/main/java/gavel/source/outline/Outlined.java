package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** A file's path, with slashes, and its outline. */
public record Outlined(String path, Outline outline) {
  /** Whether this file supplies what another one needs. */
  public boolean meets(Need need) {
    return need.symbol().isEmpty()
        ? rootFor(need).isPresent()
        : outline.offers().contains(need.symbol());
  }

  /**
   * The folder from which one of the need's paths leads to this file. It is empty or ends with a
   * slash.
   */
  public Optional<String> rootFor(Need need) {
    return need.paths().stream()
        .filter(this::endsWith)
        .findFirst()
        .map(wanted -> path.substring(0, path.length() - wanted.length()));
  }

  /** Whether the path ends with these whole names. */
  public boolean endsWith(String tail) {
    return ("/" + path).endsWith("/" + tail);
  }

  /** Whether a descriptor's {@code main} means this file, by its name or by a class in it. */
  public boolean isNamed(String main) {
    return endsWith(main)
        || path.endsWith("/" + FilenameUtils.getName(main))
        || path.equals(FilenameUtils.getName(main))
        || FilenameUtils.getBaseName(path).equalsIgnoreCase(main)
        || outline.defines().stream().anyMatch(name -> ("." + name).endsWith("." + main));
  }

  public boolean starts() {
    return outline.has(Trait.STARTS) && !outline.has(Trait.UNIT_TEST);
  }
}

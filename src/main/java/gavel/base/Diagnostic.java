package gavel.base;

import java.nio.file.Path;

/** Something wrong in a file that a person wrote. */
public record Diagnostic(Place place, String message) {
  @Override
  public String toString() {
    return place + ": " + message;
  }

  /** Names a zip in place of the scratch folder that it was unpacked to. */
  public Diagnostic movedFrom(Path folder, Path zip) {
    return folder.equals(zip)
        ? this
        : new Diagnostic(
            new Place(place.file().replace(folder.toString(), zip.toString()), place.line()),
            message);
  }
}

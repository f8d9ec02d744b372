package gavel.run;

import java.util.List;
import java.util.Optional;

/** The tests that a framework found, or why it could not list them all. */
public record Census(List<DeclaredTest> tests, int disabled, Optional<String> fault) {
  public static Census failed(String fault) {
    return new Census(List.of(), 0, Optional.of(fault));
  }
}

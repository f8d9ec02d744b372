package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatenessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2027-01-15T23:59+01:00             | 0m  | 2027-01-15-23-59-59 | 0
      2027-01-15T23:59+01:00             | 0m  | 2027-01-16-00-00-00 | 1
      2027-01-15T23:59+01:00             | 0m  | 2027-01-16-23-59-30 | 1
      2027-01-15T23:59:00+01:00          | 0m  | 2027-01-15-23-59-01 | 1
      2026-10-31 20:00 America/New_York  | 0m  | 2026-11-01-19-30-00 | 1
      2026-10-31 20:00 America/New_York  | 0m  | 2026-11-01-20-01-00 | 2
      2027-03-13 20:00 America/New_York  | 0m  | 2027-03-14-20-30-00 | 2
      2027-01-15 23:59 Europe/Berlin     | 15m | 2027-01-16-00-14-59 | 0
      2027-01-15 23:59 Europe/Berlin     | 15m | 2027-01-16-00-15-00 | 1
      2027-01-15 23:59 Europe/Berlin     | 2h  | 2027-01-17-01-00-00 | 1
      2027-01-15 23:59 Europe/Berlin     | 2h  | 2027-02-16-02-00-00 | 32
      """)
  void daysAreCountedOnTheDueDatesClock(
      String due, String grace, String handedIn, String days, @TempDir Path temp)
      throws IOException {
    Classroom room = new Classroom(temp).handIn("HW_ann_attempt_" + handedIn + "_a.pdf", "");
    room.batchOn(
        room.assignment(
            "due: "
                + due
                + "\nlate: {per-day: 10%"
                + (grace.equals("0m") ? "" : ", grace: " + grace)
                + "}\n"));
    assertThat(room.gradebook("days_late")).containsExactly(days);
  }
}

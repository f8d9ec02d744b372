package gavel.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MomentTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2027-01-15T23:59+01:00                     | 2027-01-15 23:59:59 +01:00
      2027-01-15t23:59:30Z                       | 2027-01-15 23:59:30 +00:00
      2027-01-15 23:59 -0500                     | 2027-01-15 23:59:59 -05:00
      2027-01-15 9:00:00 UTC+5:30                | 2027-01-15 09:00 +05:30
      2027-07-15 23:59 Europe/Berlin             | 2027-07-15 23:59:59 +02:00
      2027-07-15T23:59+02:00[Europe/Berlin]      | 2027-07-15 23:59:59 +02:00
      2027-01-15 23:59 AoE                       | 2027-01-15 23:59:59 -12:00
      2027-01-15                                 | 2027-01-15 23:59:59 +09:00
      2027-01-15 24:00                           | 2027-01-15 23:59:59 +09:00
      2027-01-15 America/New_York                | 2027-01-15 23:59:59 -05:00
      Friday, 15 January 2027, 12:05 AM          | 2027-01-15 00:05:59 +09:00
      Fri, Jan 15th, 2027 at 5pm                 | 2027-01-15 17:00:59 +09:00
      2 August 2027 12:05 p.m.                   | 2027-08-02 12:05:59 +09:00
      1/15/2027 23:59                            | 2027-01-15 23:59:59 +09:00
      15/01/2027 23:59                           | 2027-01-15 23:59:59 +09:00
      02.01.2027 23:59                           | 2027-01-02 23:59:59 +09:00
      1/2/2027 23:59                             |
      1/15/27                                    |
      2027-02-30                                 |
      2027-01-15 24:30                           |
      2027-01-15 13:00 am                        |
      2027-01-15 17                              |
      2027-01-15 23:59 EST                       |
      2027-01-15 23:59 ET                        |
      2027-01-15 5:00 in the afternoon           |
      2027-01-15 9:00-11:00 or later             |
      before 2027-01-15                          |
      Monday, 15 January 2027                    |
      15 listopada 2027                          |
      2027-07-15T23:59+01:00[Europe/Berlin]      |
      2027-01-15 noon                            |
      2027-01-15 23:59 Mars/Base                 |
      -                                          |
      """)
  void readsTheLastSecondThatIsMeantAndRefusesWhatIsUnclear(String typed, String expected) {
    assertThat(Moment.parse(typed).map(moment -> Moment.format(moment.in(ZoneId.of("Asia/Seoul")))))
        .isEqualTo(Optional.ofNullable(expected));
  }

  @Test
  void readsEveryRegion() {
    assertThat(ZoneId.getAvailableZoneIds())
        .filteredOn(region -> region.contains("/"))
        .allSatisfy(
            region ->
                assertThat(Moment.parse("2027-01-15 20:00 " + region).flatMap(Moment::zone))
                    .contains(ZoneId.of(region)));
  }
}

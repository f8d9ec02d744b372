package gavel.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MomentTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2027-01-15T23:59+01:00                    | 2027-01-15 23:59 +01:00
      2027-01-15t23:59:30Z                      | 2027-01-15 23:59:30 +00:00
      2027-01-15 23:59 -0500                    | 2027-01-15 23:59 -05:00
      2027-07-15 23:59 Europe/Berlin            | 2027-07-15 23:59 +02:00
      2027-01-15                                | 2027-01-15 23:59:59 +09:00
      Friday, 15 January 2027, 12:05 AM         | 2027-01-15 00:05 +09:00
      Friday, January 15, 2027, 12:05 PM        | 2027-01-15 12:05 +09:00
      Freitag, 15. Januar 2027, 09:00           | 2027-01-15 09:00 +09:00
      mar., 2 de febrero de 2027, 9:00 p. m.    | 2027-02-02 21:00 +09:00
      2027년 1월 15일 (금요일) 오후 9:00          | 2027-01-15 21:00 +09:00
      1/15/2027 23:59                           | 2027-01-15 23:59 +09:00
      15/01/2027 23:59                          | 2027-01-15 23:59 +09:00
      02.01.2027 23:59                          | 2027-01-02 23:59 +09:00
      1/2/2027 23:59                            |
      2027-02-30                                |
      2027-01-15 24:30                          |
      2027-01-15 23:59 EST                      |
      2027-01-15 noon                           |
      2027-01-15 23:59 Mars/Base                |
      -                                         |
      """)
  void readsWhatPeopleAndPlatformsWriteAndRefusesWhatIsUnclear(String typed, String expected) {
    assertThat(Moment.parse(typed).map(moment -> Moment.format(moment.in(ZoneId.of("Asia/Seoul")))))
        .isEqualTo(Optional.ofNullable(expected));
  }
}

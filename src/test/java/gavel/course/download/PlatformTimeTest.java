package gavel.course.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTimeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Friday, 15 January 2027, 12:05 AM         | 2027-01-15T00:05
      Freitag, 15. Januar 2027, 09:00           | 2027-01-15T09:00
      mar., 2 de febrero de 2027, 9:00 p. m.    | 2027-02-02T21:00
      15 janv. 2027 21:04                       | 2027-01-15T21:04
      perjantaina 15. tammikuuta 2027, 21.04    | 2027-01-15T21:04
      2027. január 15., péntek, 21:04           | 2027-01-15T21:04
      2027년 1월 15일 (금요일) 오후 9:00          | 2027-01-15T21:00
      2027年01月15日 星期五 下午9:00              | 2027-01-15T21:00
      petak, 15. listopada 2027., 21:04         | 2027-10-15T21:04
      poniedziałek, 15 listopada 2027, 21:04    | 2027-11-15T21:04
      15 listopada 2027 21:04                   |
      1/2/2027 23:59                            |
      """)
  void readsEachLanguageAndRefusesWhatTwoReadDifferently(String written, LocalDateTime meant) {
    assertThat(PlatformTime.parse(written)).isEqualTo(Optional.ofNullable(meant));
  }
}

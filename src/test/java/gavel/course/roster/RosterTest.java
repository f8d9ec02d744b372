package gavel.course.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.store.AtomicFiles;
import gavel.course.download.Download;
import gavel.course.download.Downloads;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  private static final String CANVAS_EXPORT =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Quiz (8),Paper (9),Current Score
      ,,,,,Manual Posting,,
          Points Possible,,,,,5.00,20.00,(read only)
      "Kim, A",1,s1,akim,One,4,,80
      "Kim, A",2,s2,akim2,One,3,,60
      "Lee, B",3,s3,blee,Two,,,
      """;
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "student\nkim\n이영희\n",
        "kim\n이영희",
        "```csv\nstudent\nkim\n이영희\n```\n",
        "| student | group |\n|:--|---|\n| kim | 1 |\n| 이영희 | 2 |\n",
        "\ufeffStudent \r\n KIM\r\n\r\n이영희\r\n",
        "sep=;\nGroup;User name\n1;kim\n;\n2;\"이영희\"\n",
        "Class list, autumn\n\nname\tlogin\nKim, A\tkim\nLee, Y\t이영희\n",
        "E-mail,id\nkim@example.org,1\n이영희@example.org,2\n",
        "반,이름\n1,kim\n1,이영희\n1,이영희\n"
      })
  void aRosterIsReadHoweverItWasSaved(String roster) throws IOException {
    assertThat(describe(enrol(roster, "kim.c"))).containsExactly("kim", "이영희 absent");
  }

  @Test
  void unicodeTextIsReadAndALegacyEncodingIsRefusedWithTheCure() throws IOException {
    String roster = "student\nkim\n이영희\n";
    assertThat(describe(enrol(roster.getBytes(StandardCharsets.UTF_16), "kim.c")))
        .containsExactly("kim", "이영희 absent");
    assertThatThrownBy(() -> enrol(roster.getBytes(Charset.forName("EUC-KR")), "kim.c"))
        .hasMessageContaining("save it as \"CSV UTF-8\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "colour/red # has no row of headings",
        "student # lists no students",
        "student/lee # lists none of the download's students, such as 'kim'",
        "student,x/kim,1/Kim,2 # roster.csv:3: 'Kim' cannot be told from the student on line 2",
        "student/kim/\"lee/park # roster.csv:3: has a quote that is never closed"
      })
  void aRosterThatCannotBeUsedIsRefusedWithTheCause(String lines, String cause) {
    assertThatThrownBy(() -> enrol(lines.replace('/', '\n'), "kim.c"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void numbersMatchWithoutTheZerosThatASpreadsheetDropped() throws IOException {
    assertThat(describe(enrol("id\n7\n10\n", "007.c", "8.c")))
        .containsExactly("007", "8 unlisted", "10 absent");
  }

  @Test
  void canvasUploadsMatchAListOfNames() throws IOException {
    assertThat(describe(enrol("name\nAnn O'Neil\nBo Lee\n", "oneilann_5_6_a.c")))
        .containsExactly("Bo Lee absent", "oneilann");
  }

  @Test
  void theCanvasSheetKeepsOnlyWhoIsWhoAndTheChosenColumn() throws IOException {
    Enrolment enrolment = enrol(CANVAS_EXPORT, "kima_1_50_a.c", "kima_2_51_a.c", "new_4_52_a.c");
    assertThat(describe(enrolment))
        .containsExactly("Lee, B absent", "kima_1", "kima_2", "new unlisted");
    ImportSheet sheet = plan(ImportSheet.Platform.CANVAS, enrolment, "paper");
    assertThat(sheet.head())
        .containsExactly(
            List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Paper (9)"));
    assertThat(sheet.lines()).hasSize(3);
    assertThat(sheet.lines().get(2))
        .isEqualTo(
            new ImportSheet.Line(
                "kima_2",
                List.of("Kim, A", "2", "s2", "akim2", "One", ""),
                new BigDecimal("20.00")));
    assertThatThrownBy(() -> plan(ImportSheet.Platform.CANVAS, enrolment, "Papre (9)"))
        .hasMessageContaining("did you mean 'Paper (9)'");
  }

  @Test
  void aMoodleWorksheetInAnotherLanguageMatchesByParticipantNumber() throws IOException {
    String worksheet =
        """
        ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
        Teilnehmer/in11,A Kim,,"10,00",-
        Teilnehmer/in12,B Lee,,"10,00",-
        """;
    Enrolment enrolment =
        enrol(worksheet, "A Kim_11_assignsubmission_file_a.c", "Team_12_assignsubmission_file_a.c");
    assertThat(describe(enrolment)).containsExactly("A Kim", "B Lee absent", "Team unlisted");
    ImportSheet sheet = plan(ImportSheet.Platform.MOODLE, enrolment, "Bewertung");
    assertThat(sheet.column()).isEqualTo(2);
    assertThat(sheet.lines().get(0).outOf()).isEqualByComparingTo("10");
    assertThat(sheet.lines().get(0).decimalComma()).isTrue();
  }

  @ParameterizedTest
  @EnumSource(ImportSheet.Platform.class)
  void aPlatformsSheetNeedsItsIds(ImportSheet.Platform platform) throws IOException {
    Enrolment enrolment = enrol("student,id\nkim,5\n", "kim.c");
    assertThatThrownBy(() -> plan(platform, enrolment, "Grade")).hasMessageContaining("--roster");
  }

  @Test
  void pageNamesAreSafeAndDifferInMoreThanCase() throws IOException {
    assertThat(enrol("student\nKim\n../a<b>\n", "Kim.c", "kim.c").students())
        .extracting(Student::page)
        .containsExactly("_._a_b_.html", "Kim.html", "kim (2).html");
  }

  private static ImportSheet plan(
      ImportSheet.Platform platform, Enrolment enrolment, String column) {
    return ImportSheet.plan(platform, enrolment, Optional.of(column), "Homework", HUNDRED);
  }

  private static List<String> describe(Enrolment enrolment) {
    return enrolment.students().stream()
        .map(s -> s.label() + (s.handedIn() ? "" : " absent") + (s.unlisted() ? " unlisted" : ""))
        .toList();
  }

  private Enrolment enrol(String roster, String... files) throws IOException {
    return enrol(roster.getBytes(UTF_8), files);
  }

  private Enrolment enrol(byte[] roster, String... files) throws IOException {
    for (String file : files) {
      AtomicFiles.write(temp.resolve("class").resolve(file), "");
    }
    try (Downloads download =
        new Downloads(
            List.of(Download.open(temp.resolve("class"), Optional.empty(), List.of(), Set.of())))) {
      Path file = Files.write(temp.resolve("roster.csv"), roster);
      return new Enrolment(download, Optional.of(Roster.read(file, download)));
    }
  }

  @Test
  void moodlesWordsForNoGroupMakeNoTeamInAContest() throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("teams.csv"),
            "username,group\nann,Blue\nbob,Default group\ncy,Not a member of any group\n");
    assertThat(ClassList.read(file).identities())
        .extracting(Identity::team)
        .containsExactly("Blue", "", "");
  }
}

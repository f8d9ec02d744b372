package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "=1+1 # '=1+1",
        "` +1` # ' +1",
        "@SUM(A1) # '@SUM(A1)",
        "-2+3 # '-2+3",
        "a;=1+1 # a;'=1+1",
        "- # -",
        "Kim-Lee, \"김\" # Kim-Lee, \"김\"",
        "97.5 # 97.5"
      })
  void aCellIsTextAndTheFileSaysThatItIsUtf8(String cell, String saved) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Csv.write(List.of(List.of("first", cell)), bytes);
    assertThat(CSVParser.parse(bytes.toString(UTF_8), CSVFormat.RFC4180).getRecords().get(0))
        .containsExactly("\ufefffirst", saved);
  }
}

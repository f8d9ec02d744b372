package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.SafeText;
import gavel.course.sheet.Heading;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** CSV that Excel opens with its names intact, and in which no cell is a formula. */
public final class Csv {
  private static final char BYTE_ORDER_MARK = '\ufeff';

  /** Where the list separator is a semicolon, Excel starts a new cell after each one. */
  private static final Pattern FORMULA_START =
      Pattern.compile("(?:^|(?<=[;\\t\\n]))(?=[\\s\"]*[=+\\-@＝＋－＠][\\s\\S])");

  private Csv() {}

  static void write(List<List<String>> rows, OutputStream out) throws IOException {
    writeAsItIs(rows.stream().map(row -> row.stream().map(Csv::asText).toList()).toList(), out);
  }

  /** The teacher's cells go back as they came. Only those that name a student are escaped. */
  public static void writeTeachersSheet(List<List<String>> rows, OutputStream out)
      throws IOException {
    List<Boolean> namesAStudent =
        rows.get(0).stream().map(cell -> Heading.of(cell).isPresent()).toList();
    writeAsItIs(
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> namesAStudent.get(i) ? asText(row.get(i)) : row.get(i))
                        .toList())
            .toList(),
        out);
  }

  /** The caller has applied {@link #asText} to every cell that a student could have written. */
  static void writeAsItIs(List<List<String>> rows, OutputStream out) throws IOException {
    Writer text = new OutputStreamWriter(out, UTF_8);
    text.write(BYTE_ORDER_MARK);
    CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180);
    for (List<String> row : rows) {
      printer.printRecord(row);
    }
    printer.flush();
  }

  public static String asText(String cell) {
    return FORMULA_START.matcher(SafeText.escape(cell.replace("\r\n", "\n"))).replaceAll("'");
  }
}

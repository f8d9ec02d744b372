package gavel.course.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Place;
import gavel.base.store.Data;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A text file saved by a spreadsheet, before it is known what separates its cells. */
record Sheet(Path file, String text) {
  static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** Blank, or what Markdown puts around and into a table. */
  private static final Pattern NO_CONTENT =
      Pattern.compile("\\h*(?:(?:```|~~~).*|[-:|][-:| ]{2,})?\\s*");

  private static final ByteSize LARGEST = ByteSize.megabytes(16);

  /** A row that is not blank, and the line on which it starts. */
  record Row(int line, List<String> cells) {
    /** Without the spaces around it; "" past the end of the row. */
    String cell(int column) {
      return asSaved(column).replace('\u00a0', ' ').strip();
    }

    String asSaved(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
  }

  static Sheet read(Path file) {
    return read(file, Data.of(file));
  }

  /** {@code file} only names it in messages. */
  static Sheet read(Path file, Data content) {
    try (InputStream in = content.inUtf8().open()) {
      byte[] bytes = in.readNBytes((int) LARGEST.bytes() + 1);
      if (bytes.length > LARGEST.bytes()) {
        throw new BadInputException(Place.of(file), "is larger than " + LARGEST);
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.indexOf(0) >= 0) {
        throw notText(file);
      }
      return new Sheet(file, text);
    } catch (CharacterCodingException e) {
      throw notText(file);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** At most {@code limit} rows. */
  List<Row> rows(char separator, int limit) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    List<Row> rows = new ArrayList<>();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          rows.size() < limit && records.hasNext();
          line = (int) parser.getCurrentLineNumber() + 1) {
        List<String> cells = records.next().toList();
        if (!cells.stream().allMatch(NO_CONTENT.asMatchPredicate())) {
          rows.add(new Row(line, cells));
        }
      }
      return rows;
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(place(line), "has a quote that is never closed");
    }
  }

  Place place(int line) {
    return new Place(file.toString(), line);
  }

  private static BadInputException notText(Path file) {
    return new BadInputException(
        Place.of(file), "is not UTF-8 text; in the spreadsheet, save it as \"CSV UTF-8\"");
  }
}

package gavel.base.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads one YAML document into {@link Node}s. */
public final class Yaml {
  private static final ByteSize LARGEST_FILE = ByteSize.megabytes(3);
  private static final int DEEPEST_NESTING = 50;

  private final String file;
  private final YAMLParser parser;
  private final Diagnostics diagnostics;

  private Yaml(String file, YAMLParser parser, Diagnostics diagnostics) {
    this.file = file;
    this.parser = parser;
    this.diagnostics = diagnostics;
  }

  /**
   * An empty file is an empty mapping. A repeated key goes to {@code diagnostics}.
   *
   * @throws BadInputException if the file cannot be read, or is not YAML
   */
  public static Node read(Path file, Diagnostics diagnostics) {
    return parse(file.toString(), textOf(file), diagnostics);
  }

  static String textOf(Path file) {
    try {
      if (Files.size(file) > LARGEST_FILE.bytes()) {
        throw new BadInputException(
            Place.of(file), "is larger than " + LARGEST_FILE + ", the limit for a YAML file");
      }
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** As {@link #read}, for text that is already in memory. */
  public static Node parse(String file, String text, Diagnostics diagnostics) {
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          new Place(file, 0), "is not UTF-8 text (UTF-16, most likely); save it as UTF-8");
    }
    suspectOddSpaces(file, text, diagnostics);
    try (YAMLParser parser = new YAMLFactory().createParser(text)) {
      return new Yaml(file, parser, diagnostics).document();
    } catch (JsonProcessingException e) {
      Diagnostic error = syntaxError(file, e);
      diagnostics.error(error.place(), error.message());
      throw new BadInputException(diagnostics.errors());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Text that is copied from a web page or a word processor has these, and they look like spaces.
   */
  private static void suspectOddSpaces(String file, String text, Diagnostics diagnostics) {
    int line = 1;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      line += next == '\n' ? 1 : 0;
      if (next > 0x7F && (Character.isSpaceChar(next) || next == '\u200B')) {
        diagnostics.suspect(
            new Place(file, line),
            String.format(
                "has a %s (U+%04X), which YAML does not take for a space; type a plain one",
                Character.getName(next).toLowerCase(Locale.ROOT), (int) next));
      }
    }
  }

  private static Diagnostic syntaxError(String file, JsonProcessingException e) {
    if (e.getCause() instanceof MarkedYAMLException marked) {
      String context =
          marked.getContextMark() == null
              ? ""
              : " ("
                  + marked.getContext()
                  + " from line "
                  + (marked.getContextMark().getLine() + 1)
                  + ")";
      return new Diagnostic(
          new Place(file, marked.getProblemMark().getLine() + 1),
          "not valid YAML: " + marked.getProblem() + context);
    }
    int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
    return new Diagnostic(new Place(file, line), "not valid YAML: " + e.getOriginalMessage());
  }

  private Node document() throws IOException {
    Node empty = new Node.Mapping(new Place(file, 1), List.of());
    if (parser.nextToken() == null) {
      return empty;
    }
    Node root = node(0);
    if (parser.nextToken() != null && !isBlank(node(0))) {
      diagnostics.error(here(), "a second YAML document follows the first; remove the '---'");
    }
    return isBlank(root) ? empty : root;
  }

  private static boolean isBlank(Node node) {
    return node instanceof Node.Scalar scalar && scalar.text().isEmpty();
  }

  private Node node(int depth) throws IOException {
    Place place = here();
    if (depth > DEEPEST_NESTING) {
      throw new BadInputException(place, "is nested more than " + DEEPEST_NESTING + " deep");
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      return mapping(place, depth);
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(depth + 1));
      }
      return new Node.Sequence(place, items);
    }
    if (parser.isCurrentAlias()) {
      diagnostics.error(
          place,
          "'*"
              + parser.getText()
              + "' is a YAML alias, which is not supported; quote it if it is text");
    }
    return new Node.Scalar(place, parser.getText());
  }

  private Node mapping(Place place, int depth) throws IOException {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      Place keyPlace = here();
      String key = parser.currentName();
      parser.nextToken();
      Node.Entry first = entries.putIfAbsent(key, new Node.Entry(keyPlace, key, node(depth + 1)));
      if (first != null) {
        diagnostics.error(
            keyPlace, "repeated key '" + key + "'; it is already on line " + first.place().line());
      }
    }
    return new Node.Mapping(place, List.copyOf(entries.values()));
  }

  private Place here() {
    return new Place(file, parser.currentTokenLocation().getLineNr());
  }
}

package gavel.base.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Reads one YAML document into {@link Node}s. */
public final class Yaml {
  private static final ByteSize LARGEST_FILE = ByteSize.megabytes(3);
  private static final int DEEPEST_NESTING = 50;

  private final String file;
  private final Parser parser;
  private final Diagnostics diagnostics;

  private Yaml(String file, Parser parser, Diagnostics diagnostics) {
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
    try {
      Parser parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
      return new Yaml(file, parser, diagnostics).document();
    } catch (YAMLException e) {
      Diagnostic error = syntaxError(file, text, e);
      diagnostics.error(error.place(), error.message());
      throw new BadInputException(diagnostics.errors());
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

  static Diagnostic syntaxError(String file, String text, YAMLException e) {
    if (e instanceof MarkedYAMLException marked) {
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
    if (e instanceof ReaderException odd) {
      String before = text.substring(0, text.indexOf(odd.getCodePoint()) + 1);
      return new Diagnostic(
          new Place(file, (int) before.lines().count()),
          "not valid YAML: special characters are not allowed, and here is U+%04X"
              .formatted(odd.getCodePoint()));
    }
    return new Diagnostic(new Place(file, 0), "not valid YAML: " + e.getMessage());
  }

  private Node document() {
    Node empty = new Node.Mapping(new Place(file, 1), List.of());
    takes(Event.ID.StreamStart);
    if (!takes(Event.ID.DocumentStart)) {
      return empty;
    }
    Node root = node(0);
    takes(Event.ID.DocumentEnd);
    if (takes(Event.ID.DocumentStart)) {
      Node second = node(0);
      if (!isBlank(second)) {
        diagnostics.error(
            second.place(), "a second YAML document follows the first; remove the '---'");
      }
    }
    return isBlank(root) ? empty : root;
  }

  private static boolean isBlank(Node node) {
    return node instanceof Node.Scalar scalar && scalar.text().isEmpty();
  }

  private Node node(int depth) {
    Place place = here();
    if (depth > DEEPEST_NESTING) {
      throw new BadInputException(place, "is nested more than " + DEEPEST_NESTING + " deep");
    }
    if (takes(Event.ID.MappingStart)) {
      return mapping(place, depth);
    }
    if (takes(Event.ID.SequenceStart)) {
      List<Node> items = new ArrayList<>();
      while (!takes(Event.ID.SequenceEnd)) {
        items.add(node(depth + 1));
      }
      return new Node.Sequence(place, items);
    }
    Event event = parser.getEvent();
    if (event instanceof AliasEvent alias) {
      diagnostics.error(
          place,
          "'*%s' is a YAML alias, which is not supported; quote it if it is text"
              .formatted(alias.getAnchor()));
      return new Node.Scalar(place, alias.getAnchor());
    }
    return new Node.Scalar(place, ((ScalarEvent) event).getValue());
  }

  private Node mapping(Place place, int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    while (!takes(Event.ID.MappingEnd)) {
      Place keyPlace = here();
      if (!(node(depth + 1) instanceof Node.Scalar key)) {
        diagnostics.error(keyPlace, "not valid YAML: a key must be text, not a list or a mapping");
        throw new BadInputException(diagnostics.errors());
      }
      Node.Entry first =
          entries.putIfAbsent(key.text(), new Node.Entry(keyPlace, key.text(), node(depth + 1)));
      if (first != null) {
        diagnostics.error(
            keyPlace,
            "repeated key '" + key.text() + "'; it is already on line " + first.place().line());
      }
    }
    return new Node.Mapping(place, List.copyOf(entries.values()));
  }

  /** Passes over the next event, if it is of this kind. */
  private boolean takes(Event.ID kind) {
    return parser.checkEvent(kind) && parser.getEvent() != null;
  }

  /** The line of the next event. */
  private Place here() {
    return new Place(file, parser.peekEvent().getStartMark().getLine() + 1);
  }
}

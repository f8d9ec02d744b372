package gavel.problem.format.polygon;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.yaml.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** An element of an XML file, with its line. */
record XmlElement(
    Place place,
    String name,
    Map<String, String> attributes,
    StringBuilder text,
    List<XmlElement> children) {
  private static final ByteSize LARGEST = ByteSize.megabytes(8);

  /** A document type is refused, so no entity can lead outside the file. */
  static XmlElement read(Path file) {
    Builder builder = new Builder(file);
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > LARGEST.bytes()) {
        throw new BadInputException(
            Place.of(file), "is larger than " + LARGEST + ", the limit for an XML file");
      }
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(in, builder);
      return builder.open.element().children().get(0);
    } catch (SAXParseException e) {
      throw new BadInputException(
          new Place(file.toString(), Math.max(0, e.getLineNumber())),
          "not valid XML: " + e.getMessage());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    } catch (ParserConfigurationException | SAXException e) {
      throw new JudgeException("cannot set up the JDK's XML parser", e);
    }
  }

  /** The elements at a path such as "assets/solutions/solution". */
  List<XmlElement> all(String path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : path.split("/", -1)) {
      found =
          found
              .flatMap(element -> element.children.stream())
              .filter(child -> child.name.equals(step));
    }
    return found.toList();
  }

  Optional<XmlElement> first(String path) {
    return all(path).stream().findFirst();
  }

  /** The value of an attribute, or "" if it is absent. */
  String attribute(String key) {
    return attributes.getOrDefault(key, "").strip();
  }

  /** The text of a child that must be there. */
  Node.Scalar value(String child) {
    return first(child)
        .map(found -> new Node.Scalar(found.place, found.text.toString().strip()))
        .orElseThrow(() -> new BadInputException(place, "<" + name + "> has no <" + child + ">"));
  }

  private static final class Builder extends DefaultHandler {
    private final Path file;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    Builder(Path file) {
      this.file = file;
      open.push(element("", Map.of()));
    }

    private XmlElement element(String name, Map<String, String> attributes) {
      return new XmlElement(
          new Place(file.toString(), locator.getLineNumber()),
          name,
          attributes,
          new StringBuilder(),
          new ArrayList<>());
    }

    @Override
    public void setDocumentLocator(Locator given) {
      locator = given;
    }

    @Override
    public void startElement(String space, String local, String name, Attributes given) {
      XmlElement element =
          element(
              name,
              IntStream.range(0, given.getLength())
                  .boxed()
                  .collect(Collectors.toMap(given::getQName, i -> given.getValue(i))));
      open.element().children().add(element);
      open.push(element);
    }

    @Override
    public void characters(char[] text, int start, int length) {
      open.element().text().append(text, start, length);
    }

    @Override
    public void endElement(String space, String local, String name) {
      open.pop();
    }
  }
}

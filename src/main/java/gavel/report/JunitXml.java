package gavel.report;

import gavel.base.JudgeException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the dialect of JUnit XML that GitLab and Jenkins both read. */
public final class JunitXml {
  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(String name, List<JunitSuite> suites) {
    StringWriter text = new StringWriter();
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .document(name, suites);
    } catch (XMLStreamException e) {
      throw new JudgeException("cannot make the JUnit report", e);
    }
    return text + "\n";
  }

  private void document(String name, List<JunitSuite> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuites");
    totals(Words.line(name), suites.stream().flatMap(suite -> suite.cases().stream()).toList());
    for (JunitSuite suite : suites) {
      open(1, "testsuite");
      totals(suite.name(), suite.cases());
      properties(suite.properties());
      for (JunitSuite.Case test : suite.cases()) {
        testCase(test);
      }
      close(1);
    }
    close(0);
    xml.close();
  }

  private void totals(String name, List<JunitSuite.Case> cases) throws XMLStreamException {
    List<String> elements =
        cases.stream().flatMap(test -> test.finding().stream()).map(JunitXml::element).toList();
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", Integer.toString(Collections.frequency(elements, "failure")));
    xml.writeAttribute("errors", Integer.toString(Collections.frequency(elements, "error")));
    xml.writeAttribute("skipped", Integer.toString(Collections.frequency(elements, "skipped")));
    time(cases.stream().map(JunitSuite.Case::time).reduce(Duration.ZERO, Duration::plus));
  }

  private void properties(List<JunitSuite.Property> properties) throws XMLStreamException {
    if (properties.isEmpty()) {
      return;
    }
    open(2, "properties");
    for (JunitSuite.Property property : properties) {
      indent(3);
      xml.writeEmptyElement("property");
      xml.writeAttribute("name", property.name());
      xml.writeAttribute("value", property.value());
    }
    close(2);
  }

  private void testCase(JunitSuite.Case test) throws XMLStreamException {
    open(2, "testcase");
    xml.writeAttribute("classname", test.classname());
    xml.writeAttribute("name", test.name());
    time(test.time());
    if (test.finding().isEmpty()) {
      xml.writeEndElement();
      return;
    }
    Finding finding = test.finding().get();
    open(3, element(finding));
    xml.writeAttribute("message", finding.title() + "; " + finding.summary());
    xml.writeCharacters(FindingText.PLAIN.of(finding));
    xml.writeEndElement();
    close(2);
  }

  private static String element(Finding finding) {
    return switch (finding.kind()) {
      case FAILED -> "failure";
      case JUDGE_ERROR -> "error";
      case ADVICE -> "skipped";
      case PASSED -> throw new IllegalArgumentException("a case that passed has no finding");
    };
  }

  private void time(Duration time) throws XMLStreamException {
    xml.writeAttribute("time", BigDecimal.valueOf(time.toMillis(), 3).toPlainString());
  }

  private void open(int depth, String element) throws XMLStreamException {
    indent(depth);
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    indent(depth);
    xml.writeEndElement();
  }

  private void indent(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
  }
}

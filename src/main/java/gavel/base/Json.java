package gavel.base;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes JSON by streaming, which starts far sooner than data binding. */
public final class Json {
  /** The value of the "format" field in every result. */
  public static final int FORMAT = 1;

  /** Writes the fields of an object. */
  @FunctionalInterface
  public interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private Json() {}

  /** An object that starts with its "format" field. */
  public static String result(Fields fields) {
    return object(
        json -> {
          json.writeNumberField("format", FORMAT);
          fields.writeTo(json);
        });
  }

  /** One object on one line, in ASCII, so that no text inside can act on a terminal or a CI log. */
  public static String object(Fields fields) {
    StringWriter text = new StringWriter();
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();
    try (JsonGenerator json = factory.createGenerator(text)) {
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return SafeText.CI_COMMAND.matcher(text.toString()).replaceAll("$1\\\\u005B");
  }

  public static void writeTexts(JsonGenerator json, String name, List<String> texts)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }
}

package gavel.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.run.sandbox.LimitKind;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.lang3.StringUtils;

/** Values as both protocols write them. */
final class Texts {
  private Texts() {}

  /** Empty if they are not UTF-8. */
  static Optional<String> ofUtf8(byte[] bytes) {
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  /** Line breaks are skipped, and padding may be left out. Empty if it is not base64. */
  static Optional<byte[]> fromBase64(String text) {
    try {
      return Optional.of(Base64.getDecoder().decode(StringUtils.deleteWhitespace(text)));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A JSON number, or one in quotes. */
  static OptionalDouble number(JsonNode value) {
    String text = value.asText().strip();
    return text.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?")
        ? OptionalDouble.of(Double.parseDouble(text))
        : OptionalDouble.empty();
  }

  static Duration seconds(double count) {
    return Duration.ofMillis((long) Math.ceil(count * 1000));
  }

  static String exceeded(LimitKind limit) {
    return switch (limit) {
      case CPU_TIME -> "Time limit exceeded";
      case WALL_TIME -> "Time limit exceeded (wall clock)";
      case MEMORY -> "Memory limit exceeded";
      case OUTPUT -> "Output limit exceeded";
      case SCRATCH -> "File size limit exceeded";
      case TASKS -> "Too many processes or threads";
    };
  }

  /**
   * Why a compiler may not have these options. Its leak check would fail every program, and no
   * check would pass a leak.
   */
  static Optional<String> refusalOf(String options) {
    return Optional.of(
            "-fsanitize=address and leak are not supported, as their leak check cannot run in the sandbox")
        .filter(any -> options.matches("(?s).*-fsanitize=[\\w,-]*(address|leak).*"));
  }
}

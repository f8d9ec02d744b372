package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every page shows around its content. */
public record Frame(String course, Optional<Caller> caller) {
  public boolean isStaff() {
    return caller.filter(Caller::isStaff).isPresent();
  }

  public String formKey() {
    return caller.map(Caller::formKey).orElse("");
  }

  /** An address on this site. A part may hold any text. */
  public static String path(Object... parts) {
    return Stream.of(parts)
        .map(part -> URLEncoder.encode(part.toString(), UTF_8).replace("+", "%20"))
        .collect(Collectors.joining("/", "/", ""));
  }
}

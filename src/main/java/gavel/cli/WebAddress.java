package gavel.cli;

import gavel.base.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;

/** Reads the address of a server. */
final class WebAddress {
  private WebAddress() {}

  /** {@code source} is the option or the variable that gave it. */
  static URI of(String source, String typed) {
    try {
      URI address = new URI(typed.strip());
      if (address.getHost() != null
          && String.valueOf(address.getScheme()).matches("https?")
          && address.getUserInfo() == null) {
        return address;
      }
    } catch (URISyntaxException e) {
      // The message below says what is expected.
    }
    throw new BadInputException(
        source + " needs an address such as https://judge.example.edu, not '" + typed + "'");
  }

  /** For gavel's own server, which has a host to itself. */
  static URI ofASite(String source, String typed) {
    URI address = of(source, typed);
    if (!address.getRawPath().matches("/?")
        || address.getRawQuery() != null
        || address.getRawFragment() != null) {
      throw new BadInputException(
          source
              + " needs only the start of an address, such as "
              + address.getScheme()
              + "://"
              + address.getRawAuthority());
    }
    return URI.create(address.getScheme() + "://" + address.getRawAuthority());
  }
}

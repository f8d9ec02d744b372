package gavel.server.api;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the operator chose for the APIs of other judges.
 *
 * @param callbacks the sites, each a scheme with a host and a port, to which results may be sent
 */
public record ApiSettings(Set<Protocol> protocols, Optional<String> key, List<URI> callbacks) {
  public static final ApiSettings OFF = new ApiSettings(Set.of(), Optional.empty(), List.of());

  /** A judge for which gavel stands in. */
  public enum Protocol {
    JUDGE0,
    JOBE
  }

  boolean mayCallBack(String address) {
    try {
      URI asked = new URI(address);
      return asked.getUserInfo() == null
          && callbacks.stream().anyMatch(site -> siteOf(site).equalsIgnoreCase(siteOf(asked)));
    } catch (URISyntaxException e) {
      return false;
    }
  }

  private static String siteOf(URI address) {
    int usualPort = "https".equals(address.getScheme()) ? 443 : 80;
    return address.getScheme()
        + "://"
        + address.getHost()
        + ":"
        + (address.getPort() < 0 ? usualPort : address.getPort());
  }
}

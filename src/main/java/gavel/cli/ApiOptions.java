package gavel.cli;

import gavel.base.BadInputException;
import gavel.server.api.ApiSettings;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import picocli.CommandLine.Option;

/** The options with which a server stands in for other judges. */
final class ApiOptions {
  private static final String KEY = "GAVEL_API_KEY";

  @Option(
      names = "--api",
      paramLabel = "NAME",
      description = "Also answer as judge0 or jobe does. Their key is in " + KEY + ". Repeatable.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--callback-to",
      paramLabel = "URL",
      description = "A site to which Judge0's clients may have results sent. Repeatable.")
  private List<String> callbacks = new ArrayList<>();

  /** {@code isProxied} says that users reach the server at another address than its own. */
  ApiSettings settings(Console console, String host, boolean isProxied) {
    Set<ApiSettings.Protocol> protocols =
        names.stream().map(ApiOptions::protocol).collect(Collectors.toSet());
    Optional<String> key =
        console.variable(KEY).map(String::strip).filter(typed -> !typed.isEmpty());
    if (!protocols.isEmpty() && key.isEmpty() && (isProxied || !isLoopback(host))) {
      throw new BadInputException(
          "with "
              + (isProxied ? "--url" : "--host " + host)
              + ", others could run code through --api; put a secret key in "
              + KEY);
    }
    if (!callbacks.isEmpty() && !protocols.contains(ApiSettings.Protocol.JUDGE0)) {
      throw new BadInputException("--callback-to needs --api judge0");
    }
    return new ApiSettings(
        protocols,
        key,
        callbacks.stream().map(typed -> WebAddress.ofASite("--callback-to", typed)).toList());
  }

  private static ApiSettings.Protocol protocol(String name) {
    return Optional.ofNullable(EnumUtils.getEnumIgnoreCase(ApiSettings.Protocol.class, name))
        .orElseThrow(() -> new BadInputException("--api needs judge0 or jobe, not '" + name + "'"));
  }

  private static boolean isLoopback(String host) {
    try {
      return !host.isEmpty()
          && Stream.of(InetAddress.getAllByName(host)).allMatch(InetAddress::isLoopbackAddress);
    } catch (UnknownHostException e) {
      return false;
    }
  }
}

package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Diagnostic;
import gavel.base.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.maven.settings.Mirror;
import org.apache.maven.settings.Profile;
import org.apache.maven.settings.Repository;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.building.DefaultSettingsBuilderFactory;
import org.apache.maven.settings.building.DefaultSettingsBuildingRequest;
import org.apache.maven.settings.building.SettingsBuildingException;
import org.apache.maven.settings.building.SettingsProblem;
import org.apache.maven.settings.crypto.DefaultSettingsDecrypter;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecryptionResult;
import org.eclipse.aether.RepositorySystemSession.SessionBuilder;
import org.eclipse.aether.repository.Authentication;
import org.eclipse.aether.repository.Proxy;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.util.repository.AuthenticationBuilder;
import org.eclipse.aether.util.repository.DefaultAuthenticationSelector;
import org.eclipse.aether.util.repository.DefaultMirrorSelector;
import org.eclipse.aether.util.repository.DefaultProxySelector;
import org.sonatype.plexus.components.cipher.DefaultPlexusCipher;
import org.sonatype.plexus.components.sec.dispatcher.DefaultSecDispatcher;

/** The user's ~/.m2/settings.xml. */
final class MavenSettings {
  private final Path folder;
  private final Settings settings;

  MavenSettings(Map<String, String> environment) {
    String home =
        StringUtils.defaultIfEmpty(environment.get("HOME"), System.getProperty("user.home"));
    folder = Path.of(home, ".m2").toAbsolutePath();
    Properties properties = new Properties();
    properties.putAll(System.getProperties());
    properties.setProperty("user.home", home);
    environment.forEach((name, value) -> properties.setProperty("env." + name, value));
    Path file = folder.resolve("settings.xml");
    try {
      settings =
          new DefaultSettingsBuilderFactory()
              .newInstance()
              .build(
                  new DefaultSettingsBuildingRequest()
                      .setUserSettingsFile(file.toFile())
                      .setSystemProperties(properties))
              .getEffectiveSettings();
    } catch (SettingsBuildingException e) {
      throw new BadInputException(
          e.getProblems().stream()
              .filter(problem -> problem.getSeverity() != SettingsProblem.Severity.WARNING)
              .map(
                  problem ->
                      new Diagnostic(
                          new Place(file.toString(), Math.max(0, problem.getLineNumber())),
                          MavenMessages.plain(problem.getMessage())))
              .toList());
    }
  }

  Path localRepository() {
    return StringUtils.isBlank(settings.getLocalRepository())
        ? folder.resolve("repository")
        : Path.of(settings.getLocalRepository()).toAbsolutePath();
  }

  List<String> activeProfileIds() {
    return settings.getActiveProfiles();
  }

  Properties properties() {
    Properties properties = new Properties();
    activeProfiles().forEach(profile -> properties.putAll(profile.getProperties()));
    return properties;
  }

  List<RemoteRepository> repositories() {
    return activeProfiles()
        .flatMap(profile -> profile.getRepositories().stream())
        .map(MavenSettings::remote)
        .toList();
  }

  void configure(SessionBuilder session) {
    DefaultMirrorSelector mirrors = new DefaultMirrorSelector();
    for (Mirror mirror : settings.getMirrors()) {
      mirrors.add(
          mirror.getId(),
          mirror.getUrl(),
          mirror.getLayout(),
          false,
          mirror.isBlocked(),
          mirror.getMirrorOf(),
          mirror.getMirrorOfLayouts());
    }
    // Maven's own installation blocks these, because a jar that comes by plain HTTP can be swapped.
    mirrors.add(
        "maven-default-http-blocker",
        "http://blocked.invalid/",
        "default",
        false,
        true,
        "external:http:*",
        null);

    String masterPassword = folder.resolve("settings-security.xml").toString();
    SettingsDecryptionResult decrypted =
        new DefaultSettingsDecrypter(
                new DefaultSecDispatcher(new DefaultPlexusCipher(), Map.of(), masterPassword))
            .decrypt(new DefaultSettingsDecryptionRequest(settings));
    DefaultProxySelector proxies = new DefaultProxySelector();
    decrypted.getProxies().stream()
        .filter(proxy -> proxy.isActive())
        .forEach(
            proxy ->
                proxies.add(
                    new Proxy(
                        proxy.getProtocol(),
                        proxy.getHost(),
                        proxy.getPort(),
                        login(proxy.getUsername(), proxy.getPassword())),
                    proxy.getNonProxyHosts()));
    DefaultAuthenticationSelector logins = new DefaultAuthenticationSelector();
    for (Server server : decrypted.getServers()) {
      logins.add(server.getId(), login(server.getUsername(), server.getPassword()));
    }
    session
        .setOffline(settings.isOffline())
        .withLocalRepositoryBaseDirectories(localRepository())
        .setMirrorSelector(mirrors)
        .setProxySelector(proxies)
        .setAuthenticationSelector(logins);
  }

  private Stream<Profile> activeProfiles() {
    return settings.getProfiles().stream()
        .filter(
            profile ->
                activeProfileIds().contains(profile.getId())
                    || (profile.getActivation() != null
                        && profile.getActivation().isActiveByDefault()));
  }

  private static RemoteRepository remote(Repository repository) {
    return new RemoteRepository.Builder(
            repository.getId(), repository.getLayout(), repository.getUrl())
        .build();
  }

  private static Authentication login(String user, String password) {
    return new AuthenticationBuilder().addUsername(user).addPassword(password).build();
  }
}

package gavel.guest;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/**
 * Runs Checkstyle on one submission after another. It never runs their code. Checkstyle's licence
 * keeps it out of gavel's build, so it is called by reflection.
 */
public final class CheckstyleMain {
  private static final String PACKAGE = "com.puppycrawl.tools.checkstyle.";

  /** The modules of a built-in style through which a student could turn its rules off. */
  private static final Set<String> SUPPRESSORS =
      Set.of(
          "BeforeExecutionExclusionFileFilter",
          "SuppressWarningsFilter",
          "SuppressWithNearbyCommentFilter",
          "SuppressWithNearbyTextFilter",
          "SuppressionCommentFilter",
          "SuppressionFilter",
          "SuppressionXpathFilter");

  private final Object configuration;
  private final List<StyleReport.Finding> findings = new ArrayList<>();

  private CheckstyleMain(String location, boolean isBuiltIn) throws ReflectiveOperationException {
    Properties variables = new Properties();
    variables.setProperty("config_loc", ".");
    variables.setProperty("samedir", ".");
    Class<?> options = type("ConfigurationLoader$IgnoredModulesOptions");
    configuration =
        type("ConfigurationLoader")
            .getMethod("loadConfiguration", String.class, type("PropertyResolver"), options)
            .invoke(
                null,
                location,
                type("PropertiesExpander").getConstructor(Properties.class).newInstance(variables),
                options.getField("OMIT").get(null));
    if (isBuiltIn) {
      removeSuppressors(configuration);
    }
  }

  /**
   * Reads the configuration's name and its files, of which a built-in one has none, and writes one
   * byte. Then it answers each set of sources with the configuration's fault, or else with "" and a
   * {@link StyleReport} for each source.
   */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    DataInputStream requests = Wire.requests();
    DataOutputStream replies = Wire.replies();
    System.setOut(System.err);
    String location = Wire.readText(requests);
    boolean isBuiltIn = write(Wire.readFiles(requests), Path.of("")).isEmpty();
    replies.write(1);
    replies.flush();
    CheckstyleMain server = null;
    for (int number = 1; requests.read() >= 0; number++) {
      // A configuration may keep a cache by path, so no path is used twice.
      Path folder = Path.of("sources-" + number).toAbsolutePath();
      List<Path> sources = write(Wire.readFiles(requests), folder);
      try {
        server = server == null ? new CheckstyleMain(location, isBuiltIn) : server;
        List<StyleReport> reports = server.check(sources);
        Wire.writeText(replies, "");
        for (StyleReport report : reports) {
          report.writeTo(replies);
        }
      } catch (InvocationTargetException fault) {
        Wire.writeText(replies, String.join(": ", messagesOf(fault)));
      }
      replies.flush();
      for (Path source : sources) {
        Files.deleteIfExists(source);
      }
    }
  }

  private static List<Path> write(Map<String, byte[]> files, Path folder) throws IOException {
    List<Path> written = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey()).toAbsolutePath();
      Files.createDirectories(requireNonNull(path.getParent()));
      written.add(Files.write(path, file.getValue()));
    }
    return written;
  }

  private static void removeSuppressors(Object module) throws ReflectiveOperationException {
    for (Object child : (Object[]) call(module, "getChildren")) {
      if (SUPPRESSORS.contains((String) call(child, "getName"))) {
        call(module, "removeChild", type("api.Configuration"), child);
      } else {
        removeSuppressors(child);
      }
    }
  }

  /** Checks keep state from file to file, so each submission gets new ones. */
  private List<StyleReport> check(List<Path> sources) throws ReflectiveOperationException {
    Object checker = type("Checker").getConstructor().newInstance();
    ClassLoader loader = CheckstyleMain.class.getClassLoader();
    call(checker, "setModuleClassLoader", ClassLoader.class, loader);
    call(checker, "configure", type("api.Configuration"), configuration);
    // Otherwise a file that cannot be parsed would be a single finding.
    call(checker, "setHaltOnException", boolean.class, true);
    Class<?> listener = type("api.AuditListener");
    InvocationHandler events =
        (proxy, method, arguments) -> {
          if (method.getName().equals("addError")) {
            note(arguments[0]);
          }
          return null;
        };
    call(
        checker,
        "addListener",
        listener,
        Proxy.newProxyInstance(loader, new Class<?>[] {listener}, events));
    List<StyleReport> reports = new ArrayList<>();
    for (Path source : sources) {
      reports.add(report(checker, source));
    }
    call(checker, "destroy");
    return reports;
  }

  private StyleReport report(Object checker, Path source) throws ReflectiveOperationException {
    findings.clear();
    try {
      call(checker, "process", List.class, List.of(source.toFile()));
      return new StyleReport(List.copyOf(findings), "", false);
    } catch (InvocationTargetException failure) {
      List<String> messages = messagesOf(failure);
      messages.removeIf(message -> message.contains(source.toString()));
      return new StyleReport(
          List.of(),
          messages.isEmpty() ? "it gives no reason" : messages.get(0),
          messagesOf(failure).stream().anyMatch(text -> text.contains("while parsing file")));
    }
  }

  private void note(Object event) throws ReflectiveOperationException {
    if (!call(event, "getSeverityLevel").toString().equalsIgnoreCase("ignore")) {
      findings.add(
          new StyleReport.Finding(
              (int) call(event, "getLine"),
              (int) call(event, "getColumn"),
              ((String) call(event, "getSourceName")).replaceAll(".*\\.|Check$", ""),
              (String) call(event, "getMessage")));
    }
  }

  /** Those of its causes, without any that an earlier one quotes. */
  private static List<String> messagesOf(InvocationTargetException failure) {
    List<String> messages = new ArrayList<>();
    for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
      String message = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
      if (messages.stream().noneMatch(earlier -> earlier.contains(message))) {
        messages.add(message);
      }
    }
    return messages;
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(PACKAGE + name);
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  private static void call(Object target, String method, Class<?> parameter, Object argument)
      throws ReflectiveOperationException {
    target.getClass().getMethod(method, parameter).invoke(target, argument);
  }
}

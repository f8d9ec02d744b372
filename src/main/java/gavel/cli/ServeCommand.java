package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.judge.Grader;
import gavel.problem.Problem;
import gavel.report.Words;
import gavel.server.Server;
import gavel.server.api.ApiSettings;
import gavel.server.course.CourseFiles;
import gavel.server.web.ApiRoutes;
import gavel.server.web.OpenId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "serve",
    description = {"Run an online judge for a course.", "With --jobs 0, only other workers grade."},
    sortOptions = false)
final class ServeCommand extends Subcommand {
  private static final int LARGEST_PORT = 65_535;
  private static final String SECRET = "GAVEL_OIDC_SECRET";

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "COURSE",
      description =
          "A folder with roster.csv, problems/ and a YAML file for each assignment (default: the bundled problems).")
  private @Nullable Path course;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on (default: 8080).")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: 127.0.0.1).")
  private String host = "127.0.0.1";

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The address at which users reach it, as through a proxy.")
  private @Nullable String url;

  @Mixin private DataOptions data;

  @Option(
      names = "--oidc-issuer",
      paramLabel = "URL",
      description =
          "The school's OpenID Connect provider. The client's secret is in " + SECRET + ".")
  private @Nullable String issuer;

  @Option(
      names = "--oidc-client",
      paramLabel = "ID",
      description = "This server's client id at that provider.")
  private @Nullable String client;

  @Option(
      names = "--oidc-claim",
      paramLabel = "NAME",
      description = "The claim to look up on the roster (default: email).")
  private String claim = "email";

  @Mixin private ApiOptions apis;

  @Override
  int fewestJobs() {
    return 0;
  }

  @Override
  int run(Grader grader) throws IOException {
    Ranges.require("--port", port, 0, LARGEST_PORT);
    var publicUrl = Optional.ofNullable(url).map(typed -> WebAddress.ofASite("--url", typed));
    Optional<OpenId.Settings> openId = openId();
    ApiSettings apiSettings = apis.settings(console(), host, publicUrl.isPresent());
    Path folder = course == null ? Path.of("") : course;
    CourseFiles files =
        course == null
            ? bundled(grader, data.folder(folder))
            : CourseFiles.at(folder, data.folder(folder));
    int jobs = common.runsNothing() ? 0 : grader.machine().cores().jobs();
    Server.Settings settings =
        new Server.Settings(
            files,
            data.address(folder, console()),
            host,
            port,
            publicUrl,
            jobs,
            openId,
            apiSettings);
    try (Server server = new Server(grader, settings, Clock.systemUTC(), console()::notice)) {
      announce(server, files);
      apiSettings.protocols().stream()
          .sorted()
          .forEach(
              protocol ->
                  console()
                      .notice(
                          protocol == ApiSettings.Protocol.JUDGE0
                              ? "Judge0's API is at " + server.url() + ApiRoutes.JUDGE0
                              : "Jobe's API is at " + server.url() + ApiRoutes.JOBE));
      return Service.runUntilStopped(server::close);
    }
  }

  private static CourseFiles bundled(Grader grader, Path data) throws IOException {
    Path folder = grader.machine().scratch().newFolder("course");
    List<Problem> problems = grader.catalog(folder).list().problems();
    return CourseFiles.offering(problems, folder, data);
  }

  private Optional<OpenId.Settings> openId() {
    if (issuer == null && client == null) {
      return Optional.empty();
    }
    Optional<String> secret = console().variable(SECRET);
    if (issuer == null || client == null || secret.isEmpty()) {
      throw new BadInputException(
          "OpenID Connect needs --oidc-issuer, --oidc-client, and the client's secret in "
              + SECRET);
    }
    return Optional.of(
        new OpenId.Settings(WebAddress.of("--oidc-issuer", issuer), client, secret.get(), claim));
  }

  /** A service's output goes to a log, where a link does not belong once staff have their own. */
  private void announce(Server server, CourseFiles files) {
    Optional<String> link =
        Optional.of(server)
            .filter(any -> console().outIsTerminal() || !server.hasInvitedStaff())
            .map(Server::staffLink);
    console()
        .out()
        .println(
            common.json()
                ? Json.result(
                    json -> {
                      json.writeStringField("url", server.url().toString());
                      json.writeStringField("link", link.orElse(null));
                    })
                : Words.line(files.name())
                    + " is at "
                    + server.url()
                    + "; Ctrl-C ends it"
                    + link.map(
                            address ->
                                "\nStaff sign in with this link, which works once:\n  " + address)
                        .orElse(""));
  }
}

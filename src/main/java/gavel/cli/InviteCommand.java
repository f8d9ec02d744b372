package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.judge.Grader;
import gavel.report.classroom.Csv;
import gavel.server.Invitations;
import gavel.server.course.CourseFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "invite",
    description = "Make a link to sign in and a token for each user of a course's server.",
    sortOptions = false)
final class InviteCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "COURSE", description = "The course's folder.")
  private Path course;

  @Parameters(
      index = "1..*",
      paramLabel = "USER",
      description = "A name, id or address (default: the whole roster).")
  private List<String> users = List.of();

  @Option(names = "--staff", description = "Make them staff. They need not be on the roster.")
  private boolean staff;

  @Option(
      names = "--revoke",
      description = "Instead, end their links, tokens and sessions, and their place on the staff.")
  private boolean revoke;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The server's address (default: the one with which it last started).")
  private @Nullable String url;

  @Mixin private DataOptions data;

  @Override
  int run(Grader grader) throws IOException {
    if ((staff || revoke) && users.isEmpty()) {
      throw new BadInputException(
          (revoke ? "--revoke" : "--staff") + " needs the names of the users");
    }
    Optional<URI> server =
        Optional.ofNullable(url).map(typed -> WebAddress.ofASite("--url", typed));
    CourseFiles files = CourseFiles.at(course, data.folder(course));
    try (Invitations invitations =
        new Invitations(files.roster(), data.address(course, console()))) {
      if (revoke) {
        console().notice("revoked the access of " + String.join(", ", invitations.revoke(users)));
      } else {
        if (server.isEmpty() && invitations.url().isEmpty()) {
          console()
              .notice(
                  "the server has not run yet, so the links are for its usual address; --url names another");
        }
        print(invitations.invite(users, staff, server));
      }
    }
    return ExitCode.OK;
  }

  private void print(List<Invitations.Invitation> all) throws IOException {
    if (common.json()) {
      console()
          .out()
          .println(
              Json.result(
                  json -> {
                    json.writeArrayFieldStart("users");
                    for (Invitations.Invitation one : all) {
                      json.writeStartObject();
                      json.writeStringField("user", one.user());
                      json.writeStringField("token", one.token());
                      json.writeStringField("link", one.link());
                      json.writeEndObject();
                    }
                    json.writeEndArray();
                  }));
      return;
    }
    console().out().println("user,token,link");
    for (Invitations.Invitation one : all) {
      console()
          .out()
          .println(CSVFormat.DEFAULT.format(Csv.asText(one.user()), one.token(), one.link()));
    }
  }
}

package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.Strings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What scripts and stored data rely on. The fixtures' README says what each file holds. */
class ReleasedContractIT {
  private static final Path RELEASED =
      Path.of("src/test/resources/released/format-1").toAbsolutePath();
  private static final Path COURSE = RELEASED.resolve("course");

  @TempDir Path folder;

  static List<String> flags() throws IOException {
    return Files.readAllLines(RELEASED.resolve("flags.txt"));
  }

  static Stream<Arguments> json() throws IOException {
    return Files.readAllLines(RELEASED.resolve("json.txt")).stream()
        .map(line -> Arguments.of((Object[]) line.split(" \\| ", -1)));
  }

  static Stream<Arguments> shapes() throws IOException {
    return Files.readAllLines(RELEASED.resolve("shapes/digests.txt")).stream()
        .map(line -> Arguments.of((Object[]) line.split(" ", -1)));
  }

  @ParameterizedTest
  @MethodSource("flags")
  void aCommandKeepsItsOptions(String line) {
    List<String> released = List.of(line.split(" ", -1));
    CommandLine root =
        GavelCommand.commandLine(
            new Console(
                InputStream.nullInputStream(), System.out, System.err, Map.of(), false, false));
    CommandLine command =
        line.startsWith("gavel ") ? root : root.getSubcommands().get(released.get(0));

    Stream<String> options =
        command.getCommandSpec().options().stream()
            .flatMap(
                option ->
                    Stream.of(option.names())
                        .map(name -> name + (option.arity().max() > 0 ? "=" : "")));

    assertThat(options).containsAll(released.subList(1, released.size()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("json")
  @Tag("slow")
  void aCommandKeepsItsExitCodeAndJsonFields(String command, int exitCode, String fields)
      throws IOException {
    Tools.require("python3");
    Bench.requireLandlock();
    Object[] arguments =
        Stream.of((command + " --format json").split(" ", -1)).map(this::located).toArray();
    boolean needsFolderOrJar = command.equals("check") || command.startsWith("gradescope");

    Cli.Result result =
        needsFolderOrJar
            ? new Shell(COURSE).gavel(arguments)
            : new Cli().withInput("3\n").run(arguments);

    assertThat(result.exitCode()).as(result.err()).isEqualTo(exitCode);
    assertThat(fields("", result.json())).contains(fields.split(" ", -1));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void aShapeAndASeedKeepTheirBytes(String shape, String digest) throws IOException {
    Cli.gavel(
        "export", RELEASED.resolve("shapes/" + shape + ".yaml"), "--out", folder.resolve("out"));

    try (Stream<Path> files = Files.list(folder.resolve("out/data/secret"))) {
      String inputs =
          files
              .filter(file -> file.toString().endsWith(".in"))
              .sorted()
              .map(file -> Data.of(file).text())
              .collect(Collectors.joining());
      assertThat(Key.of(Data.of(inputs)).hex()).isEqualTo(digest);
    }
  }

  @Test
  void releasedShardsMergeToTheSameFilesApartFromNewLastColumnsAndFields() throws IOException {
    Cli.Result result =
        Cli.gavel(
            "merge", RELEASED.resolve("shard-2"), RELEASED.resolve("shard-1"), "--out", folder);

    assertThat(result.exitCode()).as(result.err()).isZero();
    assertThat(folder.resolve("canvas.csv"))
        .hasSameBinaryContentAs(RELEASED.resolve("merged/canvas.csv"));
    assertThat(Files.readString(folder.resolve("results.json")))
        .startsWith(
            Strings.CS.removeEnd(Files.readString(RELEASED.resolve("merged/results.json")), "}\n"));
    assertThat(Files.readAllLines(folder.resolve("gradebook.csv")))
        .zipSatisfy(
            Files.readAllLines(RELEASED.resolve("merged/gradebook.csv")),
            (now, released) -> assertThat(now + ",").startsWith(released + ","));
    assertThat(folder.resolve("students").toFile().list()).hasSize(5);
  }

  @Test
  void aReleasedOutputFolderIsGuardedAndTakesAnAppeal() throws IOException {
    Tools.require("python3");
    Path marks = RELEASED.resolveSibling("marks-1");
    PathUtils.copyDirectory(marks.resolve("out"), folder);
    Function<String, Cli.Result> batch =
        more ->
            Cli.gavel(
                Stream.of(
                        ("batch assignment.yaml download --roster export.csv " + more)
                            .split(" ", -1))
                    .map(word -> word.equals("OUT") ? folder : located(word))
                    .toArray());

    assertThat(batch.apply("--out OUT").err()).contains("adjusted marks for one");
    Cli.Result appeal = batch.apply("--out OUT --student two --adjust ../../marks-1/adjust.csv");
    assertThat(appeal.err()).contains("two had").doesNotContain("kept");
    // The appeal's own note is written anew, in today's words.
    assertThat(folder.resolve("gradebook.csv"))
        .content()
        .isEqualTo(
            Files.readString(marks.resolve("out/gradebook.csv"))
                .replace("there is only twice.py; name", "the hand-in holds only twice.py; name"));
  }

  private Object located(String argument) {
    if (argument.startsWith("OUT")) {
      return folder.resolve(argument);
    }
    return Files.exists(COURSE.resolve(argument)) ? COURSE.resolve(argument) : argument;
  }

  /** Each leaf as "path:type", and as "path:" for a field that was null when it was recorded. */
  private static Stream<String> fields(String path, JsonNode node) {
    if (node.isObject()) {
      return node.properties().stream()
          .flatMap(
              field ->
                  fields((path.isEmpty() ? "" : path + ".") + field.getKey(), field.getValue()));
    }
    return node.isArray()
        ? node.valueStream().flatMap(item -> fields(path + "[]", item))
        : Stream.of(path + ":", path + ":" + node.getNodeType().name().toLowerCase(Locale.ROOT));
  }
}

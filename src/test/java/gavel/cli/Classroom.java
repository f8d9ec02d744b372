package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A small problem and a class that hands in Python for it, with a cache of their own. */
final class Classroom {
  static final String RIGHT = "print(2 * int(input()))";
  static final String SQUARES = "print(int(input()) ** 2)";
  static final String PROBLEM =
      """
      name: Twice
      limits: {time: 2s, memory: 128MB}
      groups:
        - name: open
          points: 60
          tests:
            - {name: two, input: "2", answer: "4"}
            - {name: three, input: "3", answer: "6"}
        - name: closed
          points: 40
          hidden: true
          tests:
            - {name: large, input: "70707", answer: "141414"}
      """;

  final Path root;
  final Path problem;
  final Path work;
  final Path out;
  final Cli cli;

  Classroom(Path root) throws IOException {
    Tools.require("python3");
    this.root = root;
    this.problem = root.resolve("twice/problem.yaml");
    this.work = root.resolve("work");
    this.out = root.resolve("out");
    this.cli = new Cli().with("GAVEL_CACHE", root.resolve("cache"));
    AtomicFiles.write(problem, PROBLEM);
  }

  Classroom handIn(String file, String source) throws IOException {
    AtomicFiles.write(work.resolve(file), source);
    return this;
  }

  Path file(String name, String text) throws IOException {
    AtomicFiles.write(root.resolve(name), text);
    return root.resolve(name);
  }

  Cli.Result batch(Object... options) {
    return batch(problem, work, out, options);
  }

  Cli.Result batch(Path task, Path download, Path folder, Object[] options) {
    return cli.run(
        Stream.concat(Stream.of("batch", task, download, "--out", folder), Stream.of(options))
            .toArray());
  }

  /** The named columns of each row of gradebook.csv, joined by bars. */
  List<String> gradebook(String... columns) throws IOException {
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    List<String> rows = new ArrayList<>();
    for (CSVRecord row : CSVParser.parse(read("gradebook.csv"), format)) {
      rows.add(Stream.of(columns).map(row::get).collect(Collectors.joining("|")));
    }
    return rows;
  }

  JsonNode results() throws IOException {
    return new ObjectMapper().readTree(read("results.json")).get("results");
  }

  String read(String name) {
    return Data.of(out.resolve(name)).normalised().text();
  }

  /** An assignment of the one problem, with more keys. */
  Path assignment(String more) throws IOException {
    return file("hw.yaml", "name: HW1\nproblems: [twice]\n" + more);
  }

  Cli.Result batchOn(Path assignment, Object... options) {
    return batch(assignment, work, out, options);
  }

  /** Waits, for two minutes at most, until a batch that is under way has written this file. */
  void awaitDraft(String name, BooleanSupplier isRunning) throws InterruptedException {
    Path draft = out.resolve(".gavel-drafts").resolve(name);
    for (int tick = 0; tick < 12_000 && isRunning.getAsBoolean() && !Files.exists(draft); tick++) {
      Thread.sleep(10);
    }
    assertThat(draft).exists();
  }
}

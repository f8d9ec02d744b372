package gavel.cli;

import gavel.core.Diagnostics;
import gavel.engine.Engine;
import gavel.prepare.Inputs;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.shape.ShapeReader;
import gavel.store.Data;
import gavel.stress.OwnGenerator;
import gavel.stress.Supply;
import gavel.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code stress} that say where its inputs come from. */
final class SupplyOptions {
  @Option(
      names = "--generator",
      paramLabel = "GEN",
      description =
          "Take the inputs from this program. It may take a seed and a size, a seed, or nothing.")
  private @Nullable Path generator;

  @Option(
      names = "--shape",
      paramLabel = "YAML",
      description = "Take the inputs from this shape, as 'gavel shape' prints one.")
  private @Nullable Path shape;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "Keep to sizes up to N, of 1 to 100.")
  private int maxSize = Inputs.LARGEST_SIZE;

  boolean areGiven() {
    return generator != null || shape != null;
  }

  int maxSize() {
    Ranges.require("--max-size", maxSize, 1, Inputs.LARGEST_SIZE);
    return maxSize;
  }

  Problem applyTo(Problem problem) {
    Diagnostics faults = new Diagnostics();
    return shape == null
        ? problem
        : problem.withShape(ShapeReader.readDocument(Yaml.read(shape, faults), faults));
  }

  /** The caller closes it. */
  Optional<OwnGenerator> generator(Engine engine, PreparedProblem problem) {
    return Optional.ofNullable(generator)
        .map(engine::program)
        .map(source -> OwnGenerator.of(problem, source));
  }

  /**
   * The problem's own means, or else guesses from its tests and {@code more} inputs. A guess is
   * shown.
   */
  static List<Supply> of(PreparedProblem problem, List<Data> more, Console console) {
    if (problem.inputs().canGenerate()) {
      return List.of(Supply.of(problem));
    }
    List<Supply> guessed = Supply.guessed(problem, more);
    guessed.stream()
        .findFirst()
        .flatMap(Supply::guess)
        .ifPresent(
            guess ->
                console.notice(
                    "the problem has no shape, so this one is guessed from its tests:\n"
                        + guess.text()
                        + "to correct it, save it in a file and name that with --shape"));
    return guessed;
  }

  /** For a command line that repeats this one. */
  List<String> arguments(int keptSize) {
    List<String> words = new ArrayList<>();
    Optional.ofNullable(generator)
        .ifPresent(file -> words.addAll(List.of("--generator", file.toString())));
    Optional.ofNullable(shape).ifPresent(file -> words.addAll(List.of("--shape", file.toString())));
    words.addAll(
        keptSize < Inputs.LARGEST_SIZE
            ? List.of("--max-size", Integer.toString(keptSize))
            : List.of());
    return words;
  }
}

package gavel.cli;

import gavel.author.stress.GuessedInputs;
import gavel.author.stress.InputSource;
import gavel.author.stress.OwnGenerator;
import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.base.yaml.Yaml;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.tools.Inputs;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.shape.Bound;
import gavel.problem.shape.Shape;
import gavel.problem.shape.ShapeReader;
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
      names = "--bound",
      paramLabel = "NAME=RANGE",
      description = "Give a field of the shape other bounds, as in n=3..200. Repeatable.")
  private List<String> bounds = new ArrayList<>();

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

  private List<Bound> bounds() {
    return bounds.stream().map(Bound::parse).toList();
  }

  Problem applyTo(Problem problem) {
    Diagnostics faults = new Diagnostics();
    Problem shaped =
        shape == null
            ? problem
            : problem.withShape(ShapeReader.readDocument(Yaml.read(shape, faults), faults));
    if (bounds().isEmpty()) {
      return shaped;
    }
    if (generator != null || (shaped.generator().isPresent() && shaped.shape().isEmpty())) {
      throw new BadInputException(
          "--bound changes a shape, but these inputs come from a generator");
    }
    return shaped.shape().map(this::bounded).map(shaped::withShape).orElse(shaped);
  }

  /** An input outside a problem's own shape is illegal, so that shape can only be narrowed. */
  private Shape bounded(Shape declared) {
    Shape changed = declared.with(bounds(), shape != null);
    Optional<String> obstacle = changed.whyImpossible();
    if (obstacle.isPresent()) {
      throw new BadInputException("no input of the shape keeps to --bound: " + obstacle.get());
    }
    return changed;
  }

  /** The caller closes it. */
  Optional<OwnGenerator> generator(Grader grader, PreparedProblem problem) {
    return Optional.ofNullable(generator)
        .map(grader::program)
        .map(source -> OwnGenerator.of(problem, source));
  }

  /**
   * The problem's generator or shape, or else shapes guessed from its tests and {@code more}
   * inputs. A guess is printed and reveals something of its tests, so hidden tests are read only
   * with {@code reveal}.
   */
  List<InputSource> of(PreparedProblem problem, List<Data> more, boolean reveal, Console console) {
    if (problem.inputs().canGenerate()) {
      return List.of(InputSource.of(problem));
    }
    if (problem.inputTests().entries(TestEntry.OfInputs.class, reveal).size()
        < problem.inputTests().entries(TestEntry.OfInputs.class, true).size()) {
      console.notice("hidden tests are not read for a guess of the shape; --reveal reads them too");
    }
    List<InputSource> guessed =
        GuessedInputs.all(problem, problem.inputTests().plainInputs(reveal), more, bounds());
    if (!guessed.isEmpty()) {
      console.notice(
          "the problem has no shape, so this one is guessed from its tests:\n"
              + guessed.get(0).guessed().orElseThrow().guess().text()
              + "to correct it, add --bound NAME=LOW..HIGH, or save it in a file and name that with --shape");
    }
    return guessed;
  }

  /** The options that repeat this search. */
  List<String> arguments(int keptSize) {
    List<String> words = new ArrayList<>();
    Optional.ofNullable(generator)
        .ifPresent(file -> words.addAll(List.of("--generator", file.toString())));
    Optional.ofNullable(shape).ifPresent(file -> words.addAll(List.of("--shape", file.toString())));
    bounds.forEach(typed -> words.addAll(List.of("--bound", typed)));
    words.addAll(
        keptSize < Inputs.LARGEST_SIZE
            ? List.of("--max-size", Integer.toString(keptSize))
            : List.of());
    return words;
  }
}

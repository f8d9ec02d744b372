package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.GeneratorCall;
import gavel.problem.Marking;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.shape.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads the entries whose tests are made: {@code count} with {@code seed}, {@code edges}, and
 * {@code generate}.
 */
final class DescriptorGenerated {
  private static final int MOST = 10_000;

  private final Node.Mapping descriptor;
  private final Optional<Shape> shape;
  private final DescriptorPrograms programs;
  private final Diagnostics diagnostics;

  /**
   * The different {@code generate} lines so far, with their seeds. Their positions name their
   * tests.
   */
  private final List<List<String>> calls = new ArrayList<>();

  /** {@code shape} is empty also if the declared one has faults. */
  DescriptorGenerated(
      Node.Mapping descriptor,
      Optional<Shape> shape,
      DescriptorPrograms programs,
      Diagnostics diagnostics) {
    this.descriptor = descriptor;
    this.shape = shape;
    this.programs = programs;
    this.diagnostics = diagnostics;
  }

  Optional<TestEntry> series(Node.Mapping keys, Rules rules) {
    Optional<String> name = EntryReader.name(keys, diagnostics);
    Marking marking = EntryReader.marking(keys, diagnostics);
    Optional<Integer> count = count(keys.require("count", diagnostics), keys.place());
    long seed =
        keys.require("seed", diagnostics).flatMap(node -> node.asLong(diagnostics)).orElse(0L);
    if (descriptor.get("generator").isEmpty() && descriptor.get("input").isEmpty()) {
      diagnostics.error(keys.place(), "generated tests need a 'generator' or an 'input' shape");
    }
    return count.map(
        tests -> new TestEntry.Generated(name.orElse("seed" + seed), tests, seed, rules, marking));
  }

  Optional<TestEntry> edges(Node.Mapping keys, Rules rules) {
    String name = EntryReader.name(keys, diagnostics).orElse("edges");
    Marking marking = EntryReader.marking(keys, diagnostics);
    if (!keys.flag("edges", true, diagnostics)) {
      diagnostics.error(keys.place(), "'edges' can only be true");
    }
    if (descriptor.get("input").isEmpty()) {
      diagnostics.error(keys.place(), "'edges' needs an 'input' shape, whose bounds it tests");
    }
    return rules
        .narrowed()
        .or(() -> shape)
        .map(own -> new TestEntry.Edges(name, own, rules, marking));
  }

  List<TestEntry> calls(Node.Mapping keys, Rules rules) {
    Optional<String> name = EntryReader.name(keys, diagnostics);
    Marking marking = EntryReader.marking(keys, diagnostics);
    Node line = keys.get("generate").orElseThrow();
    List<String> words = DescriptorInvocation.words(line, diagnostics);
    boolean isSeeded = keys.get("count").isPresent();
    int count = count(keys.get("count"), keys.place()).orElse(0);
    long first = keys.get("seed").flatMap(node -> node.asLong(diagnostics)).orElse(1L);
    if (!isSeeded && keys.get("seed").isPresent()) {
      diagnostics.error(
          keys.place(), "'seed' is the first of the seeds that 'count' adds; give a 'count' too");
    }
    Optional<Path> program =
        programs.program(new Node.Scalar(line.place(), words.isEmpty() ? "" : words.get(0)));
    if (program.isEmpty()) {
      return List.of();
    }
    List<String> call =
        Stream.concat(words.stream(), Stream.of(isSeeded ? Long.toString(first) : "")).toList();
    if (!calls.contains(call)) {
      calls.add(call);
    }
    String prefix = name.orElse(Folders.stem(program.get()) + (calls.indexOf(call) + 1));
    List<TestEntry> tests = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<String> arguments = new ArrayList<>(words.subList(1, words.size()));
      if (isSeeded) {
        arguments.add(Long.toString(first + i));
      }
      GeneratorCall run = new GeneratorCall(program.get(), arguments, Optional.empty());
      String own = isSeeded ? prefix + "-" + (i + 1) : prefix;
      tests.add(
          new TestEntry.Produced(own, run, Optional.empty(), rules, marking.dividedBy(count)));
    }
    return tests;
  }

  private Optional<Integer> count(Optional<Node> node, Place place) {
    long count = node.flatMap(given -> given.asLong(diagnostics)).orElse(1L);
    if (count < 1 || count > MOST) {
      diagnostics.error(place, "'count' must be from 1 to " + MOST + ", not " + count);
      return Optional.empty();
    }
    return Optional.of((int) count);
  }
}

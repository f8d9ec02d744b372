package gavel.run.java;

import gavel.guest.Compilation;
import gavel.run.java.jvm.CompiledCode;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.TakenNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compiles tests against a program. They cannot see a class of the program's that would take the
 * place of one from the JDK or a library, such as a Math whose abs returns 0.
 */
record TestCompiler(CachedCompiler compiler, BuildInput input, CompiledCode program) {
  /** {@code doubt} says that gavel had to guess whose class a name means. */
  record Result(Compilation compilation, Optional<String> doubt) {}

  Result compile(List<SourceFile> tests) {
    // Provided files that did not compile are tried again, so that their errors explain the tests
    // that need them.
    List<SourceFile> files =
        Stream.concat(
                input.provided().units().stream()
                    .filter(unit -> !program.origins().containsValue(unit.name())),
                tests.stream())
            .toList();
    TakenNames names = input.provided().takenNames();
    Set<String> unsure = new TreeSet<>(program.classes().keySet());
    unsure.removeIf(name -> !names.isLikelyTaken(name));
    Compilation guarded = compile(files, name -> names.isTaken(name) || unsure.contains(name));
    unsure.removeIf(name -> !names.isInstantiated(name));
    if (unsure.isEmpty() && guarded.tolerated().isEmpty()) {
      return new Result(guarded, Optional.empty());
    }
    // Students do write their own Stack or Character. Then the tests need it to compile, or use
    // nothing else of theirs.
    Compilation open = compile(files, names::isTaken);
    if (!unsure.isEmpty() && !usesTheProgram(guarded)) {
      return new Result(open, Optional.empty());
    }
    boolean needsIt =
        open.errors().isEmpty()
            && (!guarded.errors().isEmpty()
                || open.tolerated().size() < guarded.tolerated().size());
    return new Result(
        needsIt ? open : guarded,
        program.classes().keySet().stream()
            .filter(name -> needsIt ? names.isLikelyTaken(name) : unsure.contains(name))
            .findFirst()
            .map(
                name ->
                    "the program has a class "
                        + name
                        + ", and so has a library; the tests were given the "
                        + (needsIt ? "program's" : "library's")
                        + ", but only a 'reference' can settle that"));
  }

  private boolean usesTheProgram(Compilation tests) {
    return References.in(CompiledCode.of(tests)).stream()
        .anyMatch(use -> program.classes().containsKey(use.owner()));
  }

  private Compilation compile(List<SourceFile> files, Predicate<String> isHidden) {
    Map<String, byte[]> visible = new TreeMap<>(program.classes());
    visible.keySet().removeIf(isHidden);
    return compiler.compileTests(input, files, visible);
  }
}

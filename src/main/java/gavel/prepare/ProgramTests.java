package gavel.prepare;

import gavel.checker.Checker;
import gavel.checker.Checkers;
import gavel.checker.Interactor;
import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.Tool;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Prepares the tests that start a program: fills in their answers, and gives them their checkers.
 */
record ProgramTests(Problem problem, Workbench workbench, Toolbox tools, Reference reference) {
  PreparedTest answered(TestEntry.Stored test, Group group) {
    Invocation invocation = test.invocation();
    Data answer =
        test.answer()
            .orElseGet(
                () ->
                    problem.isInteractive()
                        ? referenceLog(test)
                        : !invocation.checksOutput()
                            ? Data.EMPTY
                            : reference.answer(test, group, Optional.empty()).normalised());
    List<Invocation.Creation> creates =
        invocation.creates().stream()
            .map(
                file ->
                    file.content().isPresent() || !reference.exists()
                        ? file
                        : new Invocation.Creation(
                            file.name(),
                            Optional.of(reference.answer(test, group, Optional.of(file.name())))))
            .toList();
    return assemble(
        new TestEntry.Stored(
            test.name(),
            test.input(),
            Optional.of(answer),
            test.rules(),
            invocation.creating(creates),
            test.marking()),
        group);
  }

  /** For a test that has all its answers. */
  PreparedTest assemble(TestEntry.Stored test, Group group) {
    Rules rules = test.rules();
    Invocation invocation = test.invocation();
    Data answer = test.answer().orElseThrow();
    Checker checker =
        Checkers.of(
            rules.checking(),
            tool -> tools.runner("checker", tool.path(), tool.limits()),
            workbench.scratch());
    TestKind kind =
        rules
            .interactor()
            .<TestKind>map(tool -> new TestKind.Dialogue(interactor(tool, checker)))
            .orElse(new TestKind.Streams(checker, invocation, rules.io()));
    Lazy<Key> contentKey =
        new Lazy<>(
            () ->
                Key.of(
                    Key.of(test.input()).hex(),
                    invocation.checksOutput() ? Key.of(answer).hex() : "",
                    content(rules.checking()),
                    rules.interactor().map(tools::content).orElse(""),
                    invocation.key().hex(),
                    rules.io().toString(),
                    invocation.creates().stream()
                        .map(file -> file.name() + file.content().map(Key::of))
                        .toList()
                        .toString()));
    Lazy<Key> key =
        new Lazy<>(
            () ->
                Key.of(
                    contentKey.get().hex(),
                    rules.judges().stream().map(tools::identity).toList().toString()));
    return new PreparedTest(
        test.name(), group, test.input(), answer, kind, test.marking().hint(), key, contentKey);
  }

  private String content(Checking checking) {
    return checking instanceof Checking.Programs programs
        ? programs.tools().stream().map(tools::content).toList().toString()
        : checking.toString();
  }

  /** What a testlib interactor writes down for the checker when it talks with the reference. */
  private Data referenceLog(TestEntry.Stored test) {
    Tool tool = test.rules().interactor().orElseThrow();
    if (tool.convention() != Tool.Convention.TESTLIB
        || !reference.exists()
        || test.rules().checking().equals(new Checking.Programs(List.of()))) {
      return Data.EMPTY;
    }
    return ToolOutputs.cached(
        workbench,
        "answers",
        Key.of(reference.key().hex(), tools.identity(tool), Key.of(test.input()).hex()),
        () -> {
          AtomicReference<Data> log = new AtomicReference<>();
          Checker copying =
              (input, answer, written) -> {
                log.set(ToolOutputs.spooled(written, workbench.scratch()));
                return Optional.empty();
              };
          interactor(tool, copying)
              .talk(
                  reference.program(), reference.limits(), Duration.ZERO, test.input(), Data.EMPTY)
              .run()
              .close();
          return Optional.ofNullable(log.get())
              .orElseThrow(
                  () ->
                      new JudgeException(
                          reference.title() + " failed on test '" + test.name() + "'"));
        });
  }

  private Interactor interactor(Tool tool, Checker logChecker) {
    return new Interactor(
        tool, () -> tools.program("interactor", tool.path()), logChecker, workbench.scratch());
  }
}

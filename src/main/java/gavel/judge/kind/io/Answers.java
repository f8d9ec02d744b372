package gavel.judge.kind.io;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.checker.Checker;
import gavel.judge.checker.Checkers;
import gavel.judge.checker.Interactor;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.Tool;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Fills in the answers that a test lacks, and gives it its checker or its interactor. */
record Answers(Problem problem, Toolbox tools, Reference reference) {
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
            tools.outputs().scratch());
    Check check =
        rules
            .interactor()
            .<Check>map(tool -> new DialogueCheck(interactor(tool, checker)))
            .orElse(new OutputCheck(checker, invocation, rules.io()));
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
        test.name(), group, test.input(), answer, check, test.marking().hint(), key, contentKey);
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
    return tools
        .outputs()
        .cached(
            "answers",
            Key.of(reference.key().hex(), tools.identity(tool), Key.of(test.input()).hex()),
            () -> {
              AtomicReference<Data> log = new AtomicReference<>();
              Checker copying =
                  (input, answer, written) -> {
                    log.set(tools.outputs().spooled(written));
                    return Optional.empty();
                  };
              interactor(tool, copying)
                  .talk(
                      reference.program(),
                      reference.limits(),
                      Duration.ZERO,
                      test.input(),
                      Data.EMPTY)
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
        tool,
        () -> tools.program("interactor", tool.path()),
        logChecker,
        tools.outputs().scratch());
  }
}

package gavel.judge.kind.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.kind.CrashHints;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Requests;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Verdict;
import gavel.run.CompileHints;
import gavel.run.Ending;
import gavel.run.Run;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.outline.Habits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Advice for a beginner whose program has failed a test. Each piece rests on something that this
 * run shows.
 */
record Hints(
    BuildInput code, PreparedTest test, OutputCheck check, Run run, Comparison comparison) {
  /** A larger output gets no hint that needs a second comparison. */
  private static final int LARGEST_OUTPUT = 64 << 10;

  private static final int SMALL_INPUT = 200;
  private static final int REPEATS_OF_A_LOOP = 20;
  private static final Pattern LARGE_NUMBER = Pattern.compile("\\d{5}");

  private static final Set<String> END_OF_INPUT =
      Set.of("java.util.NoSuchElementException", "EOFError");
  private static final Set<String> NO_SUCH_FILE =
      Set.of(
          "java.io.FileNotFoundException",
          "java.nio.file.NoSuchFileException",
          "FileNotFoundError");

  List<String> on(Verdict verdict) {
    Optional<String> hint =
        switch (verdict) {
          case WA ->
              reopening()
                  .or(this::encoding)
                  .or(this::printedInstead)
                  .or(this::typedInput)
                  .or(() -> nearMiss().map(NearMiss::hint));
          case RE ->
              run.ending() instanceof Ending.Crashed crash
                  ? onCrash(crash).or(this::reopening)
                  : voidMain().or(this::reopening);
          case TLE -> reopening().or(this::endlessLoop);
          case OLE -> reopening().or(this::repeating);
          case AC, MLE, CE, JE, SKIPPED -> Optional.empty();
        };
    return hint.stream().toList();
  }

  private Optional<String> onCrash(Ending.Crashed crash) {
    boolean ranOut = END_OF_INPUT.contains(crash.kind());
    if (ranOut
        && comparison.output().filter(output -> output.head(1).length > 0).isPresent()
        && (isRight() || nearMiss().isPresent())) {
      return Optional.of(
          "the answer is there, but "
              + CrashHints.place(crash)
              + " then waits for more input, such as Enter; remove that");
    }
    if (NO_SUCH_FILE.contains(crash.kind())) {
      List<String> present =
          Stream.concat(
                  code.provided().data().stream(),
                  Requests.of(check.invocation(), Data.EMPTY, check.io()).given().stream())
              .map(SourceFile::name)
              .limit(10)
              .toList();
      return Optional.of(
          CrashHints.place(crash)
              + (!present.isEmpty()
                  ? " opens a file that is not there; the working folder holds "
                      + String.join(", ", present)
                  : check.invocation().equals(Invocation.PLAIN)
                      ? " opens a local file; a submission must read standard input, so remove the redirection"
                      : " opens a file that is not there"));
    }
    return CrashHints.onAnyCrash(crash)
        .or(
            () ->
                Optional.of(
                        check
                            .io()
                            .input()
                            .map(
                                name ->
                                    "the input is in the file " + name + ", not on standard input")
                            .orElse(
                                "if "
                                    + CrashHints.place(crash)
                                    + " reads input, it asks for more than there is"))
                    .filter(hint -> ranOut));
  }

  private boolean isRight() {
    try {
      return comparison
          .answer()
          .flatMap(
              answer ->
                  comparison
                      .output()
                      .map(output -> check.checker().check(test.input(), answer, output).isEmpty()))
          .orElse(false);
    } catch (JudgeException onlyAHint) {
      return false;
    }
  }

  private Optional<NearMiss> nearMiss() {
    return comparison
        .answer()
        .flatMap(Hints::small)
        .flatMap(
            answer ->
                comparison
                    .output()
                    .flatMap(Hints::small)
                    .flatMap(output -> NearMiss.between(answer, output)));
  }

  private Optional<String> typedInput() {
    String input = small(test.input()).orElse("");
    String answer = comparison.answer().flatMap(Hints::small).orElse("");
    return comparison
        .output()
        .flatMap(Hints::small)
        .filter(output -> TypedInput.explains(input, answer, output))
        .map(output -> TypedInput.HINT);
  }

  private Optional<String> printedInstead() {
    return check
        .io()
        .output()
        .filter(name -> comparison.output().isEmpty() && run.output().head(1).length > 0)
        .map(name -> "the answer belongs in the file " + name + ", not on standard output");
  }

  private Optional<String> encoding() {
    return comparison
        .output()
        .flatMap(Hints::small)
        .filter(output -> output.indexOf('\uFFFD') >= 0)
        .flatMap(output -> CompileHints.otherEncoding(code.source()));
  }

  private Optional<String> reopening() {
    boolean hasNoFiles =
        check.io().equals(NamedFiles.NONE)
            && check.invocation().given().isEmpty()
            && check.invocation().creates().isEmpty();
    return Optional.of(
            "freopen turns to a file, but this problem uses standard input and output; remove it")
        .filter(hint -> hasNoFiles && isCWith(Habits::reopensAStream));
  }

  private Optional<String> voidMain() {
    return Optional.of(CompileHints.VOID_MAIN).filter(hint -> isCWith(Habits::declaresVoidMain));
  }

  private Optional<String> endlessLoop() {
    String given =
        new String(test.input().head(SMALL_INPUT + 1), UTF_8) + check.invocation().arguments();
    boolean isSmall =
        given.length() <= SMALL_INPUT
            && !LARGE_NUMBER.matcher(given).find()
            && check.invocation().given().isEmpty();
    return Optional.of(run.ending())
        .filter(ending -> isSmall)
        .flatMap(ending -> CrashHints.onSpinning(code.source(), ending));
  }

  private Optional<String> repeating() {
    String start = new String(run.output().head(LARGEST_OUTPUT), UTF_8).replaceAll("\\d+", "0");
    String tail = StringUtils.right(start, start.length() / 2);
    int period = tail.indexOf(StringUtils.left(tail, SMALL_INPUT), 1);
    return Optional.of("it prints the same again and again; look for a loop that never ends")
        .filter(
            hint ->
                period > 0
                    && tail.length() > REPEATS_OF_A_LOOP * period
                    && tail.regionMatches(0, tail, period, tail.length() - period));
  }

  private boolean isCWith(Predicate<String> habit) {
    return code.source().language().hasHeaders()
        && code.source().units().stream().map(SourceFile::text).anyMatch(habit);
  }

  private static Optional<String> small(Data data) {
    return Optional.of(data.head(LARGEST_OUTPUT + 1))
        .filter(bytes -> bytes.length <= LARGEST_OUTPUT)
        .map(bytes -> new String(bytes, UTF_8));
  }
}

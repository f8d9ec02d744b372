package gavel.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.JudgeException;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.outline.Habits;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Verdict;
import gavel.program.CompileHints;
import gavel.program.Ending;
import gavel.program.Run;
import gavel.sandbox.LimitKind;
import gavel.store.Data;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Advice for a beginner whose program has failed a test. Each piece rests on something that this
 * run shows.
 */
record Hints(
    Source source, PreparedTest test, TestKind.Streams kind, Run run, Comparison comparison) {
  /** Past this size, an output is no beginner's, and is not compared again. */
  private static final int LARGEST_OUTPUT = 64 << 10;

  private static final int SMALL_INPUT = 200;
  private static final int REPEATS_OF_A_LOOP = 20;
  private static final Pattern LARGE_NUMBER = Pattern.compile("\\d{5}");
  private static final Pattern UNKNOWN_MODULE =
      Pattern.compile(
          "name '(math|sys|os|re|random|string|time|collections|itertools|functools|heapq|bisect)' is not defined");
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

  /** What holds wherever the code runs. */
  static Optional<String> onAnyCrash(Ending.Crashed crash) {
    boolean opensAWindow =
        crash.kind().equals("java.awt.HeadlessException")
            || crash
                .trace()
                .matches(
                    "(?s).*(at java\\.desktop/(javax\\.swing|sun\\.(swing|font|awt))\\.|tkinter).*");
    return opensAWindow
        ? Optional.of(
            place(crash)
                + " opens a dialog box or a window, but there is no screen here; read standard input and print instead")
        : UNKNOWN_MODULE
            .matcher(crash.summary())
            .results()
            .findFirst()
            .map(name -> "add 'import " + name.group(1) + "' at the top of the file")
            .or(crash::hint);
  }

  private Optional<String> onCrash(Ending.Crashed crash) {
    boolean ranOut = END_OF_INPUT.contains(crash.kind());
    if (ranOut
        && comparison.output().filter(output -> output.head(1).length > 0).isPresent()
        && (isRight() || nearMiss().isPresent())) {
      return Optional.of(
          "the answer is there, but "
              + place(crash)
              + " then waits for more input, such as Enter; remove that");
    }
    if (NO_SUCH_FILE.contains(crash.kind())) {
      List<String> present =
          Stream.concat(
                  source.provided().data().stream(),
                  kind.invocation().request(Data.EMPTY, kind.io()).given().stream())
              .map(SourceFile::name)
              .limit(10)
              .toList();
      return Optional.of(
          place(crash)
              + (!present.isEmpty()
                  ? " opens a file that is not there; the working folder holds "
                      + String.join(", ", present)
                  : kind.invocation().equals(Invocation.PLAIN)
                      ? " opens a local file; a submission must read standard input, so remove the redirection"
                      : " opens a file that is not there"));
    }
    return onAnyCrash(crash)
        .or(
            () ->
                Optional.of(
                        kind.io()
                            .input()
                            .map(
                                name ->
                                    "the input is in the file " + name + ", not on standard input")
                            .orElse(
                                "if "
                                    + place(crash)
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
                      .map(output -> kind.checker().check(test.input(), answer, output).isEmpty()))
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
    return kind.io()
        .output()
        .filter(name -> comparison.output().isEmpty() && run.output().head(1).length > 0)
        .map(name -> "the answer belongs in the file " + name + ", not on standard output");
  }

  private Optional<String> encoding() {
    return comparison
        .output()
        .flatMap(Hints::small)
        .filter(output -> output.indexOf('\uFFFD') >= 0)
        .flatMap(output -> CompileHints.otherEncoding(source));
  }

  private Optional<String> reopening() {
    boolean hasNoFiles =
        kind.io().equals(NamedFiles.NONE)
            && kind.invocation().given().isEmpty()
            && kind.invocation().creates().isEmpty();
    return Optional.of(
            "freopen turns to a file, but this problem uses standard input and output; remove it")
        .filter(hint -> hasNoFiles && isCWith(Habits::reopensAStream));
  }

  private Optional<String> voidMain() {
    return Optional.of(CompileHints.VOID_MAIN).filter(hint -> isCWith(Habits::declaresVoidMain));
  }

  private Optional<String> endlessLoop() {
    String given =
        new String(test.input().head(SMALL_INPUT + 1), UTF_8) + kind.invocation().arguments();
    boolean isSmall =
        given.length() <= SMALL_INPUT
            && !LARGE_NUMBER.matcher(given).find()
            && kind.invocation().given().isEmpty();
    return Optional.of(run.ending())
        .filter(ending -> isSmall)
        .flatMap(ending -> onSpinning(source, ending));
  }

  /** For a test that is known to be small. */
  static Optional<String> onSpinning(Source source, Ending ending) {
    return Optional.of(
            "this is most likely a loop that never ends; check that each loop changes what its condition tests")
        .filter(
            hint ->
                ending.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
                    && Habits.loopsWithoutRecursion(
                        source.units().stream()
                            .map(SourceFile::text)
                            .collect(Collectors.joining("\n"))));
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
    return source.language().hasHeaders()
        && source.units().stream().map(SourceFile::text).anyMatch(habit);
  }

  private static String place(Ending.Crashed crash) {
    return crash.line().map(known -> "line " + known.line()).orElse("the program");
  }

  private static Optional<String> small(Data data) {
    return Optional.of(data.head(LARGEST_OUTPUT + 1))
        .filter(bytes -> bytes.length <= LARGEST_OUTPUT)
        .map(bytes -> new String(bytes, UTF_8));
  }
}

package gavel.run.command;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.store.Cache;
import gavel.run.Build;
import gavel.run.CompileLimits;
import gavel.run.RunContext;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.source.Language;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a language's compiler in a build folder, and tells the source's faults from the machine's.
 */
final class CommandCompiler {
  /**
   * How gcc, its linker's wrapper and clang say that one of their processes was ended by a signal.
   */
  private static final Pattern REPORTED_SIGNAL =
      Pattern.compile(
          "(?m): ([\\w ]+) signal terminated program|terminated with signal \\d+ \\[([\\w ]+)|unable to execute command: ([\\w ]+)");

  private static final Pattern SENT_FROM_OUTSIDE =
      Pattern.compile("Killed|Terminated|Hangup|Interrupt|Quit|CPU time limit|User defined");

  private static final Pattern FAILED_LINK = Pattern.compile("collect2|linker command|fuse-ld");
  private static final String LIBRARY = "-l\\w+";

  private final RunContext context;
  private final Toolchain toolchain;
  private final Language language;
  private final PrecompiledHeader header;
  private final WarmCompilerHome home;
  private final CompiledStackGuard guard;

  CommandCompiler(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    language = toolchain.language();
    header = new PrecompiledHeader(context, toolchain, cache);
    home = new WarmCompilerHome(context, toolchain, cache);
    guard = new CompiledStackGuard(context, toolchain, cache);
  }

  /** The source's files must be in the template's folder. */
  Optional<Build.Failed> compile(CommandTemplate template, List<String> flags, Cancellation job)
      throws IOException {
    RunContext cancellable = context.cancelledBy(job);
    home.copyTo(template.build());
    HeadAndTailBuffer output = new HeadAndTailBuffer();
    Execution last;
    try (ReachableFlags own = ReachableFlags.of(template.source().language().flags(), context)) {
      List<String> all = Stream.concat(flags.stream(), own.words().stream()).toList();
      last = quicklyOrPlainly(template, all, own.readable(), output, cancellable);
    }
    if (last.succeeded() && !language.commands().check().isEmpty()) {
      last = cancellable.run(template.compiler(language.commands().check()), output);
    }
    if (last.succeeded()) {
      return Optional.empty();
    }
    if (last.exit() instanceof Exit.Stopped stopped) {
      return Optional.of(
          Build.Failed.of(CompileLimits.exceeded(stopped.limit(), CompileLimits.of(language))));
    }
    String text = template.withOriginalNames(output.text() + last.errors()).strip();
    context.throwIfDiskIsFull(text, CompileLimits.SCRATCH);
    throwIfKilled(last, text);
    return Optional.of(CompilerMessages.failure(template.source(), text));
  }

  void finish() {
    header.awaitKept();
  }

  /**
   * Flags go after gavel's own, which they may override, and before the sources, as some compilers
   * demand. A linker wants its libraries last.
   */
  private static List<String> withFlags(List<String> command, List<String> flags) {
    List<String> whole = new ArrayList<>(command);
    int sources =
        (int)
            command.stream()
                .takeWhile(word -> !word.matches("\\{(plain-)?(sources|main)}"))
                .count();
    whole.addAll(sources, flags.stream().filter(flag -> !flag.matches(LIBRARY)).toList());
    whole.addAll(flags.stream().filter(flag -> flag.matches(LIBRARY)).toList());
    return whole;
  }

  /**
   * Tries the precompiled header and the quick linker first. Where either may have caused a
   * failure, a build without both decides, so the verdict and the messages are those of any other
   * judge.
   */
  private Execution quicklyOrPlainly(
      CommandTemplate template,
      List<String> flags,
      List<Path> readable,
      OutputStream output,
      RunContext cancellable)
      throws IOException {
    List<String> command = withFlags(guard.compileCommand(template), flags);
    Function<Path, Command> compiler =
        precompiled ->
            new CommandTemplate(toolchain, template.source(), template.build(), precompiled)
                .compiler(command)
                .reading(readable);
    Optional<Path> kept = header.folderFor(template.source(), flags);
    Command quick = compiler.apply(kept.orElse(template.build()));
    Execution first = cancellable.run(quick, output);
    if (first.succeeded()) {
      return first;
    }
    Optional<Path> suspect = kept.filter(any -> PrecompiledHeader.mayBeDamaged(first));
    boolean failedToLink = FAILED_LINK.matcher(first.errors()).find();
    boolean mayBuildPlainly =
        kept.isPresent()
            ? failedToLink
                || suspect.isPresent()
                || PrecompiledHeader.namesWhatIsLeftOut(first.errors())
            : failedToLink && quick.arguments().contains(Toolchain.QUICK_LINKER);
    if (!mayBuildPlainly) {
      return first;
    }
    Execution plain =
        cancellable.run(
            compiler.apply(template.build()).without(Toolchain.QUICK_LINKER::equals), output);
    suspect.filter(any -> plain.succeeded()).ifPresent(header::discard);
    return plain;
  }

  /**
   * A source can make the compiler print any message, so a report of a kill counts only if one of
   * the compiler's processes was not seen to exit.
   */
  static void throwIfKilled(Execution compiler, String messages) {
    Optional<String> lastReport =
        REPORTED_SIGNAL
            .matcher(messages)
            .results()
            .reduce((earlier, later) -> later)
            .map(MatchResult::group);
    if (!compiler.childrenExited()
        && lastReport.filter(SENT_FROM_OUTSIDE.asPredicate()).isPresent()) {
      throw new JudgeException(
          "the machine killed the compiler, most likely because it is short of memory");
    }
  }
}

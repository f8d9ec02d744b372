package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.Os;
import gavel.run.Program;
import gavel.run.SampleFile;
import gavel.run.Samples;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Spectator;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Samples a program that its language's own command runs. The program takes a sample at each tick
 * of a CPU timer, and at the SIGSYS that follows a huge request for memory.
 */
interface CommandSampler {
  /** Empty for a language or a machine that has none. */
  static Optional<CommandSampler> of(Toolchain toolchain) {
    return switch (toolchain.language().id()) {
      case "python" ->
          Os.CURRENT == Os.WINDOWS ? Optional.empty() : Optional.of(new PythonSampler());
      case "c", "cpp" -> Os.CURRENT == Os.LINUX ? NativeSampler.find(toolchain) : Optional.empty();
      default -> Optional.empty();
    };
  }

  /** What to build in place of the submission. */
  default BuildInput prepared(BuildInput input) {
    return input;
  }

  /** What to start in place of the program's command. */
  default Command adjusted(Command command) {
    return command;
  }

  /** The stacks in the text of a {@link SampleFile}, with every file named by its whole path. */
  List<List<SourceLine>> stacks(String text, CommandProgram program);

  default Samples sample(CommandProgram program, Consumer<Program> work) {
    AtomicReference<ByteSize> refused = new AtomicReference<>();
    Spectator spectator = Spectator.ofHugeRequests(refused::set);
    try (SampleFile file = new SampleFile()) {
      work.accept(
          new CommandProgram(
              program
                  .context()
                  .adjusting(command -> file.giveTo(adjusted(command)).followedBy(spectator)),
              program.input(),
              program.template(),
              program.toolchainCheck(),
              program.modules(),
              program.testGuest(),
              Optional.empty()));
      List<List<SourceLine>> stacks =
          stacks(file.read(), program).stream()
              .map(stack -> stack.stream().flatMap(frame -> inOwnFile(frame, program)).toList())
              .toList();
      return new Samples(stacks, Optional.ofNullable(refused.get()));
    }
  }

  /**
   * A build may come from the cache, and unit tests move files, so only the end of a path can be
   * compared.
   */
  private static Stream<SourceLine> inOwnFile(SourceLine frame, CommandProgram program) {
    String path = frame.file();
    boolean isALibrarys =
        Stream.concat(
                Stream.of("/usr"),
                program.template().toolchain().readable().stream().map(Object::toString))
            .anyMatch(folder -> path.startsWith(folder + "/"));
    return program.source().files().stream()
        .filter(file -> !isALibrarys && file.simpleName().equals(FilenameUtils.getName(path)))
        .map(SourceFile::name)
        .filter(name -> !name.equals(NativeSampler.FILE))
        .max(Comparator.comparingInt(name -> path.endsWith("/" + name) ? name.length() : 0))
        .map(name -> new SourceLine(name, frame.line()))
        .stream();
  }
}

package gavel.run.java;

import gavel.base.ByteSize;
import gavel.guest.Sampler;
import gavel.run.Program;
import gavel.run.SampleFile;
import gavel.run.Samples;
import gavel.run.Shortcut;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.sandbox.Command;
import gavel.source.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Runs a Java program under the guest {@link Sampler}, and reads what that wrote. */
final class JavaSampler {
  private static final List<String> OPTIONS =
      List.of(
          // The error's stack trace has the line.
          "-XX:-CrashOnOutOfMemoryError",
          "-Xlog:gc+alloc=trace:file=" + Sampler.FILE + ":none:filecount=0",
          // Otherwise a compiled loop may not stop for a sample.
          "-XX:+UseCountedLoopSafepoints",
          "-XX:LoopStripMiningIter=1000");

  private static final Pattern FRAME = Pattern.compile("(?m)^ (\\S+) ([1-9]\\d{0,8})$");

  /** The collector's log of a request that found no room. Not every JDK has it. */
  private static final Pattern REFUSED_WORDS =
      Pattern.compile("allocate_from_space\\((\\d{1,12})\\)");

  private JavaSampler() {}

  static Samples sample(JavaProgram program, Consumer<Program> work) {
    try (SampleFile file = new SampleFile()) {
      work.accept(
          new JavaProgram(
              program.jvm().adjusting(command -> file.giveTo(underTheSampler(command))),
              program.input(),
              program.code(),
              program.mainClass(),
              program.whyItCannotStart(),
              program.compiler(),
              program.jar(),
              limits -> Shortcut.NONE));
      String text = file.read();
      return new Samples(
          stacks(text, program.code().from(program.source().units())), refused(text));
    }
  }

  private static Command underTheSampler(Command command) {
    int classPath = command.arguments().indexOf("-cp");
    return command
        .inserting(classPath + 2, List.of(Sampler.class.getName()))
        .inserting(classPath, OPTIONS);
  }

  private static List<List<SourceLine>> stacks(String text, CompiledCode own) {
    return SampleFile.stacks(text, FRAME).stream()
        .map(
            stack ->
                stack.stream()
                    .filter(frame -> own.classes().containsKey(frame.group(1)))
                    .map(
                        frame ->
                            new SourceLine(
                                own.originOf(frame.group(1)), Integer.parseInt(frame.group(2))))
                    .toList())
        .toList();
  }

  private static Optional<ByteSize> refused(String text) {
    int error = text.indexOf(Sampler.HEADING + Sampler.OUT_OF_MEMORY);
    Optional<ByteSize> logged =
        REFUSED_WORDS
            .matcher(error < 0 ? text : text.substring(0, error))
            .results()
            .reduce((earlier, later) -> later)
            .map(words -> new ByteSize(Long.parseLong(words.group(1)) * Long.BYTES));
    // In a heap that is full, even the error's stack may not be written. The log's last size then
    // belongs to no known line.
    return error < 0
        ? logged.map(any -> new ByteSize(0))
        : logged.or(() -> Optional.of(new ByteSize(0)));
  }
}

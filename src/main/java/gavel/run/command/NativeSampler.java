package gavel.run.command;

import gavel.base.Resources;
import gavel.base.SearchPath;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.run.SampleFile;
import gavel.source.BuildInput;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import gavel.source.UserFlags;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds C or C++ again with sampler.c and with line numbers, and has addr2line find the lines of
 * the addresses.
 */
record NativeSampler(Path addr2line) implements CommandSampler {
  static final String FILE = "gavel-sampler.c";

  /**
   * More optimisation would reduce an endless loop to one jump, which belongs to no line. With
   * DWARF 5, some versions of addr2line give a header's lines the source's name.
   */
  private static final List<String> FLAGS = List.of("-gdwarf-4", "-Og", "-no-pie", "-w");

  private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{16}");
  private static final Pattern LINE =
      Pattern.compile("(.+):([1-9]\\d{0,8})(?: \\(discriminator \\d+\\))?");

  static Optional<CommandSampler> find(Toolchain toolchain) {
    return SearchPath.find(List.of("addr2line"), toolchain.userEnvironment()).stream()
        .findFirst()
        .map(NativeSampler::new);
  }

  @Override
  public BuildInput prepared(BuildInput input) {
    Source source = input.source();
    SourceFile sampler =
        new SourceFile(FILE, Data.of(Resources.bytes(NativeSampler.class, "sampler.c")));
    UserFlags own = source.language().flags();
    UserFlags flags =
        new UserFlags(
            Stream.concat(
                    own.all().stream(),
                    FLAGS.stream().map(flag -> new UserFlags.Flag(flag, Optional.empty())))
                .toList(),
            own.definesOnlineJudge(),
            own.key() + FLAGS);
    return input.with(
        source
            .withUnits(Stream.concat(source.units().stream(), Stream.of(sampler)).toList())
            .with(flags));
  }

  @Override
  public List<List<SourceLine>> stacks(String text, CommandProgram program) {
    List<List<MatchResult>> stacks = SampleFile.stacks(text, ADDRESS);
    Map<String, List<SourceLine>> lines =
        linesOf(
            stacks.stream()
                .flatMap(List::stream)
                .map(address -> address.group() + "\n")
                .distinct()
                .collect(Collectors.joining()),
            program);
    return stacks.stream()
        .map(
            stack ->
                stack.stream()
                    .flatMap(address -> lines.getOrDefault(address.group(), List.of()).stream())
                    .toList())
        .toList();
  }

  /**
   * An address in an inlined call has several lines. addr2line reads what a submission built, so it
   * is contained as a compiler is.
   */
  private Map<String, List<SourceLine>> linesOf(String addresses, CommandProgram program) {
    Map<String, List<SourceLine>> lines = new HashMap<>();
    Spool output = program.context().newOutput();
    try {
      program
          .context()
          .run(
              program
                  .template()
                  .compiler(
                      List.of(addr2line.toString(), "--addresses", "--inlines", "-e", "{program}")),
              Data.of(addresses),
              output);
      List<SourceLine> current = new ArrayList<>();
      for (String row : output.text().lines().toList()) {
        Matcher line = LINE.matcher(row);
        if (ADDRESS.matcher(row).matches()) {
          current = lines.computeIfAbsent(row, absent -> new ArrayList<>());
        } else if (line.matches()) {
          current.add(new SourceLine(line.group(1), Integer.parseInt(line.group(2))));
        }
      }
      return lines;
    } finally {
      output.discard();
    }
  }
}

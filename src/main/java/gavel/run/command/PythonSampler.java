package gavel.run.command;

import gavel.base.Resources;
import gavel.run.SampleFile;
import gavel.run.sandbox.Command;
import gavel.source.SourceLine;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts a Python program, or its unit tests, through sampler.py. */
final class PythonSampler implements CommandSampler {
  private static final Pattern FRAME =
      Pattern.compile("(?m)^  File \"(.+)\", line ([1-9]\\d{0,8}) in ");

  /** How faulthandler writes a character that is not ASCII. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4}|U000\\p{XDigit}{5})");

  @Override
  public Command adjusted(Command command) {
    int options =
        (int) command.arguments().stream().skip(1).takeWhile(word -> word.startsWith("-")).count();
    return command.inserting(
        1 + options, List.of("-c", Resources.text(PythonSampler.class, "sampler.py")));
  }

  @Override
  public List<List<SourceLine>> stacks(String text, CommandProgram program) {
    return SampleFile.stacks(text, FRAME).stream()
        .map(
            stack ->
                stack.stream()
                    .map(
                        frame ->
                            new SourceLine(
                                unescaped(frame.group(1)), Integer.parseInt(frame.group(2))))
                    .toList())
        .toList();
  }

  private static String unescaped(String path) {
    return ESCAPE
        .matcher(path)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1).substring(1), 16))));
  }
}

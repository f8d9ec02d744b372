package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;

/**
 * Turns what a command throws into a message and an exit code. Lambdas in its place would keep
 * picocli's main class out of the class-data archive.
 */
record Failures(Console console)
    implements CommandLine.IExecutionExceptionHandler, CommandLine.IParameterExceptionHandler {
  @Override
  public int handleParseException(CommandLine.ParameterException failure, String[] typed) {
    CommandLine command = failure.getCommandLine();
    console.notice(Causes.of(failure));
    CommandLine.UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    if (command.getParent() == null) {
      command.usage(command.getErr());
    } else {
      console.notice("see 'gavel " + command.getCommandName() + " --help'");
    }
    return ExitCode.BAD_INPUT;
  }

  @Override
  public int handleExecutionException(
      Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
    return explain(failure);
  }

  int explain(Throwable failure) {
    if (failure instanceof CancellationException) {
      return ExitCode.JUDGE_ERROR;
    }
    if (failure instanceof BadInputException || failure instanceof InvalidPathException) {
      console.notice(Causes.of(failure));
      return ExitCode.BAD_INPUT;
    }
    if (failure instanceof JudgeException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException) {
      console.notice("judge error: " + Causes.of(failure));
    } else if (console.environment().containsKey("GAVEL_DEBUG")) {
      failure.printStackTrace(console.err());
    } else {
      console.notice(
          "judge error: a fault in gavel itself (GAVEL_DEBUG=1 shows where): " + failure);
    }
    return ExitCode.JUDGE_ERROR;
  }
}

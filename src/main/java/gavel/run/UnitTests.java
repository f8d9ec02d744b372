package gavel.run;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.source.SourceFile;
import java.util.List;
import java.util.Optional;

/**
 * Unit tests that have been joined with one program. A test that needs what the program lacks fails
 * alone. Safe to call from several threads. A fault of the machine is a {@link JudgeException}.
 */
public interface UnitTests extends AutoCloseable {
  /** Why some of the tests do not compile, if so. */
  Optional<Build.Failed> failure();

  /** The names of the suites that a file may hold. */
  List<String> suitesOf(SourceFile file);

  /** Why a person should look at the program's results, in words that tell nothing of a test. */
  Optional<String> doubt();

  /**
   * Asks the framework for the tests of some suites, which differ only in their names.
   *
   * @param isASolution whether the program is whole. If it is not, the framework also says which
   *     tests are disabled and which cases they have, as no run will show that
   */
  Census census(List<Suite> suites, boolean isASolution, Limits limits);

  /** Applies the limits to each test. A test that ends its process does not affect the others. */
  List<MethodRun> run(SuiteRequest request, Limits limits);

  @Override
  void close();
}

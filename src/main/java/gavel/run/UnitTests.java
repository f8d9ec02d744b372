package gavel.run;

import gavel.base.Limits;
import gavel.source.SourceFile;
import java.util.List;
import java.util.Optional;

/** JUnit tests that have been compiled against one program. Safe to call from several threads. */
public interface UnitTests extends AutoCloseable {
  /** Why one of the files did not compile, if it did not. */
  Optional<Build.Failed> failure(SourceFile file);

  /** The binary names of the classes in a file that JUnit can be asked to run. */
  List<String> classesOf(SourceFile file);

  /** As {@link Program#suspicion}, for tests that a student wrote. */
  Optional<String> suspicion();

  /**
   * Runs a class's tests, applying the limits to each. A test that ends its process does not affect
   * the others.
   *
   * @throws JudgeException if the machine is at fault
   */
  List<MethodRun> run(ClassRequest request, Limits limits);

  @Override
  void close();
}

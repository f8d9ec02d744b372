package gavel.judge.kind.unit;

import gavel.base.yaml.Node;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Finds the files of a descriptor's unit tests in one language. */
interface TestFiles {
  /** The files of one entry. */
  record Found(List<TestSource> sources, List<TestData> data) {
    Found() {
      this(new ArrayList<>(), new ArrayList<>());
    }
  }

  /** The id of the language. */
  String language();

  /** Adds what a file, a folder or a pattern stands for. {@code hides} goes by a file's path. */
  void read(Node.Scalar typed, Predicate<Path> hides, Found found);

  /** Adds what the tests need besides, once all of an entry's paths have been read. */
  void complete(Found found);

  /** The code in the project that students are to write, by its paths there. */
  List<SourceFile> projectsOwnCode();
}

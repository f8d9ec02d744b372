package gavel.judge.kind.unit;

import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.mutation.Mutant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Makes a test of each version on which a student's own tests run. */
record OwnTestMaker(Toolbox tools, Reference reference, FaultyVersions versions) {
  List<PreparedTest> of(OwnTests entry, Group group) {
    List<String> names = entry.names();
    List<PreparedTest> tests =
        new ArrayList<>(
            List.of(ownTest(entry, names.get(0), group, Optional.empty(), reference.input())));
    for (Path version : entry.versions()) {
      BuildInput source = versions.input(version);
      tests.add(
          ownTest(
              entry,
              names.get(tests.size()),
              group,
              Optional.of("the faulty version " + Folders.stem(version)),
              source));
    }
    for (Mutant mutant : entry.versions().isEmpty() ? versions.mutants(entry) : List.<Mutant>of()) {
      String where =
          FilenameUtils.getBaseName(mutant.file())
              + mutant.method().map(method -> "." + method).orElse("");
      tests.add(
          ownTest(
              entry,
              names.get(tests.size()),
              group,
              Optional.of("a version with a small mistake in " + where),
              reference.input().with(mutant.source())));
    }
    return tests;
  }

  private PreparedTest ownTest(
      OwnTests entry, String name, Group group, Optional<String> fault, BuildInput source) {
    Check check =
        new OwnTestsCheck(
            reference::program,
            fault.map(
                description ->
                    new OwnTestsCheck.FaultyVersion(
                        description, () -> tools.program("faulty version", source))),
            entry.given());
    Lazy<Key> contentKey =
        new Lazy<>(
            () ->
                Key.of(
                    fault.orElse(""),
                    source.key().hex(),
                    reference.input().key().hex(),
                    SourceFile.key(entry.given()).hex()));
    return new PreparedTest(
        name,
        group,
        Data.EMPTY,
        Data.EMPTY,
        check,
        entry.marking().hint(),
        new Lazy<>(() -> Key.of(contentKey.get().hex(), reference.key().hex())),
        contentKey);
  }
}

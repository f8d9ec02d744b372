package gavel.judge.kind.unit;

import gavel.guest.TestSelection;
import gavel.guest.Wire;
import gavel.judge.kind.ReferenceFault;
import gavel.run.DeclaredTest;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The tests that count.
 *
 * @param disabled how many more there are, which are disabled or skip themselves
 * @param skeleton why the project's own code is not taken for a solution, if it is not
 */
record Listing(
    List<Listed> tests, int disabled, List<ReferenceFault> faults, Optional<String> skeleton) {
  /** A test, and the name of its suite's file. */
  record Listed(String file, DeclaredTest test) {}

  /** The cases of each method, by its id. */
  Map<String, List<Listed>> methods() {
    return tests.stream()
        .collect(
            Collectors.groupingBy(
                one -> TestSelection.methodOf(one.test().key()),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  void encode(DataOutputStream out) throws IOException {
    Wire.writeText(out, skeleton.orElse(""));
    out.writeInt(disabled);
    out.writeInt(tests.size());
    for (Listed one : tests) {
      DeclaredTest test = one.test();
      Wire.writeTexts(
          out,
          List.of(
              one.file(),
              test.suite(),
              test.key(),
              test.display(),
              test.declaredIn(),
              test.points(),
              test.visibility(),
              test.title()));
    }
  }

  static Listing decode(DataInputStream in) throws IOException {
    Optional<String> remark = Optional.of(Wire.readText(in)).filter(text -> !text.isEmpty());
    int disabled = in.readInt();
    List<Listed> tests = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      List<String> texts = Wire.readTexts(in);
      tests.add(
          new Listed(
              texts.get(0),
              new DeclaredTest(
                  texts.get(1),
                  texts.get(2),
                  texts.get(3),
                  texts.get(4),
                  texts.get(5),
                  texts.get(6),
                  texts.get(7))));
    }
    return new Listing(tests, disabled, List.of(), remark);
  }
}

package gavel.author;

import gavel.author.stress.Counterexample;
import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.problem.Group;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Adds tests to one group of a problem's descriptor. */
public final class TestSaver {
  private static final int LONGEST_INLINE = 1000;
  private static final String FOLDER = "saved";

  private final Path descriptor;
  private final String group;
  private final Set<String> names;

  private final List<TestEntry> entries;

  private TestSaver(Path descriptor, String group, Problem problem) {
    this.descriptor = descriptor;
    this.group = group;
    names = new HashSet<>(problem.testNames());
    entries =
        problem.groups().stream()
            .filter(tests -> tests.group().name().equals(group))
            .flatMap(tests -> tests.tests().stream())
            .toList();
  }

  /**
   * No group need be named if only one is worth points or is extra.
   *
   * @throws BadInputException if the problem cannot be edited, or the group is not clear
   */
  public static TestSaver of(Problem problem, Optional<String> group) {
    Origin origin = problem.origin();
    String obstacle = origin.bundled() ? " is inside gavel's jar" : " has no gavel descriptor";
    if (origin.editableDescriptor().isEmpty()) {
      throw new BadInputException(problem.id() + obstacle + ", so no test can be added to it");
    }
    List<Group> groups = problem.groups().stream().map(TestGroup::group).toList();
    List<String> known = groups.stream().map(Group::name).toList();
    List<Group> likely = groups.stream().filter(g -> g.extra() || g.points().signum() > 0).toList();
    if (group.isEmpty() && likely.size() != 1) {
      throw new BadInputException("--save needs --group, one of: " + String.join(", ", known));
    }
    String chosen = group.orElseGet(() -> likely.get(0).name());
    if (!known.contains(chosen)) {
      throw new BadInputException(
          problem.id() + " has no group '" + chosen + "'" + Nearest.hint(chosen, known));
    }
    return new TestSaver(origin.path(), chosen, problem);
  }

  /** Whether the group had a test with this input from the start. */
  public boolean holds(Counterexample test) {
    Key input = Key.of(Data.of(test.input()));
    return entries.stream()
        .anyMatch(
            entry ->
                entry instanceof TestEntry.Stored stored && Key.of(stored.input()).equals(input));
  }

  /** A short test goes inline, and a long one into files. Returns where it is, in words. */
  public String save(String prefix, Counterexample test) {
    String answer = test.expected().text();
    String name;
    String entry;
    if (test.input().length() + answer.length() <= LONGEST_INLINE) {
      name = TestFolder.freeName(prefix, candidate -> !names.contains(candidate));
      entry =
          "{name: %s, input: %s, answer: %s}"
              .formatted(name, DescriptorText.quote(test.input()), DescriptorText.quote(answer));
    } else {
      TestFolder folder = new TestFolder(descriptor.resolveSibling(FOLDER));
      name = TestFolder.freeName(prefix, n -> !names.contains(n) && folder.inTheWayOf(n).isEmpty());
      folder.write(name, Data.of(test.input()), test.expected());
      entry = "{files: " + FOLDER + "/" + name + ".in}";
    }
    append(entry);
    names.add(name);
    return "test " + name + " in group " + group + " of " + descriptor;
  }

  private void append(String entry) {
    try {
      AtomicFiles.write(
          descriptor, DescriptorText.withTest(Files.readString(descriptor), group, entry));
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          Place.of(descriptor), "is not UTF-8, so editing it would damage it; save it as UTF-8");
    } catch (IOException e) {
      throw new JudgeException("cannot add a test to " + descriptor, e);
    }
  }
}

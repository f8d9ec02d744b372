package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.project.Projects;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Reads the entries of one kind of test in one descriptor, and reports their faults. */
public interface EntryReader {
  /** The descriptor that is being read. */
  record Descriptor(
      Node.Mapping keys,
      DescriptorPaths paths,
      DescriptorProject project,
      Projects projects,
      Diagnostics diagnostics) {}

  /** Makes a reader for each descriptor. */
  interface Factory {
    EntryReader reader(Descriptor descriptor);
  }

  /** All the keys of each form of entry. The first key is the one that identifies the form. */
  List<List<String>> forms();

  /** {@code hides} says whether the tests in a file are hidden by its path. */
  List<TestEntry> read(Node.Mapping entry, Group group, Predicate<Path> hides);

  /** A fault that shows only once every entry has been read. */
  default Optional<String> faultOf(TestEntry entry) {
    return Optional.empty();
  }

  /** The real paths of the files that hold its tests. They are never built with a submission. */
  default Set<Path> testFiles() {
    return Set.of();
  }

  /**
   * Adds what its tests require of a submission in one language. {@code code} is what the problem
   * provides.
   */
  default CodeRequirements require(
      Language language,
      CodeRequirements others,
      List<TestGroup> groups,
      List<SourceFile> code,
      Optional<Path> reference) {
    return others;
  }

  /** An entry's {@code points} and {@code hint}. */
  static Marking marking(Node.Mapping entry, Diagnostics diagnostics) {
    return new Marking(
        entry.get("points").flatMap(node -> DescriptorGroups.points(node, diagnostics)),
        entry.get("hint").flatMap(node -> node.asText(diagnostics)));
  }

  static Optional<String> name(Node.Mapping entry, Diagnostics diagnostics) {
    return entry.get("name").flatMap(node -> DescriptorReader.name(node, diagnostics));
  }
}

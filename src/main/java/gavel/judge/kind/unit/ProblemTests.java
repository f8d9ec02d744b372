package gavel.judge.kind.unit;

import gavel.base.Lazy;
import gavel.base.store.Key;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.run.Suite;
import gavel.run.TestCode;
import gavel.source.Provided;
import gavel.source.SourceFile;
import gavel.source.outline.JavaMembers;
import gavel.source.outline.Member;
import gavel.source.outline.PythonMembers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * All the files of one problem's unit tests. They are built together, as one entry may use
 * another's.
 */
final class ProblemTests {
  /**
   * A larger file of a project is copied for the tests only if some code names it or its folder.
   */
  private static final int LARGEST_UNNAMED = 256 << 10;

  /** A member, and the file that it is in. */
  record Located(SourceFile file, Member member) {
    String text() {
      return file.text()
          .substring(member.header(), member.end())
          .replace("\t", "    ")
          .stripIndent();
    }

    int firstLine() {
      return 1 + StringUtils.countMatches(file.text().substring(0, member.header()), '\n');
    }
  }

  private final Problem problem;
  private final List<TestSet.Declaration> sets;
  private final Lazy<List<Located>> members = new Lazy<>(this::parse);
  private final Lazy<Map<String, Located>> byId = new Lazy<>(this::index);
  private final Lazy<String> allCode = new Lazy<>(this::joinCode);

  ProblemTests(Problem problem) {
    this.problem = problem;
    sets = problem.entries(TestSet.class).stream().map(TestSet::declared).toList();
  }

  Provided provided() {
    return problem.provided().values().stream()
        .filter(code -> code.requirements().unit().isUsed())
        .findFirst()
        .orElseThrow();
  }

  TestCode whole() {
    return code(provided().requirements().unit().tests(), sets, any -> true);
  }

  /** With other sources, and with the {@code wanted} resources of some entries. */
  TestCode code(
      List<SourceFile> sources, List<TestSet.Declaration> entries, Predicate<TestData> wanted) {
    List<SourceFile> resources =
        entries.stream()
            .flatMap(set -> set.data().stream())
            .filter(data -> data.use() == TestData.Use.CLASS_PATH && wanted.test(data))
            .map(TestData::file)
            .toList();
    Set<String> enabled =
        sets.stream()
            .filter(TestSet.Declaration::runsDisabled)
            .flatMap(set -> set.sources().stream())
            .map(source -> source.file().name())
            .collect(Collectors.toSet());
    return new TestCode(sources, resources, enabled, false);
  }

  /** A suite of a file, with the {@code wanted} files for its working folder. */
  Suite suite(TestSet.Declaration set, TestSource source, String name, Predicate<TestData> wanted) {
    List<SourceFile> given =
        set.data().stream()
            .filter(data -> data.module().isEmpty() || data.module().equals(source.module()))
            .filter(
                data ->
                    data.use() == TestData.Use.WORKING_FOLDER
                        || (data.use() == TestData.Use.PROJECT_FILE && comesAlong(data.file())))
            .filter(wanted)
            .map(TestData::file)
            .toList();
    return new Suite(name, set.runner(), source.module(), given, source.tags());
  }

  /** Where other tests have inputs, a project's files may be their answers. */
  private boolean comesAlong(SourceFile file) {
    return problem.entries(TestEntry.OfInputs.class).isEmpty()
        && (file.content().head(LARGEST_UNNAMED + 1).length <= LARGEST_UNNAMED
            || Stream.of(
                    FilenameUtils.getBaseName(file.name()),
                    StringUtils.substringBefore(file.name(), '/'))
                .anyMatch(allCode.get()::contains));
  }

  /** A digest of what decides an entry's results, besides the program and the provided code. */
  Key key(TestSet.Declaration set) {
    Stream<String> suites =
        set.sources().stream()
            .map(
                source ->
                    List.of(source.file().name(), source.role(), source.module(), source.tags())
                        .toString());
    Stream<String> given =
        set.sources().stream()
            .collect(
                Collectors.toMap(
                    TestSource::module,
                    source -> source,
                    (first, other) -> first,
                    LinkedHashMap::new))
            .values()
            .stream()
            .map(source -> SourceFile.key(suite(set, source, "", any -> true).given()).hex());
    Stream<String> rest =
        Stream.of(
            set.runner().label(),
            SourceFile.key(whole().resources()).hex(),
            whole().enabled().stream().sorted().toList().toString());
    return Key.of(Stream.of(suites, given, rest).flatMap(part -> part).toList());
  }

  /**
   * Every member of the tests' sources.
   *
   * @throws gavel.base.BadInputException if one cannot be parsed
   */
  List<Located> members() {
    return members.get();
  }

  Optional<Located> find(String declaredIn) {
    return Optional.ofNullable(byId.get().get(declaredIn));
  }

  private List<Located> parse() {
    return sets.stream()
        .flatMap(set -> set.sources().stream())
        .collect(
            Collectors.toMap(
                TestSource::path,
                source -> source.file(),
                (first, same) -> first,
                LinkedHashMap::new))
        .entrySet()
        .stream()
        .flatMap(
            source -> {
              SourceFile file = source.getValue();
              List<Member> found =
                  file.name().endsWith(".java")
                      ? JavaMembers.of(source.getKey().toString(), file.text())
                      : PythonMembers.of(file.name(), file.text());
              return found.stream().map(member -> new Located(file, member));
            })
        .toList();
  }

  /**
   * A Java test may have a provider of its own name, and a Python function may be defined twice.
   */
  private Map<String, Located> index() {
    return members().stream()
        .collect(
            Collectors.toMap(
                one -> one.member().id(),
                one -> one,
                (earlier, later) -> later.member().runsByItself() ? later : earlier));
  }

  private String joinCode() {
    return Stream.of(
            provided().requirements().unit().tests(), provided().requirements().unit().solution())
        .flatMap(List::stream)
        .map(SourceFile::text)
        .collect(Collectors.joining("\n"));
  }
}

package gavel.course.assignment;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import gavel.course.sheet.Columns;
import gavel.judge.Grader;
import gavel.problem.Problem;
import gavel.problem.format.Catalog;
import gavel.source.handin.FileRule;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.io.FilenameUtils;

/** Reads an assignment's YAML file, and reports all its faults together. */
public final class AssignmentReader {
  private static final List<String> KEYS =
      List.of(
          "name",
          "problems",
          "by-hand",
          "opens",
          "due",
          "closes",
          "late",
          "attempts",
          "counts",
          "contest",
          "explain",
          "visibility");
  private static final List<String> TASK_KEYS = List.of("problem", "weight", "full-score", "file");
  private static final List<String> DESCRIPTOR_KEYS = List.of("limits", "tests", "groups");
  private static final int MOST_PROBLEMS = 200;
  private static final BigDecimal LARGEST_WEIGHT = BigDecimal.valueOf(1_000_000);

  /** Plain enough for a heading in any sheet, and for a sentence in Moodle's feedback. */
  private static final String MARK_NAME =
      "[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N} _-]|\\.(?=\\d)){0,39}";

  private final Catalog catalog;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<String, Place> listed = new HashMap<>();

  private AssignmentReader(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Whether what a user typed as PROBLEM|ASSIGNMENT is meant as an assignment. */
  public static boolean isAssignment(Path path) {
    if (!Files.isRegularFile(path) || !path.toString().matches("(?is).*\\.ya?ml")) {
      return false;
    }
    return Yaml.read(path, new Diagnostics()) instanceof Node.Mapping keys
        && !isDescriptor(keys)
        && keys.entries().stream()
            .anyMatch(entry -> Nearest.to(entry.key(), List.of("problems")).isPresent());
  }

  /**
   * Its problems are looked up from its own folder, so a student's folder cannot stand in for them.
   *
   * @throws BadInputException if it, or one of its problems, has faults
   */
  public static Assignment read(Path file, Grader grader) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(Place.of(file), "is a folder; name an assignment's YAML file");
    }
    return new AssignmentReader(grader.catalog(file.resolveSibling(""))).assignment(file);
  }

  /** Whether a YAML file among assignments is a problem's, and so no faulty assignment. */
  public static boolean isDescriptor(Path file) {
    return Yaml.read(file, new Diagnostics()) instanceof Node.Mapping keys && isDescriptor(keys);
  }

  private static boolean isDescriptor(Node.Mapping keys) {
    return keys.get("problems").isEmpty()
        && DESCRIPTOR_KEYS.stream().anyMatch(key -> keys.get(key).isPresent());
  }

  private Assignment assignment(Path file) {
    Optional<Node.Mapping> root = Yaml.read(file, diagnostics).asMapping(diagnostics);
    if (root.filter(AssignmentReader::isDescriptor).isPresent()) {
      throw new BadInputException(
          Place.of(file), "describes a problem; an assignment lists its 'problems'");
    }
    root.ifPresent(keys -> keys.allowOnly(KEYS, diagnostics));
    String name =
        root.flatMap(keys -> keys.get("name"))
            .flatMap(node -> text(node, "a name"))
            .orElse(FilenameUtils.getBaseName(file.toString()));
    List<Task> tasks =
        root.flatMap(keys -> keys.require("problems", diagnostics))
            .map(list -> tasks(list, root.get().get("contest").isPresent()))
            .orElse(List.of());
    List<HandMark> byHand = root.map(this::byHand).orElse(List.of());
    Optional<DueDate> dueDate =
        root.flatMap(
            keys -> DueDate.read(keys, diagnostics).map(due -> Contest.lastSecond(keys, due)));
    Admission admission =
        root.map(keys -> Admission.read(keys, dueDate, diagnostics)).orElse(Admission.ALWAYS);
    Optional<Contest> contest =
        root.flatMap(keys -> Contest.read(keys, admission, dueDate, diagnostics));
    Visibility visibility =
        root.flatMap(keys -> keys.get("visibility"))
            .flatMap(
                node ->
                    node.as(
                        Visibility::parse,
                        "visible, after_due_date, after_published or hidden",
                        diagnostics))
            .orElse(contest.isPresent() ? Visibility.VISIBLE : Visibility.USUAL);
    Counts counts =
        root.flatMap(keys -> keys.get("counts"))
            .flatMap(node -> node.as(Counts::parse, "last or best", diagnostics))
            .orElse(contest.isPresent() ? Counts.BEST : Counts.LAST);
    boolean explains = root.map(keys -> keys.flag("explain", false, diagnostics)).orElse(false);
    diagnostics.throwIfErrors();
    return new Assignment(
        name, tasks, byHand, dueDate, visibility, admission, counts, contest, explains);
  }

  private List<Task> tasks(Node list, boolean isAContest) {
    List<Node> items = list.asList(diagnostics);
    if (list instanceof Node.Sequence && (items.isEmpty() || items.size() > MOST_PROBLEMS)) {
      diagnostics.error(
          list.place(),
          "an assignment has 1 to " + MOST_PROBLEMS + " problems, not " + items.size());
      return List.of();
    }
    return items.stream()
        .flatMap(
            item ->
                keysOf(item).flatMap(keys -> task(keys, items.size() == 1, isAContest)).stream())
        .toList();
  }

  /** A bare name is short for {problem: NAME}. */
  private Optional<Node.Mapping> keysOf(Node item) {
    return item instanceof Node.Scalar
        ? Optional.of(
            new Node.Mapping(item.place(), List.of(new Node.Entry(item.place(), "problem", item))))
        : item.asMapping(diagnostics).map(keys -> keys.allowOnly(TASK_KEYS, diagnostics));
  }

  private Optional<Task> task(Node.Mapping keys, boolean onlyProblem, boolean isAContest) {
    Optional<BigDecimal> weight = keys.get("weight").flatMap(node -> points(node, "a weight"));
    Optional<FileRule> files = keys.get("file").flatMap(this::files);
    return keys.require("problem", diagnostics)
        .flatMap(this::problem)
        // A contest ranks by plain scores, unless a weight asks for a share of full marks.
        .map(
            problem ->
                withFullScore(
                    problem,
                    keys,
                    !isAContest || weight.filter(points -> points.signum() > 0).isPresent()))
        .map(
            problem ->
                new Task(
                    problem,
                    weight.orElse(problem.scoring().maxScore()),
                    files.orElse(FileRule.namedAfter(problem.names(), onlyProblem))));
  }

  private Problem withFullScore(Problem problem, Node.Mapping keys, boolean needsAMaximum) {
    Optional<Node> key = keys.get("full-score");
    Optional<BigDecimal> fullScore = key.flatMap(node -> node.asDecimal(diagnostics));
    boolean isBounded = problem.scoring().isBounded();
    if (key.isEmpty() && needsAMaximum && !isBounded) {
      diagnostics.error(
          keys.place(),
          "'%s' has scores with no upper bound; add 'full-score', the score that earns full marks, as in {problem: %1$s, full-score: 500}"
              .formatted(problem.id()));
    } else if (key.isPresent() && isBounded) {
      diagnostics.error(
          key.get().place(), "'full-score' is only for scores with no upper bound; use 'weight'");
    } else if (fullScore
        .filter(score -> score.signum() <= 0 || score.stripTrailingZeros().scale() > 2)
        .isPresent()) {
      diagnostics.error(
          key.orElseThrow().place(), "'full-score' must be above 0, with at most two decimals");
    }
    return fullScore.map(problem::cappedAt).orElse(problem);
  }

  private Optional<Problem> problem(Node node) {
    try {
      Optional<Problem> problem = text(node, "a problem's id or path").map(this::find);
      problem.ifPresent(found -> requireUnique(found.id(), node.place()));
      return problem;
    } catch (BadInputException | InvalidPathException e) {
      Causes.of(e).lines().forEach(fault -> diagnostics.error(node.place(), fault));
      return Optional.empty();
    }
  }

  /**
   * Looks for a problem of that name before a path, as a student may have a folder of that name
   * with their own tests.
   */
  private Problem find(String typed) {
    return catalog.named(typed).orElseGet(() -> catalog.find(typed));
  }

  private void requireUnique(String id, Place place) {
    Place first = listed.putIfAbsent(id, place);
    if (first != null) {
      diagnostics.error(place, "a problem named '" + id + "' is already on line " + first.line());
    }
  }

  /** The problems must have been read, as no mark may be named like one. */
  private List<HandMark> byHand(Node.Mapping assignment) {
    List<HandMark> marks = new ArrayList<>();
    for (Node.Entry entry : assignment.entriesOf("by-hand", diagnostics)) {
      Optional<BigDecimal> maximum = points(entry.value(), "a mark's maximum");
      if (maximum.filter(points -> points.signum() == 0).isPresent()) {
        diagnostics.error(entry.place(), "the mark '" + entry.key() + "' has a maximum of 0");
      }
      HandMark mark = new HandMark(entry.key().strip(), maximum.orElse(BigDecimal.ZERO));
      faultOfItsName(mark, marks)
          .ifPresent(
              fault ->
                  diagnostics.error(
                      entry.place(), "rename the mark '" + mark.name() + "': " + fault));
      marks.add(mark);
    }
    return marks;
  }

  private Optional<String> faultOfItsName(HandMark mark, List<HandMark> earlier) {
    if (!mark.name().matches(MARK_NAME)) {
      return Optional.of("a name has up to 40 letters, digits, spaces, - and _");
    } else if (listed.keySet().stream().anyMatch(mark::isCalled)) {
      return Optional.of("a problem has that name");
    } else if (Columns.isTaken(mark.name(), List.copyOf(listed.keySet()))) {
      return Optional.of("the gradebook or the sheet for --adjust already has such a column");
    }
    return earlier.stream()
        .filter(other -> other.isCalled(mark.name()))
        .findFirst()
        .map(other -> "a sheet cannot tell it from '" + other.name() + "'");
  }

  private Optional<BigDecimal> points(Node node, String what) {
    Optional<BigDecimal> points = node.asDecimal(diagnostics);
    if (points
        .filter(
            number ->
                number.signum() < 0
                    || number.compareTo(LARGEST_WEIGHT) > 0
                    || number.stripTrailingZeros().scale() > 2)
        .isPresent()) {
      diagnostics.error(
          node.place(),
          what + " is from 0 to " + LARGEST_WEIGHT + " points, with at most two decimals");
    }
    return points;
  }

  private Optional<FileRule> files(Node node) {
    List<String> globs = node.asTexts(diagnostics);
    if (globs.isEmpty()
        || globs.stream().anyMatch(glob -> glob.isBlank() || glob.contains("../"))) {
      diagnostics.error(
          node.place(),
          "'file' needs a name or a pattern inside the student's folder, such as Main.java");
      return Optional.empty();
    }
    try {
      return Optional.of(FileRule.matching(globs));
    } catch (PatternSyntaxException e) {
      diagnostics.error(
          node.place(),
          "'" + String.join("', '", globs) + "' is not a pattern: " + e.getDescription());
      return Optional.empty();
    }
  }

  private Optional<String> text(Node node, String wanted) {
    return node.as(
        typed -> Optional.of(typed).filter(text -> !text.isEmpty()), wanted, diagnostics);
  }
}

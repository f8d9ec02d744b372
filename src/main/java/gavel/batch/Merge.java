package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Student;
import gavel.problem.format.files.NamedPath;
import gavel.report.classroom.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins the shards of one batch. */
public final class Merge {
  private Merge() {}

  /**
   * Writes the files that a single run would have written.
   *
   * @throws BadInputException that names every missing, repeated or mismatched shard
   */
  public static ClassMarks run(List<Path> folders, Destination out, BatchListener listener)
      throws IOException {
    for (Path shard : folders) {
      if (Destination.real(shard).equals(Destination.real(out.path()))) {
        throw new BadInputException(
            Place.of(out.path()), "is among the shards; give --out another folder");
      }
    }
    List<ShardFile> files = folders.stream().map(ShardFile::read).toList();
    check(folders, files);
    List<StudentMarks> students = new ArrayList<>();
    Map<String, Path> pages = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      for (StudentMarks marks : files.get(i).marks().students()) {
        students.add(marks);
        pages.put(
            OutputFolder.PAGES + "/" + marks.student().page(),
            page(folders.get(i), marks.student()));
      }
    }
    ClassMarks.Plan plan = files.get(0).marks().plan();
    if (students.size() != plan.classSize() || pages.size() != students.size()) {
      throw new BadInputException(
          "the shards hold " + students.size() + " rows for " + plan.classSize() + " students");
    }
    for (Path folder : folders) {
      pages.putAll(filesUnder(folder, OutputFolder.SOURCES));
      pages.putAll(filesUnder(folder, OutputFolder.TEAM_PAGES));
    }
    ClassMarks whole = new ClassMarks(plan, students);
    try (OutputFolder folder = OutputFolder.open(out.path())) {
      pages.forEach((name, file) -> folder.write(name, Data.of(file)::writeTo));
      boolean hasSheet = students.stream().anyMatch(row -> row.circumstances().adjusted());
      out.publish(whole, folder, hasSheet, List.of(), listener);
    }
    return whole;
  }

  private static void check(List<Path> folders, List<ShardFile> files) {
    List<String> faults = new ArrayList<>();
    Map<Integer, Path> seen = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Path folder = folders.get(i);
      Shard shard = files.get(i).shard();
      Optional<String> difference = difference(files.get(0), files.get(i));
      Path earlier = seen.putIfAbsent(shard.index(), folder);
      if (difference.isPresent()) {
        faults.add(folder + ": does not match " + folders.get(0) + ": " + difference.get());
      } else if (earlier != null) {
        faults.add(folder + ": repeats shard " + shard + ", which is in " + earlier);
      }
    }
    int count = files.get(0).shard().count();
    IntStream.rangeClosed(1, count)
        .filter(index -> !seen.containsKey(index))
        .forEach(index -> faults.add("shard " + new Shard(index, count) + " is missing"));
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
  }

  private static Optional<String> difference(ShardFile first, ShardFile other) {
    ShardFile.Digests a = first.origin();
    ShardFile.Digests b = other.origin();
    if (first.shard().count() != other.shard().count()) {
      return Optional.of("it is shard " + other.shard() + ", and that is " + first.shard());
    } else if (!a.build().equals(b.build())) {
      return Optional.of("it was graded by another build of gavel");
    } else if (!a.problems().equals(b.problems())) {
      return Optional.of("it was graded on other problems, tests, limits or points");
    } else if (!a.download().equals(b.download())) {
      return Optional.of("it was graded from other submissions");
    } else if (!a.students().equals(b.students())) {
      return Optional.of("it was graded with another roster, due date or sheet of adjustments");
    } else if (!a.options().equals(b.options())
        || !first.marks().plan().equals(other.marks().plan())) {
      return Optional.of("it was graded with other options");
    }
    return Optional.empty();
  }

  private static Path page(Path shard, Student student) {
    Path pages = shard.resolve(OutputFolder.PAGES);
    Path page = pages.resolve(student.page());
    if (!pages.equals(page.getParent()) || !Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(Place.of(shard), "lacks the page of " + student.label());
    }
    return page;
  }

  /** The files in one of a shard's folders, by their paths from the shard. */
  private static Map<String, Path> filesUnder(Path shard, String folder) {
    return NamedPath.under(shard.resolve(folder), 3, name -> true).stream()
        .filter(file -> Files.isRegularFile(file.path(), LinkOption.NOFOLLOW_LINKS))
        .collect(Collectors.toMap(file -> folder + "/" + file.name(), NamedPath::path));
  }
}

package gavel.problem.statement;

import gavel.base.store.Folders;
import gavel.problem.Origin;
import gavel.problem.format.files.Boundary;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the files that belong to a statement, and no others of its problem's. */
record StatementFiles(Origin origin) {
  /** The kinds that a browser shows come first. */
  private static final List<String> PICTURES =
      List.of("png", "jpg", "jpeg", "gif", "webp", "svg", "pdf");

  private static final List<String> PDFS =
      List.of(
          "statement.pdf", "problem.pdf", "problem.en.pdf", "statements/.pdf/english/problem.pdf");

  /** LaTeX may leave out the extension. */
  Optional<Path> picture(String typed) {
    String name = typed.replace("%20", " ");
    if (!name.matches("[^\\p{Cntrl}:*?\"<>|]+")) {
      return Optional.empty();
    }
    boolean isWhole = PICTURES.contains(FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT));
    return first(
        isWhole ? List.of(name) : PICTURES.stream().map(kind -> name + "." + kind).toList());
  }

  Optional<Path> pdf() {
    return first(PDFS)
        .or(
            () ->
                folders()
                    .flatMap(StatementFiles::inside)
                    .filter(this::isOwn)
                    .filter(file -> Folders.name(file).matches("problem\\.[\\w-]+\\.pdf"))
                    .findFirst());
  }

  /** What an ICPC package gives contestants, such as a tool to test with. */
  List<Path> attachments() {
    return origin.format() == Origin.Format.ICPC_PACKAGE
        ? inside(top().resolve("attachments")).filter(this::isOwn).toList()
        : List.of();
  }

  private Optional<Path> first(List<String> names) {
    return folders()
        .flatMap(folder -> names.stream().map(name -> folder.resolve(name).normalize()))
        .filter(this::isOwn)
        .findFirst();
  }

  /** Polygon has a folder for each language. */
  private Stream<Path> folders() {
    return Stream.of(
            Stream.of(
                    "statement",
                    "problem_statement",
                    "statement-sections/english",
                    "statements/english",
                    "")
                .map(top()::resolve),
            inside(top().resolve("statement-sections")),
            inside(top().resolve("statements")),
            inside(top().resolve("statements/.pdf")))
        .flatMap(some -> some);
  }

  private static Stream<Path> inside(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .filter(path -> !Folders.name(path).startsWith("."))
        .sorted();
  }

  private boolean isOwn(Path file) {
    return Files.isRegularFile(file) && Boundary.real(file).startsWith(Boundary.real(top()));
  }

  private Path top() {
    return origin.folder().toAbsolutePath().normalize();
  }
}

package gavel.judge.kind.style;

import gavel.guest.StyleReport;
import gavel.judge.result.Evidence;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * One of a student's files. Checkstyle gets it as it was written, but a copy of a provided class in
 * it costs nothing.
 *
 * @param compiled with such copies overwritten by spaces
 */
record StyledFile(SourceFile written, SourceFile compiled) {
  static StyledFile of(SourceFile compiled, Source source) {
    return new StyledFile(
        source.others().stream()
            .filter(file -> file.name().equals(compiled.name()))
            .findFirst()
            .orElse(compiled),
        compiled);
  }

  String name() {
    return written.name();
  }

  /** Checkstyle would skip a file whose extension is not in lower case. */
  SourceFile forCheckstyle() {
    return new SourceFile(FilenameUtils.removeExtension(name()) + ".java", written.content());
  }

  /** gavel takes no package-info.java from a hand-in, so none can be asked for. */
  Stream<Evidence.Remark> remarks(StyleReport report) {
    List<String> before = written.text().lines().toList();
    List<String> after = compiled.text().lines().toList();
    IntPredicate wasCut =
        index ->
            index >= 0
                && index < after.size()
                && after.get(index).isBlank()
                && !before.get(index).isBlank();
    return report.findings().stream()
        .filter(
            finding ->
                !finding.module().equals("JavadocPackage") && !wasCut.test(finding.line() - 1))
        .map(
            finding ->
                new Evidence.Remark(
                    new SourceLine(name(), Math.max(1, finding.line())),
                    finding.column(),
                    finding.message() + " [" + finding.module() + "]"));
  }
}

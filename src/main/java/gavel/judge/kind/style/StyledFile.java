package gavel.judge.kind.style;

import gavel.base.store.Data;
import gavel.guest.StyleReport;
import gavel.judge.result.Evidence;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One of a student's files, as Checkstyle gets it. Where gavel has overwritten a copy of a provided
 * class with spaces, those are cut out, as the student did not write them.
 */
final class StyledFile {
  /** The last group ends where the last of some blank lines does. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)//[^\\n]*+|/\\*.*?\\*/|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\""
              + "|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'"
              + "|(?<open>\\{)|(?<close>})|(?<blank>(?<=[;}]|\\A)[ \\n]* (?=\\n|\\z))");

  /** The shortest first line of a class is "enum A". */
  private static final Pattern BLANKED_CLASS = Pattern.compile(" {6}(\\n|\\z)");

  /** What the rest of a file may be accused of once one of its classes is gone. */
  private static final Set<String> CAUSED_BY_A_CUT =
      Set.of("UnusedImports", "OuterTypeFilename", "Header", "RegexpHeader", "NoCodeInFile");

  private final SourceFile original;
  private final StringBuilder kept = new StringBuilder();

  /** For each line of {@link #kept} at which something was cut, how many lines. */
  private final NavigableMap<Integer, Integer> cuts = new TreeMap<>();

  StyledFile(SourceFile original, boolean mayBeBlanked) {
    this.original = original;
    String text = mayBeBlanked ? original.text() : "";
    Matcher token = TOKEN.matcher(text);
    for (int depth = 0; token.find(); ) {
      depth += token.start("open") >= 0 ? 1 : token.start("close") >= 0 ? -1 : 0;
      if (depth == 0 && token.start("blank") >= 0 && BLANKED_CLASS.matcher(token.group()).find()) {
        token.appendReplacement(kept, "");
        cuts.merge(
            1 + StringUtils.countMatches(kept, '\n'),
            StringUtils.countMatches(token.group(), '\n'),
            Integer::sum);
      }
    }
    token.appendTail(kept);
  }

  String name() {
    return original.name();
  }

  /** Checkstyle would skip a file whose extension is not in lower case. */
  SourceFile forCheckstyle() {
    return new SourceFile(
        FilenameUtils.removeExtension(name()) + ".java",
        cuts.isEmpty() ? original.content() : Data.of(kept.toString()));
  }

  /** gavel takes no package-info.java from a hand-in, so none can be asked for. */
  Stream<Evidence.Remark> remarks(StyleReport report) {
    return report.findings().stream()
        .filter(finding -> !finding.module().equals("JavadocPackage"))
        .filter(finding -> cuts.isEmpty() || !CAUSED_BY_A_CUT.contains(finding.module()))
        .map(
            finding ->
                new Evidence.Remark(
                    new SourceLine(name(), originalLine(Math.max(1, finding.line()))),
                    finding.column(),
                    finding.message() + " [" + finding.module() + "]"));
  }

  private int originalLine(int line) {
    return line + cuts.headMap(line).values().stream().mapToInt(Integer::intValue).sum();
  }
}

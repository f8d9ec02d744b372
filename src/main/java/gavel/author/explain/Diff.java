package gavel.author.explain;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import gavel.author.explain.change.Fix;
import gavel.author.explain.code.Code;
import gavel.base.store.Data;
import gavel.base.store.InUtf8;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes a fix as a unified diff that applies to the files as they were saved. */
final class Diff {
  private static final int LINES_OF_CONTEXT = 2;
  private static final String BOM = "\uFEFF";

  private Diff() {}

  static String of(Fix fix, Source program) {
    StringBuilder diff = new StringBuilder();
    for (Code file : fix.files()) {
      for (SourceFile unit : program.units()) {
        if (unit.name().equals(file.name())) {
          of(unit, fix.textOf(file)).forEach(line -> diff.append(line).append('\n'));
        }
      }
    }
    return diff.toString();
  }

  private static List<String> of(SourceFile unit, String changed) {
    Data content = unit.content();
    Data saved = content instanceof InUtf8 decoded ? decoded.saved() : content;
    String mark = saved.text().startsWith(BOM) ? BOM : "";
    String text = mark + content.inUtf8().text();
    List<String> before = lines(text);
    List<String> after = new ArrayList<>(before);
    // A file may mix line ends, so each line that stays keeps its own.
    List<String> usual = lines(mark + changed.replace("\n", text.contains("\r\n") ? "\r\n" : "\n"));
    for (AbstractDelta<String> delta :
        DiffUtils.diff(lines(mark + unit.text()), lines(mark + changed)).getDeltas()) {
      int at = delta.getTarget().getPosition();
      after.subList(at, at + delta.getSource().size()).clear();
      after.addAll(at, usual.subList(at, at + delta.getTarget().size()));
    }
    // Without a tab, patch takes a blank for the end of the name.
    String name = unit.name() + (unit.name().contains(" ") ? "\t" : "");
    return UnifiedDiffUtils.generateUnifiedDiff(
        "a/" + name, "b/" + name, before, DiffUtils.diff(before, after), LINES_OF_CONTEXT);
  }

  private static List<String> lines(String text) {
    return Stream.of(text.split("(?<=\n)"))
        .map(
            line ->
                line.endsWith("\n")
                    ? line.substring(0, line.length() - 1)
                    : line + "\n\\ No newline at end of file")
        .toList();
  }
}

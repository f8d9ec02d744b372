package gavel.course.publish;

import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.problem.Checking;
import gavel.problem.Invocation;
import gavel.problem.Rules;
import gavel.problem.Tool;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Stores the tests that have an input, with their answers, and the programs that judge them. */
final class CopiedInputs {
  private static final int LONGEST_NAME = 60;

  private final PreparedProblem prepared;
  private final CopiedFiles files;
  private final Secrets secrets;
  private final Map<Path, String> tools = new LinkedHashMap<>();
  private final Map<String, Object> commonKeys = new LinkedHashMap<>();
  private int count;

  CopiedInputs(PreparedProblem prepared, CopiedFiles files, Secrets secrets) {
    this.prepared = prepared;
    this.files = files;
    this.secrets = secrets;
  }

  /** With the content that the reference gave the files which the program must create. */
  static Invocation invocationOf(PreparedTest test) {
    return test.check() instanceof OutputCheck check ? check.invocation() : Invocation.PLAIN;
  }

  /** The descriptor's own keys for the tests that have been added. */
  Map<String, Object> commonKeys() {
    return commonKeys;
  }

  /** The paths of the checkers and the interactor in the copy. */
  Collection<String> tools() {
    return tools.values();
  }

  /** Returns the test's entry. */
  Map<String, Object> add(PreparedTest test, Rules rules) {
    if (count++ == 0) {
      addCommonKeys(rules);
    }
    String stem =
        "cases/"
            + count
            + "-"
            + StringUtils.left(test.name().replaceAll("[^\\w-]", "_"), LONGEST_NAME);
    Invocation invocation = invocationOf(test);
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("name", test.name());
    entry.put("input", stored(stem + ".in", test.input()));
    if (invocation.checksOutput()) {
      entry.put(
          "answer",
          mayOmitLastLineBreak(rules.checking())
              ? Strings.CS.removeEnd(test.answer().text(), "\n")
              : stored(stem + ".ans", test.answer()));
    }
    if (!invocation.arguments().isEmpty()) {
      entry.put("args", invocation.arguments());
    }
    if (!invocation.given().isEmpty()) {
      entry.put("given", stored(files, stem + ".given", invocation.given()));
    }
    List<SourceFile> created =
        invocation.creates().stream()
            .flatMap(file -> file.content().map(data -> new SourceFile(file.name(), data)).stream())
            .toList();
    if (!invocation.creates().isEmpty()) {
      entry.put(
          "creates",
          created.isEmpty()
              ? invocation.creates().stream().map(Invocation.Creation::name).toList()
              : stored(files, stem + ".created", created));
    }
    if (invocation.exitCode() != 0 || !invocation.checksOutput()) {
      entry.put("exit", invocation.exitCode());
    }
    checker(rules.checking())
        .filter(own -> !own.equals(commonKeys.get("checker")))
        .ifPresent(own -> entry.put("checker", own));
    return entry;
  }

  private void addCommonKeys(Rules rules) {
    checker(rules.checking()).ifPresent(checker -> commonKeys.put("checker", checker));
    rules.interactor().ifPresent(tool -> commonKeys.put("interactor", tool(tool)));
    Map<String, String> io = new LinkedHashMap<>();
    rules.io().input().ifPresent(name -> io.put("input", name));
    rules.io().output().ifPresent(name -> io.put("output", name));
    if (!io.isEmpty()) {
      commonKeys.put("io", io);
    }
  }

  private Map<String, String> stored(String path, Data content) {
    return Map.of("file", files.add(path, content));
  }

  /** Under numbers, as a file with an extension such as .txt would have its line ends changed. */
  static Map<String, Object> stored(CopiedFiles files, String stem, List<SourceFile> named) {
    Map<String, Object> byName = new LinkedHashMap<>();
    int number = 0;
    for (SourceFile file : named) {
      byName.put(file.name(), Map.of("file", files.add(stem + "-" + ++number, file.content())));
    }
    return byName;
  }

  /** Only an inline answer can say so. */
  private static boolean mayOmitLastLineBreak(Checking checking) {
    return checking instanceof Checking.AnyCase anyCase
        ? mayOmitLastLineBreak(anyCase.inner())
        : checking.equals(new Checking.Exact(true));
  }

  /** Empty where an interactor decides alone. */
  private Optional<Map<String, Object>> checker(Checking checking) {
    if (!(checking instanceof Checking.Programs programs)) {
      return Optional.of(builtIn(checking));
    } else if (programs.tools().size() > 1) {
      throw files.refusal("it has several output validators, and a descriptor takes only one");
    }
    return programs.tools().stream().findFirst().map(this::tool);
  }

  private Map<String, Object> builtIn(Checking checking) {
    if (checking instanceof Checking.AnyCase anyCase) {
      Map<String, Object> keys = builtIn(anyCase.inner());
      keys.put("ignore-case", true);
      return keys;
    } else if (checking instanceof Checking.Tokens tokens) {
      return matching(
          tokens.exactSpace() ? "exact" : "tokens", tokens.ignoreCase(), tokens.tolerance());
    } else if (checking instanceof Checking.Lines lines) {
      return matching("lines", false, lines.tolerance());
    } else if (checking instanceof Checking.Contains contains) {
      return matching("contains", false, contains.tolerance());
    } else if (checking instanceof Checking.Regex regex) {
      return matching("regex", regex.ignoreCase(), Optional.empty());
    } else if (checking instanceof Checking.Exact) {
      return matching("exact", false, Optional.empty());
    }
    throw new IllegalArgumentException("not built in: " + checking);
  }

  private Map<String, Object> matching(
      String match, boolean ignoreCase, Optional<Checking.Tolerance> tolerance) {
    if (tolerance.filter(both -> both.absolute().compareTo(both.relative()) != 0).isPresent()) {
      throw files.refusal(
          "its absolute and relative tolerances differ, and a descriptor has one for both");
    }
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("match", match));
    if (ignoreCase) {
      keys.put("ignore-case", true);
    }
    tolerance.ifPresent(both -> keys.put("tolerance", both.absolute()));
    return keys;
  }

  private Map<String, Object> tool(Tool tool) {
    if (!tool.arguments().isEmpty()) {
      throw files.refusal(tool.name() + " takes flags, which a descriptor cannot give it");
    }
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("program", tools.computeIfAbsent(tool.path(), absent -> copy(tool)));
    keys.put("convention", tool.convention().name().toLowerCase(Locale.ROOT));
    return keys;
  }

  private String copy(Tool tool) {
    Source source = prepared.source(tool);
    boolean isFolder = Files.isDirectory(tool.path());
    String folder = "judges/" + (tools.size() + 1) + "/";
    for (SourceFile file : isFolder ? source.files() : withItsHeaders(source)) {
      if (secrets.holds(file.content())) {
        throw files.refusal(
            "students need "
                + tool.name()
                + ", but its file "
                + file.name()
                + " is also a solution, a generator, a validator or a hidden test");
      }
      files.add(folder + (isFolder ? tool.name() + "/" : "") + file.name(), file.content());
    }
    return folder + tool.name();
  }

  /** A lone file sees every header beside it, and those may be the reference's. */
  private static List<SourceFile> withItsHeaders(Source source) {
    List<SourceFile> needed = new ArrayList<>(source.units());
    for (int i = 0; i < needed.size(); i++) {
      String text = needed.get(i).text();
      for (SourceFile header : source.included()) {
        Pattern include =
            Pattern.compile(
                "(?m)^\\s*#\\s*include\\s*[\"<](\\./)?" + Pattern.quote(header.name()) + "[\">]");
        if (!needed.contains(header) && include.matcher(text).find()) {
          needed.add(header);
        }
      }
    }
    return needed;
  }
}

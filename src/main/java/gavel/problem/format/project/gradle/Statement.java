package gavel.problem.format.project.gradle;

import gavel.base.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * One statement of a script, before its variables are known.
 *
 * <p>Its path joins the names of its blocks and its own with dots, so that Gradle's many ways to
 * reach a setting read alike: {@code test.jvmArgs}, {@code test { jvmArgs }} and {@code
 * tasks.named<Test>("test") { jvmArgs }} all have the path "test.jvmArgs".
 */
public final class Statement {
  private static final Set<String> FILLERS =
      Set.of("tasks", "configureEach", "configure", "all", "project");
  private static final Set<String> SELECTORS = Set.of("named", "getByName", "withType");

  private final String path;
  private final Setting.Operator operator;
  private final List<Token> arguments;
  private final Place place;
  private final String line;

  private Statement(
      String path, Setting.Operator operator, List<Token> arguments, Place place, String line) {
    this.path = path;
    this.operator = operator;
    this.arguments = arguments;
    this.place = place;
    this.line = line;
  }

  static Statement of(String block, List<Token> written, Place place, String line) {
    Tokens tokens = new Tokens(written);
    boolean declares = false;
    while (tokens.peek(1).kind() == Token.Kind.WORD
        && tokens.take("def", "val", "var", "final", "private", "String", "List")) {
      declares = true;
    }
    List<String> names = new ArrayList<>(List.of(block));
    do {
      readName(tokens, names);
    } while (tokens.take("."));
    names.removeIf(String::isEmpty);
    if (declares && tokens.take(":")) {
      tokens.skip(1);
    }
    boolean assigns =
        tokens.take("=")
            || (tokens.peek(1).is("extra") && tokens.peek(2).is("(") && tokens.take("by"));
    tokens.take("+=", "<<");
    Setting.Operator operator =
        !assigns
            ? Setting.Operator.ADDS
            : declares ? Setting.Operator.DECLARES : Setting.Operator.ASSIGNS;
    return new Statement(String.join(".", names), operator, tokens.rest(), place, line);
  }

  private static void readName(Tokens tokens, List<String> names) {
    String name = tokens.peek(0).kind() == Token.Kind.SYMBOL ? "?" : tokens.next().text();
    if (SELECTORS.contains(name)) {
      String type = tokens.take("<") ? tokens.firstBefore(">") : "";
      names.add(StringUtils.defaultIfEmpty(tokens.take("(") ? tokens.firstBefore(")") : "", type));
    } else if (name.equals("project") && tokens.take("(")) {
      names.add(blockOf(tokens.firstBefore(")")));
    } else if (!FILLERS.contains(name) || tokens.peek(0).is("(")) {
      names.add(name);
    }
    if (tokens.peek(0).is("[") && tokens.peek(2).is("]") && tokens.peek(3).is(".", "=")) {
      names.add(tokens.peek(1).text());
      tokens.skip(3);
    }
  }

  /** The name in a path of the block that configures a subproject, such as ":app". */
  public static String blockOf(String project) {
    return "project(" + StringUtils.stripStart(project, ":") + ")";
  }

  String path() {
    return path;
  }

  /** This statement as if it stood outside a block, if it is in that block. */
  public Optional<Statement> within(String block) {
    return path.startsWith(block + ".")
        ? Optional.of(
            new Statement(path.substring(block.length() + 1), operator, arguments, place, line))
        : Optional.empty();
  }

  /** Works out the arguments, and defines any variable that this statement sets. */
  public Setting evaluate(Variables variables) {
    Setting setting =
        new Setting(path, operator, Expressions.evaluate(arguments, variables), place, line);
    variables.learnFrom(setting);
    return setting;
  }
}

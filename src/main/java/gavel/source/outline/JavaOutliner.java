package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** The outline of a Java file. Its symbols are the qualified names of top-level classes. */
final class JavaOutliner {
  private static final Pattern JDK_PACKAGE = Pattern.compile("(javax?|jdk|sun)\\..*");

  private final Tokens tokens;
  private final String folder;
  private final Set<String> declared = new HashSet<>();
  private final Set<String> topLevel = new HashSet<>();
  private final Set<String> imported = new HashSet<>();
  private final Set<String> variables = new HashSet<>();
  private final Set<String> simpleNames = new LinkedHashSet<>();
  private final Set<String> qualifiedNames = new LinkedHashSet<>();

  /** Each of these ends with a dot, unless it is the unnamed package. */
  private final List<String> wildcards = new ArrayList<>(List.of("java.lang."));

  private String ownPackage = "";

  JavaOutliner(String path, String text) {
    tokens = Tokens.ofWords(text);
    folder = FilenameUtils.getPath(path);
  }

  Outline outline() {
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += tokens.at(i).equals("{") ? 1 : tokens.at(i).equals("}") ? -1 : 0;
      if (tokens.isWord(i) && !tokens.at(i - 1).equals(".")) {
        read(i, depth);
      }
    }
    Set<String> classes =
        topLevel.stream().map(name -> ownPackage + name).collect(Collectors.toSet());
    return new Outline(traits(), classes, classes, needs(), ownPackage.replace('.', '/'));
  }

  private void read(int at, int depth) {
    StringBuilder chain = new StringBuilder(tokens.at(at));
    int last = at;
    for (; tokens.at(last + 1).equals(".") && tokens.isWord(last + 2); last += 2) {
      chain.append('.').append(tokens.at(last + 2));
    }
    String name = chain.toString();
    if (tokens.at(at - 1).equals("package")) {
      ownPackage = name + ".";
    } else if (tokens.isAnyOf(at - 1, "class", "interface", "enum", "record")
        && !tokens.at(at - 2).equals(".")) {
      declared.add(name);
      if (depth <= 0) {
        topLevel.add(name);
      }
    } else if (tokens.at(at - 1).equals("import") || tokens.at(at - 2).equals("import")) {
      qualifiedNames.add(name);
      if (tokens.at(last + 2).equals("*")) {
        wildcards.add(name + ".");
      } else {
        imported.add(tokens.at(last));
      }
    } else if (declaresVariable(at)) {
      variables.add(name);
    } else if (!tokens.at(at + 1).equals("(") || tokens.isAnyOf(at - 1, "new", "@")) {
      simpleNames.add(tokens.at(at));
      qualifiedNames.add(name);
    }
  }

  /** Whether this name is being declared, as "next" is in "Node next;". */
  private boolean declaresVariable(int at) {
    boolean afterType =
        tokens.isWord(at - 1)
            ? !tokens.isAnyOf(
                at - 1, "new", "extends", "implements", "throws", "instanceof", "permits", "super")
            : tokens.isAnyOf(at - 1, "]", ">");
    return afterType && tokens.isAnyOf(at + 1, "=", ";", ",", ")", ":") && !isAlsoUsedAsType(at);
  }

  /** As in "node node = new node()". */
  private boolean isAlsoUsedAsType(int at) {
    return tokens.at(at - 1).equals(tokens.at(at));
  }

  private Set<Trait> traits() {
    boolean starts = tokens.holds("void", "main", "(");
    return Outline.holding(
        Map.of(
            Trait.STARTS,
            starts,
            Trait.STARTS_IN_MAIN,
            starts && topLevel.contains("Main"),
            Trait.DECLARES_PUBLIC_CLASS,
            tokens.holds("public", "class") || tokens.holds("public", "final", "class"),
            Trait.UNIT_TEST,
            qualifiedNames.stream()
                .anyMatch(name -> name.matches("(org\\.junit|junit|org\\.testng)\\b.*")),
            Trait.READS_INPUT,
            tokens.holds("System", ".", "in"),
            Trait.NEEDS_ANY,
            tokens.holds("Class", ".", "forName") || tokens.holdsAnyOf("loadClass")));
  }

  private List<Need> needs() {
    Set<Need> needs = new LinkedHashSet<>();
    for (String name : simpleNames) {
      if (!declared.contains(name)
          && !imported.contains(name)
          && !variables.contains(name)
          && !SourceVersion.isKeyword(name)) {
        Need.Kind kind = isInJdk(name) ? Need.Kind.UNIT_OR_LIBRARY : Need.Kind.UNIT;
        needs.add(need(kind, ownPackage + name));
        wildcards.stream()
            .filter(prefix -> !JDK_PACKAGE.matcher(prefix).matches())
            .forEach(prefix -> needs.add(need(Need.Kind.UNIT, prefix + name)));
      }
    }
    for (String name : qualifiedNames) {
      // In a.b.C.D, any part but the first could be the top-level class.
      for (String prefix = name;
          prefix.contains(".") && !JDK_PACKAGE.matcher(name).matches();
          prefix = FilenameUtils.removeExtension(prefix)) {
        needs.add(need(Need.Kind.UNIT, prefix));
      }
    }
    return List.copyOf(needs);
  }

  private Need need(Need.Kind kind, String className) {
    String root = Strings.CS.removeEnd("/" + folder, ownPackage.replace('.', '/')).substring(1);
    String beside = folder + className.substring(className.lastIndexOf('.') + 1) + ".java";
    return new Need(kind, className, List.of(root + className.replace('.', '/') + ".java", beside));
  }

  private boolean isInJdk(String name) {
    return Character.isUpperCase(name.charAt(0))
        && wildcards.stream()
            .anyMatch(
                prefix -> JDK_PACKAGE.matcher(prefix).matches() && JdkClasses.has(prefix + name));
  }
}

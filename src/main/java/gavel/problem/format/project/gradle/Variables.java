package gavel.problem.format.project.gradle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The variables and properties that a script can see. They all share one scope. */
public final class Variables {
  private static final Pattern OWNERS =
      Pattern.compile("^((buildscript|project|rootProject|ext|extra|properties)\\.)+");
  private static final Pattern IN_A_BRANCH = Pattern.compile("(.*\\.)?(if|else|switch|when)\\..*");

  /** A script that doubles a list on every line would otherwise fill the memory. */
  static final int LARGEST = 10_000;

  private final Map<String, List<Value>> values = new HashMap<>();

  public Variables copy() {
    Variables copy = new Variables();
    copy.values.putAll(values);
    return copy;
  }

  public void define(String name, String text) {
    define(name, List.of(new Value.Text(text)));
  }

  /** The entries of a map can then be reached as name.key. */
  void define(String name, List<Value> given) {
    values.put(name, given.size() > LARGEST ? List.of(new Value.Unknown(name)) : given);
    for (Value value : given) {
      if (value instanceof Value.Named entry) {
        values.put(name + "." + entry.name(), entry.values());
      }
    }
  }

  List<Value> get(String name) {
    String plain =
        name.equals("rootProject.projectDir") ? "rootDir" : OWNERS.matcher(name).replaceFirst("");
    return values.getOrDefault(plain, List.of(new Value.Unknown(name)));
  }

  void learnFrom(Setting setting) {
    String name = setting.path().substring(setting.path().lastIndexOf('.') + 1);
    List<Value> given = setting.values();
    if (setting.is("(.*\\.)?(ext|extra)\\.set")
        && !given.isEmpty()
        && given.get(0) instanceof Value.Text key) {
      define(key.text(), given.subList(1, given.size()));
    } else if (setting.operator() != Setting.Operator.ADDS) {
      if (IN_A_BRANCH.matcher(setting.path()).matches()) {
        values.remove(name);
      } else if (setting.operator() == Setting.Operator.DECLARES
          || OWNERS.matcher(setting.path()).replaceFirst("").equals(name)) {
        define(name, given);
      }
    }
  }
}

package gavel.run.java;

import gavel.source.UserFlags;
import java.util.List;

/** Sorts a user's flags. Java has no macros, so -D sets a system property, as ONLINE_JUDGE is. */
record JavaFlags(UserFlags flags) {
  List<String> forTheJvm() {
    return flags.options().stream().filter(JavaFlags::isProperty).toList();
  }

  List<String> forTheCompiler() {
    return flags.options().stream().filter(option -> !isProperty(option)).toList();
  }

  private static boolean isProperty(String option) {
    return option.startsWith("-D");
  }
}

package gavel.run.java.resident;

import gavel.base.Resources;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The parts of the JDK that keep no state between runs, as resident-safe.txt lists them. Names are
 * in the JVM's internal form.
 */
final class SafeApi {
  static final SafeApi LISTED = new SafeApi(Resources.text(SafeApi.class, "resident-safe.txt"));

  private static final Set<String> COMPILER_BOOTSTRAPS =
      Set.of(
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");

  private final Set<String> listed = new HashSet<>();
  private final List<String> excluded = new ArrayList<>();

  private SafeApi(String text) {
    for (String line :
        text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList()) {
      String[] words = line.split(" ", -1);
      for (int i = 1; i < words.length; i++) {
        if (words[0].equals("except")) {
          excluded.add(words[i]);
        } else {
          listed.add(words[0] + words[i]);
        }
      }
    }
  }

  static boolean isCompilerBootstrap(String owner) {
    return COMPILER_BOOTSTRAPS.contains(owner);
  }

  boolean coversAllOf(String type) {
    String folder = type.substring(0, type.lastIndexOf('/') + 1);
    return listed.contains(type)
        || listed.contains(folder + "*")
        || (type.endsWith("Exception") && listed.contains(folder + "*Exception"));
  }

  boolean covers(String type, String member) {
    return coversAllOf(type) || listed.contains(type + "." + member);
  }

  boolean excludes(String type, String member, String descriptor) {
    String full = type + "." + member + descriptor;
    for (String exclusion : excluded) {
      if (full.contains(exclusion)) {
        return true;
      }
    }
    return false;
  }
}

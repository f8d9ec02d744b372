package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses which of a build's options for the compiler and the JVM gavel passes on. */
final class Options {
  private static final Pattern TAKES_A_VALUE =
      Pattern.compile("--(add-(exports|opens|modules)|enable-native-access)");

  /** Everything but the JDK is on the class path, where no other module exists. */
  private static final String JDK_MODULE = "(java|jdk)\\.[\\w.]+";

  private static final String FOR_BOTH =
      "--enable-preview|--add-exports=" + JDK_MODULE + "/.*|--add-modules=(" + JDK_MODULE + ",?)+";
  private static final Pattern FOR_COMPILER = Pattern.compile(FOR_BOTH + "|-parameters");
  private static final Pattern FOR_JVM =
      Pattern.compile(
          FOR_BOTH
              + "|--add-opens="
              + JDK_MODULE
              + "/.*|--enable-native-access=ALL-UNNAMED|-D.+|-Xss\\w+"
              + "|-(ea|da|enableassertions|disableassertions)(:.*)?"
              + "|-XX:[+-](ShowCodeDetailsInExceptionMessages|OmitStackTraceInFastThrow)");

  /** gavel loads Mockito's agent itself, and JaCoCo's changes no result. */
  private static final Pattern UNKNOWN_AGENT =
      Pattern.compile("-javaagent:(?!.*(?i:mockito|byte-?buddy|jacoco))");

  private Options() {}

  /** Tests that need an agent would fail for every student without it. */
  static void refuseAgent(String option, Place place) {
    if (UNKNOWN_AGENT.matcher(option).find()) {
      throw new BadInputException(
          place,
          "the tests are run with a -javaagent, and gavel loads only Mockito's; if they pass without it, remove it from the build");
    }
  }

  static List<String> forCompiler(List<String> words) {
    return joined(words).filter(FOR_COMPILER.asMatchPredicate()).toList();
  }

  /** Paths into the module become relative, since the tests run in another folder. */
  static List<String> forJvm(List<String> words, Path module) {
    return joined(words)
        .filter(FOR_JVM.asMatchPredicate())
        .map(option -> option.replace(module.toString(), "."))
        .toList();
  }

  /** Makes each option one word, and drops those with a placeholder that only a plugin fills. */
  private static Stream<String> joined(List<String> words) {
    List<String> options = new ArrayList<>();
    Deque<String> left = new ArrayDeque<>(words);
    while (!left.isEmpty()) {
      String word = left.remove();
      options.add(
          TAKES_A_VALUE.matcher(word).matches() && !left.isEmpty()
              ? word + "=" + left.remove()
              : word);
    }
    return options.stream()
        .filter(option -> !option.contains("${") && !option.contains("@{"))
        .map(
            option -> option.replaceFirst("^(--add-(?:exports|opens)=[^=]+)=.*", "$1=ALL-UNNAMED"));
  }
}

package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Variable;
import gavel.author.explain.code.Variables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/**
 * Spots the fixes that misuse a name in Java, C or C++, or read a variable that has no value. A
 * compiler reports each name once, and every further compilation costs as much as hundreds of
 * fixes.
 */
public final class Scopes {
  private static final Set<String> KNOWN =
      Set.of("unsigned", "sizeof", "std", "cin", "cout", "endl", "NULL", "EOF", "bool", "auto");

  /** What seems wrong in a file that compiles is only beyond this class. */
  private final Map<Code, Set<String>> excused = new HashMap<>();

  /** Whether a fix adds no fault of that kind. */
  public boolean allow(Fix fix) {
    return fix.files().stream()
        .allMatch(
            file ->
                file.isPython()
                    || excused
                        .computeIfAbsent(file, Scopes::faults)
                        .containsAll(faults(file.with(fix.textOf(file)))));
  }

  private static Set<String> faults(Code code) {
    Variables variables = new Variables(code);
    Set<String> faults = new HashSet<>();
    Set<String> declared = new HashSet<>();
    for (Variable variable : variables.all()) {
      if (!declared.add(variable.name() + " until " + variable.scope().end())) {
        faults.add(variable.name() + " is declared twice");
      }
      if (isReadFirst(code, variables, variable)) {
        faults.add(variable.name() + " has no value yet");
      }
    }
    for (int i = 0; i < code.size(); i++) {
      Optional<Variable> variable = variables.at(i);
      if (variable.isPresent() && variable.get().mayBeANumber() && code.is(i + 1, "[", ".")) {
        faults.add(code.at(i) + " is no array");
      } else if (variable.isEmpty() && looksLikeAVariable(code, i)) {
        faults.add(code.at(i) + " is not declared");
      }
    }
    return faults;
  }

  /** By the order of the text. */
  private static boolean isReadFirst(Code code, Variables variables, Variable variable) {
    int name = variable.declared();
    return variable.mayBeANumber()
        && !variable.isParameter()
        && code.is(name + 1, ",", ";")
        && code.around(name).stream().anyMatch(clause -> clause.is(Clause.Kind.FUNCTION))
        && IntStream.range(name + 1, variable.scope().end())
            .filter(
                i ->
                    code.at(i).equals(variable.name())
                        && variables.at(i).equals(Optional.of(variable)))
            .limit(1)
            .anyMatch(i -> !code.is(i + 1, "=") && !code.is(i - 1, "&", ">>"));
  }

  private static boolean looksLikeAVariable(Code code, int token) {
    String word = code.at(token);
    return code.isWord(token)
        && !code.isWord(token + 1)
        && !code.is(token + 1, "(")
        && !code.is(token - 1, ".", "->")
        && !(code.isJava() && word.length() > 1 && Character.isUpperCase(word.charAt(0)))
        && !SourceVersion.isKeyword(word)
        && !KNOWN.contains(word);
  }
}

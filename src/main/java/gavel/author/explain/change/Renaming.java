package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Variable;
import gavel.author.explain.code.Variables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives one program's variables and functions the names of those that another uses likewise. */
final class Renaming {
  private static final int CONTEXT = 2;

  private record Pairing(String theirs, String ours, double likeness) {}

  private final Code code;

  /** For each name that the program declares, what stands around its uses. */
  private final Map<String, Set<String>> uses = new LinkedHashMap<>();

  private final Set<String> functions = new HashSet<>();

  Renaming(Code code) {
    this.code = code;
    int position = 0;
    for (Variable variable : new Variables(code).all()) {
      position = variable.isParameter() && code.is(variable.declared() - 1, "(") ? 0 : position + 1;
      Set<String> own = uses.computeIfAbsent(variable.name(), name -> new HashSet<>());
      own.add("type " + variable.type());
      if (variable.isParameter()) {
        own.addAll(List.of("parameter", "parameter " + position));
      }
    }
    for (Clause clause : code.clauses()) {
      int open = code.words(clause.first(), clause.headEnd()).indexOf("(");
      if (clause.is(Clause.Kind.FUNCTION) && open > 0) {
        functions.add(code.at(clause.first() + open - 1));
        uses.putIfAbsent(code.at(clause.first() + open - 1), new HashSet<>());
      }
    }
    for (int i = 0; i < code.size(); i++) {
      Set<String> own = isName(i) ? uses.get(code.at(i)) : null;
      for (int reach = 1; own != null && reach <= CONTEXT; reach++) {
        own.add(shape(i - reach, i) + "@");
        own.add("@" + shape(i + 1, i + 1 + reach));
        own.add(shape(i - reach, i) + "@" + shape(i + 1, i + 1 + reach));
      }
    }
  }

  Code code() {
    return code;
  }

  boolean declares(String name) {
    return uses.containsKey(name);
  }

  private boolean isName(int token) {
    return uses.containsKey(code.at(token)) && !code.is(token - 1, ".", "->");
  }

  private String shape(int first, int end) {
    StringBuilder shape = new StringBuilder();
    for (int i = first; i < end; i++) {
      shape.append(isName(i) ? "_" : code.at(i)).append(' ');
    }
    return shape.toString();
  }

  /** Every run of so many tokens, without the program's own names. */
  Set<String> phrases(int length) {
    Set<String> phrases = new HashSet<>();
    for (int i = 0; i + length <= code.size(); i++) {
      phrases.add(shape(i, i + length));
    }
    return phrases;
  }

  /** From 0 for sets that share nothing, to 1 for equal ones. */
  static double likeness(Set<String> one, Set<String> other) {
    return 2.0
        * one.stream().filter(other::contains).count()
        / Math.max(1, one.size() + other.size());
  }

  /** This program in the other's names. A name with no counterpart stays, unless it is taken. */
  Code into(Renaming student) {
    List<Pairing> pairings = new ArrayList<>();
    uses.forEach(
        (theirs, around) ->
            student.uses.forEach(
                (ours, other) -> {
                  if (functions.contains(theirs) == student.functions.contains(ours)) {
                    double bonus = theirs.equals(ours) ? (functions.contains(ours) ? 1 : 0.1) : 0;
                    pairings.add(new Pairing(theirs, ours, likeness(around, other) + bonus));
                  }
                }));
    pairings.sort(Comparator.comparingDouble(pairing -> -pairing.likeness()));
    Map<String, String> names = new HashMap<>();
    for (Pairing pairing : pairings) {
      if (pairing.likeness() > 0 && !names.containsValue(pairing.ours())) {
        names.putIfAbsent(pairing.theirs(), pairing.ours());
      }
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < code.size(); i++) {
      String word = code.at(i);
      String unpaired = student.declares(word) ? word + "2" : word;
      text.append(code.text(), code.stop(i), code.start(i))
          .append(isName(i) ? names.getOrDefault(word, unpaired) : word);
    }
    return code.with(text.toString());
  }
}

package gavel.guest;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the errors out of one file of tests, so that the rest compiles. A method with an error keeps
 * its name and throws {@link Uncompiled#error}; other declarations are removed, and their users
 * fail in the next round. Every line keeps its number.
 */
final class SourceRepair {
  private static final String THROW = "throw " + Uncompiled.class.getName() + ".error(";

  private record Edit(int start, int end, String text) {}

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String text;
  private final List<Edit> edits = new ArrayList<>();
  private final Map<String, Integer> removed = new HashMap<>();
  private final List<Integer> losses = new ArrayList<>();

  SourceRepair(CompilationUnitTree unit, SourcePositions positions, String text) {
    this.unit = unit;
    this.positions = positions;
    this.text = text;
  }

  /** The names of the declarations that were removed, each with its cause. */
  Map<String, Integer> removed() {
    return removed;
  }

  /** The causes for which something was removed that may have made a test. */
  List<Integer> losses() {
    return losses;
  }

  /** Cuts out the error at an offset. {@code cause} is the number that the cut code will throw. */
  void cut(long offset, int cause) {
    List<Tree> path = pathTo(offset);
    int depth = 0;
    while (depth + 1 < path.size() && path.get(depth + 1) instanceof ClassTree) {
      depth++;
    }
    if (!path.isEmpty() && path.get(0) instanceof ImportTree imported) {
      cutImport(imported, cause);
    } else if (!path.isEmpty() && path.get(depth) instanceof ClassTree type) {
      cutIn(type, path.subList(depth + 1, path.size()), cause);
    }
  }

  /** Without its import, a name could silently come to mean another class. */
  private void cutImport(ImportTree imported, int cause) {
    replace(imported, "");
    String name = imported.getQualifiedIdentifier().toString().replaceFirst(".*\\.", "");
    new TreeScanner<Void, Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree use, Void unused) {
        if (use.getName().contentEquals(name) && start(use) > end(imported)) {
          cut(start(use), cause);
        }
        return null;
      }
    }.scan(unit.getTypeDecls(), null);
  }

  /** {@code inside} leads from the class down to the error. */
  private void cutIn(ClassTree type, List<Tree> inside, int cause) {
    Tree part = inside.isEmpty() ? type : inside.get(0);
    if (part instanceof MethodTree method) {
      cutIn(method, inside.subList(1, inside.size()), cause);
    } else if (part instanceof VariableTree field && hasType(field)) {
      // In "int a, b;" both fields start at the type.
      for (Tree member : type.getMembers()) {
        if (member instanceof VariableTree other && start(other) == start(field)) {
          edits.add(new Edit(start(other), end(other), ""));
          removed.put(other.getName().toString(), cause);
        }
      }
    } else if (part instanceof BlockTree initializer) {
      replace(initializer, "");
      breakEveryMethod(type, cause);
    } else if (!(part instanceof VariableTree) && cutFromHeader(inside, List.of(), cause)) {
      breakEveryMethod(type, cause);
    } else {
      replace(type, "");
      removed.put(type.getSimpleName().toString(), cause);
      if (unit.getTypeDecls().contains(type)
          && text.substring(start(type), end(type)).contains("Test")) {
        losses.add(cause);
      }
    }
  }

  /** The compiler makes up the type of an enum's constant. */
  private boolean hasType(VariableTree field) {
    return field.getType() != null && end(field.getType()) >= 0;
  }

  private void cutIn(MethodTree method, List<Tree> inside, int cause) {
    boolean isInBody = !inside.isEmpty() && inside.get(0) instanceof BlockTree;
    if (isInBody ? !isBroken(method) : cutFromHeader(inside, method.getThrows(), cause)) {
      breakBody(method, inside.size() > 1 && isInBody ? inside.get(1) : method, cause);
    } else {
      replace(method, "");
      removed.put(method.getName().toString(), cause);
      if (!method.getModifiers().getAnnotations().isEmpty()) {
        losses.add(cause);
      }
    }
  }

  /** Mends an annotation or a type in a declaration's header. False if the error is in neither. */
  private boolean cutFromHeader(List<Tree> inside, List<? extends Tree> thrown, int cause) {
    for (int i = 0; i < inside.size(); i++) {
      if (inside.get(i) instanceof AnnotationTree annotation) {
        Tree name = annotation.getAnnotationType();
        boolean isInArguments = i + 1 < inside.size() && !inside.get(i + 1).equals(name);
        edits.add(new Edit(isInArguments ? end(name) : start(annotation), end(annotation), ""));
        if (inside.contains(name) && !(inside.get(0) instanceof VariableTree)) {
          losses.add(cause);
        }
        return true;
      }
    }
    for (Tree part : inside) {
      if (part instanceof IdentifierTree
          || part instanceof MemberSelectTree
          || part instanceof ParameterizedTypeTree) {
        String standIn = thrown.contains(part) ? "Exception" : "Object";
        replace(part, standIn);
        return !text.startsWith(standIn + " ", start(part));
      }
    }
    return false;
  }

  private void breakEveryMethod(ClassTree type, int cause) {
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && !isBroken(method)) {
        breakBody(method, method, cause);
      } else if (member instanceof ClassTree inner) {
        breakEveryMethod(inner, cause);
      }
    }
  }

  /** A constructor keeps its call of another, unless that is the {@code faulty} statement. */
  private void breakBody(MethodTree method, Tree faulty, int cause) {
    BlockTree body = method.getBody();
    if (body == null || end(body) < 0) {
      return;
    }
    int from = start(body) + 1;
    if (!body.getStatements().isEmpty()) {
      Tree first = body.getStatements().get(0);
      if (!first.equals(faulty)
          && end(first) >= 0
          && first.toString().matches("(?s)(super|this)\\(.*")) {
        from = end(first);
      }
    }
    edits.add(new Edit(from, end(body) - 1, THROW + cause + ");"));
  }

  private boolean isBroken(MethodTree method) {
    return end(method) >= 0 && text.substring(start(method), end(method)).contains(THROW);
  }

  /** The text with every cut. Where cuts overlap, the outer one is made. */
  String repaired() {
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> -edit.end()));
    StringBuilder kept = new StringBuilder();
    int next = 0;
    for (Edit edit : edits) {
      if (edit.start() >= next && edit.end() >= edit.start()) {
        String old = text.substring(edit.start(), edit.end());
        kept.append(text, next, edit.start())
            .append(edit.text())
            .append(old.replaceAll("[^\n]", " "));
        next = Math.max(edit.end(), edit.start() + 1);
        kept.append(text, edit.end(), next);
      }
    }
    return kept.append(text, next, text.length()).toString();
  }

  private void replace(Tree tree, String by) {
    edits.add(new Edit(start(tree), end(tree), by));
  }

  /** The trees around an offset, the outermost first. */
  private List<Tree> pathTo(long offset) {
    List<Tree> path = new ArrayList<>();
    TreeScanner<Void, Void> descent =
        new TreeScanner<>() {
          @Override
          public @Nullable Void scan(@Nullable Tree tree, Void unused) {
            boolean isAround = tree != null && start(tree) <= offset && offset < end(tree);
            if (tree != null && isAround && !isBesideTheLast(tree)) {
              path.add(tree);
              super.scan(tree, null);
            }
            return null;
          }

          /** The fields of one declaration overlap. */
          private boolean isBesideTheLast(Tree tree) {
            return tree instanceof VariableTree
                && path.stream()
                    .anyMatch(
                        known -> known instanceof VariableTree && start(known) == start(tree));
          }
        };
    descent.scan(unit.getImports(), null);
    descent.scan(unit.getTypeDecls(), null);
    return path;
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  /** -1 for what the compiler has added, such as a default constructor. */
  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }
}

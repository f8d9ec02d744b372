package gavel.source.mutation;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import gavel.source.SourceFile;
import gavel.source.outline.JavaSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the small mistakes that people make in Java, for each kind of syntax node. */
record JavaMutations(JavaSyntax syntax) {
  static Stream<TextEdit> in(SourceFile file) {
    JavaMutations mutations = new JavaMutations(new JavaSyntax(file.name(), file.text()));
    return mutations.syntax.tree().stream().flatMap(node -> mutations.of(node).stream());
  }

  private List<TextEdit> of(Node node) {
    if (node instanceof BinaryExpr binary) {
      return binary(binary);
    }
    if (node instanceof AssignExpr assign) {
      return swaps(assign, assign.getTarget(), assign.getValue(), assign.getOperator().asString());
    }
    if (node instanceof UnaryExpr unary) {
      return unary(unary);
    }
    if (node instanceof IntegerLiteralExpr literal) {
      return neighbours(literal, literal.asNumber().longValue(), "");
    }
    if (node instanceof LongLiteralExpr literal) {
      return neighbours(literal, literal.asNumber().longValue(), "L");
    }
    if (node instanceof BooleanLiteralExpr literal) {
      return List.of(replace(context(literal), literal, String.valueOf(!literal.getValue())));
    }
    if (node instanceof MethodCallExpr call && call.getNameAsString().matches("min|max")) {
      String other = call.getNameAsString().equals("min") ? "max" : "min";
      return List.of(replace(call, call.getName(), other));
    }
    if (node instanceof Statement statement && canBeDropped(statement)) {
      return List.of(replace(statement, statement, ";"));
    }
    return List.of();
  }

  private List<TextEdit> binary(BinaryExpr binary) {
    String operator = binary.getOperator().asString();
    List<TextEdit> changes =
        new ArrayList<>(swaps(binary, binary.getLeft(), binary.getRight(), operator));
    // Making the comparison inclusive moves a bound one way; this moves it the other.
    if (operator.equals("<") || operator.equals(">")) {
      changes.add(tail(binary, binary.getRight(), operator.equals("<") ? " - 1" : " + 1"));
    }
    return changes;
  }

  private List<TextEdit> swaps(Node node, Node left, Node right, String operator) {
    return Operators.mistakenFor(operator).stream()
        .map(other -> between(node, left, right, other))
        .toList();
  }

  private List<TextEdit> unary(UnaryExpr unary) {
    Expression operand = unary.getExpression();
    String operator = unary.getOperator().asString();
    if (operator.length() == 1) {
      return operator.equals("+") ? List.of() : List.of(head(unary, operand, ""));
    }
    // A loop that runs backwards fails every test, often only after the whole time limit.
    if (unary.getParentNode().filter(ForStmt.class::isInstance).isPresent()) {
      return List.of();
    }
    String other = operator.equals("++") ? "--" : "++";
    return List.of(unary.isPrefix() ? head(unary, operand, other) : tail(unary, operand, other));
  }

  private List<TextEdit> neighbours(Expression literal, long value, String suffix) {
    boolean isOperand =
        context(literal) instanceof BinaryExpr || context(literal) instanceof UnaryExpr;
    return Stream.of(value + 1, value - 1)
        .map(other -> other < 0 && isOperand ? "(" + other + suffix + ")" : other + suffix)
        .map(text -> replace(context(literal), literal, text))
        .toList();
  }

  /** The node to quote for a literal, which alone would tell a reader too little. */
  private static Node context(Expression literal) {
    return literal.getParentNode().orElse(literal);
  }

  private static boolean canBeDropped(Statement statement) {
    if (statement.isExpressionStmt()) {
      // The parser also wraps a lambda's body and a switch arm's value as statements.
      return !statement.asExpressionStmt().getExpression().isVariableDeclarationExpr()
          && statement.getTokenRange().orElseThrow().getEnd().getText().equals(";");
    }
    return statement.isBreakStmt()
        || statement.isContinueStmt()
        || (statement.isIfStmt()
            && !statement.asIfStmt().hasElseBranch()
            && statement.getParentNode().filter(BlockStmt.class::isInstance).isPresent());
  }

  /** {@code shown} is what to quote to a reader, and contains the node. */
  private TextEdit replace(Node shown, Node node, String text) {
    return edit(shown, node, syntax.start(node), syntax.end(node), text);
  }

  private TextEdit between(Node node, Node left, Node right, String operator) {
    return edit(node, right, syntax.end(left), syntax.start(right), " " + operator + " ");
  }

  private TextEdit head(Node node, Node operand, String text) {
    return edit(node, operand, syntax.start(node), syntax.start(operand), text);
  }

  private TextEdit tail(Node node, Node operand, String text) {
    return edit(node, node, syntax.end(operand), syntax.end(node), text);
  }

  /** The edit is reported on the first line of {@code place}. */
  private TextEdit edit(Node shown, Node place, int from, int to, String text) {
    Optional<String> method =
        place.stream(Node.TreeTraversal.PARENTS)
            .filter(CallableDeclaration.class::isInstance)
            .findFirst()
            .map(found -> ((CallableDeclaration<?>) found).getNameAsString());
    int line = place.getBegin().orElseThrow().line;
    return new TextEdit(from, to, text, syntax.start(shown), syntax.end(shown), line, method);
  }
}

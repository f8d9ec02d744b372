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
final class JavaMutations {

  /**
   * Replaces a node with {@code text}, or only the part of it between the children {@code after}
   * and {@code before}.
   *
   * @param shown what to quote to a reader; it contains {@code within}
   */
  record Change(Node shown, Node within, Optional<Node> after, Optional<Node> before, String text) {
    static Change whole(Node shown, Node node, String text) {
      return new Change(shown, node, Optional.empty(), Optional.empty(), text);
    }

    static Change between(Node node, Node left, Node right, String operator) {
      return new Change(node, node, Optional.of(left), Optional.of(right), " " + operator + " ");
    }

    static Change head(Node node, Node operand, String text) {
      return new Change(node, node, Optional.empty(), Optional.of(operand), text);
    }

    static Change tail(Node node, Node operand, String text) {
      return new Change(node, node, Optional.of(operand), Optional.empty(), text);
    }
  }

  private JavaMutations() {}

  static Stream<TextEdit> in(SourceFile file) {
    JavaSyntax syntax = new JavaSyntax(file.name(), file.text());
    return syntax.tree().stream()
        .flatMap(node -> of(node).stream())
        .map(
            change ->
                new TextEdit(
                    change.after().map(syntax::end).orElseGet(() -> syntax.start(change.within())),
                    change.before().map(syntax::start).orElseGet(() -> syntax.end(change.within())),
                    change.text(),
                    syntax.start(change.shown()),
                    syntax.end(change.shown()),
                    change.before().orElse(change.within()).getBegin().orElseThrow().line,
                    change.within().stream(Node.TreeTraversal.PARENTS)
                        .filter(CallableDeclaration.class::isInstance)
                        .findFirst()
                        .map(method -> ((CallableDeclaration<?>) method).getNameAsString())));
  }

  private static List<Change> of(Node node) {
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
      return List.of(Change.whole(context(literal), literal, String.valueOf(!literal.getValue())));
    }
    if (node instanceof MethodCallExpr call && call.getNameAsString().matches("min|max")) {
      String other = call.getNameAsString().equals("min") ? "max" : "min";
      return List.of(Change.whole(call, call.getName(), other));
    }
    if (node instanceof Statement statement && canBeDropped(statement)) {
      return List.of(Change.whole(statement, statement, ";"));
    }
    return List.of();
  }

  private static List<Change> binary(BinaryExpr binary) {
    String operator = binary.getOperator().asString();
    List<Change> changes =
        new ArrayList<>(swaps(binary, binary.getLeft(), binary.getRight(), operator));
    // Making the comparison inclusive moves a bound one way; this moves it the other.
    if (operator.equals("<") || operator.equals(">")) {
      changes.add(Change.tail(binary, binary.getRight(), operator.equals("<") ? " - 1" : " + 1"));
    }
    return changes;
  }

  private static List<Change> swaps(Node node, Node left, Node right, String operator) {
    return Operators.mistakenFor(operator).stream()
        .map(other -> Change.between(node, left, right, other))
        .toList();
  }

  private static List<Change> unary(UnaryExpr unary) {
    Expression operand = unary.getExpression();
    String operator = unary.getOperator().asString();
    if (operator.length() == 1) {
      return operator.equals("+") ? List.of() : List.of(Change.head(unary, operand, ""));
    }
    // A loop that runs backwards fails every test, often only after the whole time limit.
    if (unary.getParentNode().filter(ForStmt.class::isInstance).isPresent()) {
      return List.of();
    }
    String other = operator.equals("++") ? "--" : "++";
    return List.of(
        unary.isPrefix() ? Change.head(unary, operand, other) : Change.tail(unary, operand, other));
  }

  private static List<Change> neighbours(Expression literal, long value, String suffix) {
    boolean isOperand =
        context(literal) instanceof BinaryExpr || context(literal) instanceof UnaryExpr;
    return Stream.of(value + 1, value - 1)
        .map(other -> other < 0 && isOperand ? "(" + other + suffix + ")" : other + suffix)
        .map(text -> Change.whole(context(literal), literal, text))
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
}

package gavel.problem.shape;

import gavel.base.Resources;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Writes shapes as a Python program that accepts the same inputs, for judges that know no shapes.
 */
public final class ValidatorScript {
  private final StringBuilder out = new StringBuilder();

  private ValidatorScript() {}

  /**
   * The script checks its input against the first shape, and against the one that an argument
   * "group=N" selects.
   */
  public static String of(List<Shape> shapes) {
    ValidatorScript script = new ValidatorScript();
    for (Shape shape : shapes) {
      script.out.append("\n\n@shape\ndef _(text, v):\n");
      script.write(shape.items(), 1);
    }
    return Resources.text(ValidatorScript.class, "validator.py") + script.out + "\n\nmain()\n";
  }

  private void write(List<ShapeItem> items, int depth) {
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Line line) {
        line.fields().forEach(field -> line(depth, field(field)));
        line(depth, "text.end_line()");
      } else if (item instanceof ShapeItem.Alternatives alternatives) {
        for (int i = 0; i < alternatives.all().size(); i++) {
          line(
              depth,
              (i == 0 ? "if" : "elif")
                  + " text.starts("
                  + described(ShapeItem.Alternatives.firstField(alternatives.all().get(i)))
                  + "):");
          write(alternatives.all().get(i), depth + 1);
        }
        line(depth, "else:");
        line(depth + 1, "text.fail('no alternative starts like this line')");
      } else {
        List<Field> spanning = ShapeItem.spanning(item.nested());
        spanning.forEach(field -> line(depth, "turns" + field.id() + " = []"));
        String loop =
            item instanceof ShapeItem.Repeat repeat ? turns(repeat) : edges((ShapeItem.Edges) item);
        line(depth, "for _ in " + loop + ":");
        write(item.nested(), depth + 1);
        spanning.forEach(field -> line(depth, meet(field, "turns" + field.id())));
      }
    }
  }

  private static String field(Field field) {
    String reading = "text.field(v, " + quoted(field.name()) + ", " + described(field) + ")";
    return field.demands().acrossTurns()
        ? "turns" + field.id() + " += " + reading
        : field.demands().any() ? meet(field, reading) : reading;
  }

  private static String described(Field field) {
    Notation notation = field.notation();
    String kind =
        notation instanceof Notation.Letters letters
            ? "Letters(" + quoted(letters.alphabet()) + ", " + quoted(letters.spaces().name()) + ")"
            : notation instanceof Notation.Keywords keywords
                ? "Words(" + list(keywords.words().stream().map(ValidatorScript::quoted)) + ")"
                : notation instanceof Notation.Real real
                    ? "Real(" + real.fewestDecimals() + ", " + real.mostDecimals() + ")"
                    : "Whole()";
    return kind
        + ", "
        + range(field.values())
        + field.length().map(length -> ", " + range(length)).orElse("");
  }

  private static String meet(Field field, String values) {
    Demands demands = field.demands();
    return "text.meet(%s, %s, %s, %s, %s)"
        .formatted(
            quoted(field.name()),
            values,
            truth(demands.distinct()),
            quoted(demands.order().label()),
            list(
                demands.counts().entrySet().stream()
                    .map(count -> "(" + count.getKey() + ", " + range(count.getValue()) + ")")));
  }

  private static String turns(ShapeItem.Repeat repeat) {
    return "text.repeat(v, %s, %s, %s, %s, %s)"
        .formatted(
            range(repeat.turns()),
            truth(repeat.ending().isPresent()),
            repeat.sentinel().map(ValidatorScript::quoted).orElse("None"),
            list(repeat.sums().stream().map(ValidatorScript::sum)),
            list(repeat.distinct().stream().map(ValidatorScript::quoted)));
  }

  private static String sum(ShapeItem.Sum sum) {
    return "(lambda: " + value(sum.each().term()) + ", " + value(sum.most().term()) + ")";
  }

  private static String edges(ShapeItem.Edges edges) {
    GraphKind kind = edges.kind();
    GraphForm form = edges.form();
    return "text.graph(%s, %s, %s, %s, %s, simple=%s, loops=%s, connected=%s, acyclic=%s, directed=%s, ordered=%s)"
        .formatted(
            value(edges.vertices().term()),
            value(edges.count().term()),
            quoted(form.writing().name()),
            form.first(),
            form.rootMark().map(String::valueOf).orElse("None"),
            truth(kind.simple()),
            truth(kind.loops()),
            truth(kind.connected()),
            truth(kind.acyclic()),
            truth(kind.directed()),
            truth(kind.ordered()));
  }

  private static String range(Bounds bounds) {
    return "(" + value(bounds.low().term()) + ", " + value(bounds.high().term()) + ")";
  }

  private static String value(Expression.Term term) {
    if (term instanceof Expression.Operation operation) {
      String pattern =
          switch (operation.operator()) {
            case ADD -> "(%s + %s)";
            case SUBTRACT -> "(%s - %s)";
            case MULTIPLY -> "(%s * %s)";
            case DIVIDE -> "divide(%s, %s)";
            case POWER -> "power(%s, %s)";
            case MIN -> "min(%s, %s)";
            case MAX -> "max(%s, %s)";
          };
      return pattern.formatted(value(operation.left()), value(operation.right()));
    }
    return term instanceof Expression.Name name
        ? "v[" + quoted(name.name()) + "]"
        : ((Expression.Constant) term).number().toString();
  }

  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "[", "]"));
  }

  private static String truth(boolean value) {
    return value ? "True" : "False";
  }

  private static String quoted(String text) {
    return "\"" + StringEscapeUtils.escapeJava(text) + "\"";
  }

  private void line(int depth, String code) {
    out.append("    ".repeat(depth)).append(code).append('\n');
  }
}

package gavel.problem.format.project.gradle;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Splits a Groovy or Kotlin script into statements. It knows brackets and line ends, and nothing of
 * either language's grammar.
 */
public final class ScriptParser {
  private static final int DEEPEST = 100;

  private final String file;
  private final List<String> lines;
  private final Tokens tokens;
  private final List<Statement> statements = new ArrayList<>();

  private ScriptParser(String script, String file) {
    this.file = file;
    lines = script.lines().toList();
    tokens = new Tokens(Token.split(script, file));
  }

  /** Lists the statements in order, with those of a block after the one that opens it. */
  public static List<Statement> parse(String script, String file) {
    ScriptParser parser = new ScriptParser(script, file);
    parser.readBlock("", 0);
    if (parser.tokens.hasNext()) {
      throw parser.fault(parser.tokens.next(), "closes nothing");
    }
    return parser.statements;
  }

  private void readBlock(String block, int depth) {
    while (tokens.hasNext() && !tokens.peek(0).is("}")) {
      if (tokens.take("\n", ";", "->")) {
        continue;
      }
      int line = tokens.peek(0).line();
      Statement statement =
          Statement.of(block, readStatement(), new Place(file, line), lines.get(line - 1).strip());
      statements.add(statement);
      if (tokens.peek(0).is("{")) {
        Token opener = tokens.next();
        requireShallow(opener, depth);
        readBlock(statement.path(), depth + 1);
        if (!tokens.take("}")) {
          throw fault(opener, "is never closed");
        }
      }
    }
  }

  private List<Token> readStatement() {
    List<Token> read = new ArrayList<>();
    Deque<Token> open = new ArrayDeque<>();
    while (tokens.hasNext() && !(open.isEmpty() && endsAfter(read))) {
      Token token = tokens.next();
      if (token.is("(", "[", "{")) {
        requireShallow(token, open.size());
        open.push(token);
      } else if (token.is(")", "]", "}")) {
        if (open.isEmpty()) {
          throw fault(token, "closes nothing");
        }
        open.pop();
      }
      if (!token.is("\n")) {
        read.add(token);
      }
    }
    if (!open.isEmpty()) {
      throw fault(open.getLast(), "is never closed");
    }
    return read;
  }

  private boolean endsAfter(List<Token> read) {
    return tokens.peek(0).is("{", "}", ";", "->")
        || (tokens.peek(0).is("\n")
            && !read.get(read.size() - 1).is(",", "=", "+", "+=", ":", "<<")
            && !tokens.peek(1).is(".", "{"));
  }

  private void requireShallow(Token opener, int depth) {
    if (depth >= DEEPEST) {
      throw fault(opener, "is nested too deeply");
    }
  }

  private BadInputException fault(Token token, String problem) {
    return new BadInputException(
        new Place(file, token.line()), "this " + token.text() + " " + problem);
  }
}

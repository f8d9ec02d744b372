package gavel.problem.format.project.gradle;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A word, a string or a symbol of a script. A string's text has no quotes. */
record Token(Kind kind, String text, int line) {
  enum Kind {
    WORD,
    /** A number, or a string that stands for itself. */
    LITERAL,
    /** A string in which a dollar sign starts a variable. */
    TEMPLATE,
    /** Punctuation, or the end of a line. */
    SYMBOL
  }

  static final Token END = new Token(Kind.SYMBOL, "", 0);

  private static final Pattern NEXT =
      Pattern.compile(
          String.join(
              "|",
              "(?<skipped>[ \\t\\f]++|\\\\\\n|//[^\\n]*+|\\A#![^\\n]*+|/\\*(?s:.*?)\\*/)",
              "'''(?<longLiteral>(?s:.*?))'''",
              "\"\"\"(?<longTemplate>(?s:.*?))\"\"\"",
              "'(?<literal>(?:[^'\\\\\\n]++|\\\\.)*+)'",
              "\"(?<template>(?:[^\"\\\\$\\n]++|\\\\.|\\$\\{[^}\\n]*+}|\\$)*+)\"",
              // Groovy's /regular expression/, which can stand only where a division cannot.
              "(?<=[~=(,] ?)/(?!\\*)(?<slashed>(?:[^/\\\\\\n]++|\\\\.)++)/",
              "(?<number>\\d[\\w.]*+)",
              "(?<word>[\\p{L}_$][\\p{L}\\w$]*+|`[^`\\n]++`)",
              "(?<unclosed>['\"]|/\\*)",
              "[+=!-]=|<<|->|::|\\?:|(?s:.)"));

  static List<Token> split(String script, String file) {
    List<Token> tokens = new ArrayList<>();
    int line = 1;
    for (Matcher next = NEXT.matcher(script); next.find(); ) {
      if (next.group("unclosed") != null) {
        throw new BadInputException(
            new Place(file, line), "this " + next.group() + " is never closed");
      }
      if (next.group("skipped") == null) {
        tokens.add(of(next, line));
      }
      line += StringUtils.countMatches(next.group(), '\n');
    }
    return tokens;
  }

  private static Token of(Matcher found, int line) {
    for (String group :
        List.of("literal", "longLiteral", "slashed", "number", "template", "longTemplate")) {
      if (found.group(group) != null) {
        Kind kind =
            group.equals("template") || group.equals("longTemplate") ? Kind.TEMPLATE : Kind.LITERAL;
        return new Token(kind, found.group(group).replaceAll("\\\\([\\\\'\"])", "$1"), line);
      }
    }
    return new Token(found.group("word") != null ? Kind.WORD : Kind.SYMBOL, found.group(), line);
  }

  /** Whether this is one of some words or symbols, and not a string with the same text. */
  boolean is(String... texts) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && List.of(texts).contains(text);
  }
}

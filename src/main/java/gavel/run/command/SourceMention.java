package gavel.run.command;

import gavel.source.Source;
import gavel.source.SourceLine;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A place in a source that a toolchain names as FILE:LINE.
 *
 * @param rest what follows it on that line of the message
 */
record SourceMention(SourceLine line, String rest) {
  static Stream<SourceMention> in(String text, Source source) {
    Map<String, String> names = new HashMap<>();
    source.files().forEach(file -> names.putIfAbsent(file.simpleName(), file.name()));
    source.files().forEach(file -> names.put(file.name(), file.name()));
    String any = names.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    // A name inside another folder is skipped, as the runtime's own files may have the same names.
    return Pattern.compile("(?<![\\w.-])(?<!\\w/)(" + any + "):(\\d{1,9})(?::\\d+)?:? ?(.*)")
        .matcher(text)
        .results()
        .map(
            found ->
                new SourceMention(
                    new SourceLine(
                        names.getOrDefault(found.group(1), ""), Integer.parseInt(found.group(2))),
                    found.group(3)));
  }
}

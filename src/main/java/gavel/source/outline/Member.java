package gavel.source.outline;

/**
 * A method, a field or a class in a file of tests, with its annotations or decorators.
 *
 * @param id as a framework names it: {@code a.Class#method}, or {@code file.py#Class.function}
 * @param start an offset in the file's text, as are the next two
 * @param header where the line with its name starts, or its name if other code is on that line
 * @param runsByItself whether a framework may use it, although no code names it
 */
public record Member(
    String id, String name, int start, int header, int end, boolean runsByItself) {}

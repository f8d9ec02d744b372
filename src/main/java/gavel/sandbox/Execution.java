package gavel.sandbox;

/** A finished process. {@code errors} holds the start and the end of its standard error. */
public record Execution(Exit exit, Usage usage, String errors) {}

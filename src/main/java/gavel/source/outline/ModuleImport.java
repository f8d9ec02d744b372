package gavel.source.outline;

/**
 * A module that a file imports by name, and not by a relative path.
 *
 * @param statement a program that loads the module in the same way, and does nothing else
 */
public record ModuleImport(String name, String statement) {}

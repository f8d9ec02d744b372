package gavel.source.outline;


/**
 * A module that a file asks for by name, and not by a path from its own place.
 *
 * @param statement a program that loads the module in the same way, and does nothing else
 */
public record ModuleImport(String name, String statement) {

}

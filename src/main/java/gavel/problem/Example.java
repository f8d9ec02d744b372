package gavel.problem;

import java.nio.file.Path;

/**
 * A submission that comes with a problem, and its expected result.
 *
 * @param name its path inside the examples' folder, such as accepted/Bitmask.java
 * @param path a file or a folder, which may lie inside gavel's jar
 */
public record Example(String name, Path path, ExpectedResult expected) {}

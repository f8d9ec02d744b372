package gavel.program;

import java.util.Map;

/** A compiled Java program: class files by binary name, and the class to start. */
record JavaClasses(String mainClass, Map<String, byte[]> files) {}

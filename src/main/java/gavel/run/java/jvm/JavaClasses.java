package gavel.run.java.jvm;

import java.util.Map;

/** A compiled Java program: class files by binary name, and the class to start. */
public record JavaClasses(String mainClass, Map<String, byte[]> files) {}

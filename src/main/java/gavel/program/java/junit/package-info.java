/** Runs JUnit tests in guest JVMs, and keeps the record of their results outside those. */
package gavel.program.java.junit;

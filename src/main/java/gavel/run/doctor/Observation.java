package gavel.run.doctor;

/** One thing that was tried. {@code detail} says what was found, or how to mend it. */
public record Observation(String subject, boolean works, String detail) {}

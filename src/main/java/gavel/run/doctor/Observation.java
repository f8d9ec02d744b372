package gavel.run.doctor;

/** The result of one of doctor's checks. {@code detail} says what was found, or how to fix it. */
public record Observation(String subject, boolean works, String detail) {}

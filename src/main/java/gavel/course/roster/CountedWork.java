package gavel.course.roster;

import java.util.List;
import java.util.Optional;

/**
 * The work that was graded for a student.
 *
 * @param newest the latest attempt from which a file was graded
 * @param timedBy the attempt whose time decides lateness. It is {@code newest}, unless that was
 *     added by hand
 * @param facts sentences for the student, on which work was graded
 * @param doubts why the teacher should check that it was the right work
 */
public record CountedWork(
    Optional<Candidate> newest,
    Optional<Candidate> timedBy,
    List<String> facts,
    List<String> doubts) {}

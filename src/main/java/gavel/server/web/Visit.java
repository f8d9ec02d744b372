package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Json;
import gavel.base.store.AtomicFiles;
import gavel.course.assignment.Contest;
import gavel.course.assignment.Task;
import gavel.report.Pages;
import gavel.server.course.Course;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import gavel.server.marks.Standing;
import gavel.server.marks.Standings;
import gavel.server.store.Attempt;
import gavel.server.store.History;
import gavel.server.store.Store;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One request that has passed the gate. Routes reach assignments and attempts only through it, as
 * it knows whose they are.
 */
record Visit(Site site, Context http, Optional<Caller> known) {
  Caller caller() {
    return known.orElseThrow();
  }

  Store store() {
    return site.store();
  }

  Course course() {
    return site.watcher().course();
  }

  /** To the second, so that all of a due date's last second is in time. */
  Instant now() {
    return site.clock().instant().truncatedTo(ChronoUnit.SECONDS);
  }

  boolean maySee(Edition edition) {
    return caller().isStaff()
        || edition.assignment().admission().opens().filter(now()::isBefore).isEmpty();
  }

  /** The assignment that the address names. */
  Edition edition() {
    return edition(http.pathParam("assignment"));
  }

  Edition edition(String id) {
    return course()
        .assignment(id)
        .filter(this::maySee)
        .orElseThrow(() -> Refusal.notFound("assignment"));
  }

  Contest contest(Edition edition) {
    return edition.assignment().contest().orElseThrow(() -> Refusal.notFound("contest"));
  }

  Task task(Edition edition) {
    return edition
        .assignment()
        .task(http.pathParam("problem"))
        .orElseThrow(() -> Refusal.notFound("problem"));
  }

  Standings standings(Edition edition) {
    return new Standings(store(), course().roster(), edition);
  }

  /**
   * The attempt that the address names, if it is the caller's or their group's, or the caller is
   * staff.
   */
  Attempt attempt() {
    return store()
        .attempts()
        .find(number(http.pathParam("id")))
        .filter(
            attempt ->
                caller().isStaff()
                    || attempt.student().equals(caller().name())
                    || course().assignment(attempt.assignment()).stream()
                        .flatMap(
                            edition -> standings(edition).of(caller().name()).attempts().stream())
                        .anyMatch(shared -> shared.id() == attempt.id()))
        .orElseThrow(() -> Refusal.notFound("hand-in"));
  }

  /** The caller's own work in an assignment. */
  StudentView view(Edition edition) {
    return view(standings(edition).of(caller().name()));
  }

  StudentView view(Standing standing) {
    return StudentView.of(
        site.details(), standing, now(), store().course().isReleased(standing.edition().id()));
  }

  /** -1 if it is no number. */
  static long number(String typed) {
    return typed.matches("\\d{1,18}") ? Long.parseLong(typed) : -1;
  }

  /** A field of the form, with LF line ends; "" if it is absent. */
  String text(String field, int longest) {
    String text =
        Objects.toString(http.formParam(field), "").replace("\r\n", "\n").replace('\0', '\ufffd');
    if (text.length() > longest) {
      throw new Refusal(
          413, "'" + field + "' has more than " + longest + " characters; shorten it");
    }
    return text;
  }

  /** A short field, without the spaces around it. */
  Optional<String> word(String field) {
    return Optional.of(text(field, 500).strip()).filter(text -> !text.isEmpty());
  }

  void record(String assignment, String student, String text) {
    store().history().add(new History.Change(now(), caller().name(), assignment, student, text));
  }

  /** The template is in src/main/jte/server, and its parameters are "frame" and "page". */
  void page(String template, Object model) {
    http.contentType("text/html; charset=utf-8")
        .result(
            Pages.render(
                    "server/" + template + ".jte",
                    Map.of("frame", new Frame(course().name(), known), "page", model))
                .getBytes(UTF_8));
  }

  void json(Json.Fields fields) {
    json(Json.result(fields).getBytes(UTF_8));
  }

  void json(byte[] json) {
    http.contentType(ContentType.APPLICATION_JSON).result(json);
  }

  void download(String name, String type, AtomicFiles.Content content) throws IOException {
    http.contentType(type)
        .header(
            "Content-Disposition",
            "attachment; filename*=UTF-8''" + Frame.path(name).substring(1).replace("*", "%2A"));
    content.writeTo(http.outputStream());
  }

  void goTo(Object... path) {
    http.redirect(Frame.path(path), HttpStatus.SEE_OTHER);
  }
}

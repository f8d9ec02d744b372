package gavel.server.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.Decimals;
import gavel.base.store.Key;
import gavel.course.assignment.Contest;
import gavel.course.assignment.Task;
import gavel.problem.Verdict;
import gavel.server.marks.Standings;
import gavel.server.marks.Standings.Team;
import gavel.server.store.Attempt;
import gavel.server.store.Requests;
import gavel.source.Languages;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The contest so far, as an event feed of the CLICS Contest API, version 2023-06. It is never
 * frozen.
 */
public final class EventFeed {
  /** A hand-in's language is known only with its result. */
  private static final String UNKNOWN = "unknown";

  private final Standings standings;
  private final Contest contest;
  private final List<Task> tasks;
  private final Map<String, Team> teams;
  private final Map<Map.Entry<Team, Integer>, List<Entry>> triesSoFar = new HashMap<>();
  private final List<ObjectNode> events = new ArrayList<>();

  private EventFeed(Standings standings) {
    this.standings = standings;
    contest = standings.contest();
    tasks = standings.edition().assignment().tasks();
    teams = standings.teams();
  }

  public static byte[] of(Standings standings, Languages languages, Instant now) {
    EventFeed feed = new EventFeed(standings);
    List<Entry> entries = Entry.all(standings, feed.teams, standings.attempts(false));
    feed.addSetting(languages);
    feed.addState(now, false);
    entries.forEach(feed::addSubmission);
    standings.store().requests().of(standings.edition().id()).forEach(feed::addClarification);
    if (!now.isBefore(feed.contest.end())
        && entries.stream().allMatch(entry -> entry.result().isPresent())) {
      feed.addState(now, true);
    }
    StringBuilder lines = new StringBuilder();
    feed.events.forEach(event -> lines.append(event).append('\n'));
    return lines.toString().getBytes(UTF_8);
  }

  private void addSetting(Languages languages) {
    boolean isIcpc = contest.rules() == Contest.Rules.ICPC;
    ObjectNode whole =
        add("contest", null)
            .put("id", id(standings.edition().id()))
            .put("name", standings.edition().assignment().name())
            .put("start_time", contest.start().toString())
            .put("duration", clock(Duration.between(contest.start(), contest.end())))
            .put(
                "scoreboard_freeze_duration",
                contest.freeze().isZero() ? null : clock(contest.freeze()))
            .put("scoreboard_type", isIcpc ? "pass-fail" : "score");
    if (isIcpc) {
      whole.put("penalty_time", contest.penalty().toMinutes());
    }
    for (Verdict verdict : Verdict.values()) {
      if (verdict != Verdict.SKIPPED && verdict != Verdict.JE) {
        add("judgement-types", id(verdict))
            .put("name", verdict.words())
            .put("solved", verdict == Verdict.AC)
            .put("penalty", verdict != Verdict.AC && verdict != Verdict.CE);
      }
    }
    languages
        .all()
        .forEach(language -> addLanguage(language.id(), language.name(), language.extensions()));
    addLanguage(UNKNOWN, "Not known yet", List.of());
    for (int place = 0; place < tasks.size(); place++) {
      Task task = tasks.get(place);
      ObjectNode problem =
          add("problems", id(task.id()))
              .put("label", Contest.label(place))
              .put("name", task.problem().name())
              .put("ordinal", place)
              .put("test_data_count", task.problem().testNames().size());
      if (!isIcpc && !task.hasNoMaximum()) {
        problem.put("max_score", task.weight());
      }
    }
    teams.values().stream()
        .distinct()
        .forEach(team -> add("teams", id(team)).put("name", team.name()).put("label", id(team)));
  }

  private void addLanguage(String id, String name, List<String> extensions) {
    extensions.forEach(
        add("languages", id(id))
                .put("name", name)
                .put("entry_point_required", false)
                .putArray("extensions")
            ::add);
  }

  /** A final state has no time of thawing, so that a resolver still has the freeze to reveal. */
  private void addState(Instant now, boolean isFinal) {
    Function<Instant, @Nullable String> ifPast =
        time -> now.isBefore(time) ? null : time.toString();
    add("state", null)
        .put("started", ifPast.apply(contest.start()))
        .put("frozen", contest.freeze().isZero() ? null : ifPast.apply(contest.frozenFrom()))
        .put("ended", ifPast.apply(contest.end()))
        .put("finalized", isFinal ? now.toString() : null)
        .put("end_of_updates", isFinal ? now.toString() : null);
  }

  /** Standings go by the time of handing in, so a judgement has that time too. */
  private void addSubmission(Entry entry) {
    String id = entry.id() + Contest.label(entry.problem());
    Task task = tasks.get(entry.problem());
    at(entry.time(), "", add("submissions", id))
        .put("team_id", id(entry.team()))
        .put("problem_id", id(task.id()))
        .put("language_id", id(entry.result().map(Attempt.Summary::language).orElse(UNKNOWN)))
        .putNull("entry_point")
        .putArray("files")
        .addObject()
        .put("href", "/attempts/" + entry.id() + "/files.zip")
        .put("filename", "files.zip")
        .put("mime", "application/zip");
    entry
        .result()
        .ifPresent(
            result -> {
              ObjectNode judgement =
                  at(entry.time(), "end_", at(entry.time(), "start_", add("judgements", id)))
                      .put("submission_id", id)
                      .put("judgement_type_id", id(result.verdict().orElseThrow()));
              if (contest.rules() == Contest.Rules.IOI) {
                addScore(entry, task, judgement);
              }
            });
  }

  /**
   * The ICPC's tools take a team's best accepted judgement, and know no subtasks. So a judgement
   * has the team's score on the problem so far, and is accepted if it raised that.
   */
  private void addScore(Entry entry, Task task, ObjectNode judgement) {
    List<Entry> tries =
        triesSoFar.computeIfAbsent(
            Map.entry(entry.team(), entry.problem()), absent -> new ArrayList<>());
    BigDecimal before = Cell.of(contest, task, tries, contest.end()).score();
    tries.add(entry);
    BigDecimal after = Cell.of(contest, task, tries, contest.end()).score();
    judgement.put("score", new BigDecimal(Decimals.plain(after)));
    if (after.compareTo(before) > 0) {
      judgement.put("judgement_type_id", id(Verdict.AC));
    }
  }

  private void addClarification(Requests.Request request) {
    String team = Optional.ofNullable(teams.get(request.student())).map(EventFeed::id).orElse(null);
    if (team != null) {
      at(request.made(), "", add("clarifications", "q" + request.id()))
          .put("from_team_id", team)
          .put("text", request.question());
    }
    request
        .answer()
        .filter(any -> team != null || request.toAll())
        .ifPresent(
            answer ->
                at(request.answered(), "", add("clarifications", "a" + request.id()))
                    .put("text", answer)
                    .put("to_team_id", request.toAll() ? null : team)
                    .put("reply_to_id", team == null ? null : "q" + request.id()));
  }

  /** Returns the new event's data. */
  private ObjectNode add(String type, @Nullable String id) {
    ObjectNode event = JsonNodeFactory.instance.objectNode().put("type", type).put("id", id);
    events.add(event);
    ObjectNode data = event.putObject("data");
    return id == null ? data : data.put("id", id);
  }

  private ObjectNode at(Instant time, String prefix, ObjectNode data) {
    return data.put(prefix + "time", time.toString())
        .put(prefix + "contest_time", clock(Duration.between(contest.start(), time)));
  }

  private static String clock(Duration time) {
    Duration length = time.abs();
    return String.format(
        Locale.ROOT,
        "%s%d:%02d:%02d",
        time.isNegative() ? "-" : "",
        length.toHours(),
        length.toMinutesPart(),
        length.toSecondsPart());
  }

  private static String id(Verdict verdict) {
    return verdict == Verdict.RE ? "RTE" : verdict.name();
  }

  private static String id(Team team) {
    return id((team.isAGroup() ? "team-" : "user-") + team.name());
  }

  /** The API allows only some names as ids. */
  private static String id(String name) {
    return name.matches("\\w[\\w-]{0,35}") ? name : Key.of(name).hex().substring(0, 16);
  }
}

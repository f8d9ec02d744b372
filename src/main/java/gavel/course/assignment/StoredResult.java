package gavel.course.assignment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.source.Languages;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A result as a server stores it, and sends it to `submit`. The names of these records' components,
 * and of those in a {@link GradeResult}, are a format that later releases read.
 *
 * @param reason why there was no program, or ""
 */
public record StoredResult(
    String problem,
    BigDecimal maxScore,
    BigDecimal weight,
    HandinStatus status,
    String reason,
    Optional<Program> program,
    Optional<GradeResult> result) {
  /** A page shows no more of a program's text than this many bytes. */
  private static final int MOST_SOURCE = 2 << 20;

  /** For results, and for whatever else is stored with parts of them. */
  public static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModules(new Jdk8Module(), new JavaTimeModule())
          .addMixIn(Outcome.class, Outcomes.class)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  /** Names each kind of outcome. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Outcome.Judged.class, name = "judged"),
    @JsonSubTypes.Type(value = Outcome.JudgeError.class, name = "judge-error"),
    @JsonSubTypes.Type(value = Outcome.Skipped.class, name = "skipped")
  })
  private interface Outcomes {}

  /**
   * What the reports show of a program.
   *
   * @param folder relative to the top of the hand-in
   * @param others files that are no part of it, and on which a test has a remark
   */
  public record Program(
      String path,
      String folder,
      Optional<String> start,
      List<Text> files,
      List<Text> others,
      List<String> doubts,
      boolean isSkeleton) {}

  /** One file. */
  public record Text(String name, String text) {}

  /** All that one student may see of an attempt. */
  private record Sent(
      String name, List<StoredResult> tasks, List<HandMark> byHand, Visibility visibility) {}

  public static StoredResult of(SubmissionResult task) {
    if (task instanceof SubmissionResult.Graded graded) {
      return new StoredResult(
          task.problem(),
          task.maxScore(),
          task.weight(),
          task.status(),
          "",
          graded.handin().map(found -> program(graded, found)),
          Optional.of(graded.result()));
    }
    String reason = ((SubmissionResult.Ungraded) task).handin().reason();
    return new StoredResult(
        task.problem(),
        task.maxScore(),
        task.weight(),
        task.status(),
        reason,
        Optional.empty(),
        Optional.empty());
  }

  private static Program program(SubmissionResult.Graded graded, Handin.Found found) {
    List<Text> texts = new ArrayList<>();
    int room = MOST_SOURCE;
    for (SourceFile file : graded.shownFiles()) {
      byte[] bytes = file.content().normalised().head(room);
      room -= bytes.length;
      texts.add(new Text(file.name(), Data.of(bytes).text()));
    }
    int own = graded.files().size();
    return new Program(
        found.path(),
        found.folder().toString().replace(File.separatorChar, '/'),
        found.source().start(),
        texts.subList(0, own),
        texts.subList(own, texts.size()),
        found.doubts(),
        found.isSkeleton());
  }

  /** {@code top} is where the hand-in's files lie, for reports that point at them. */
  public SubmissionResult restored(BigDecimal weightNow, Path top, Languages languages) {
    if (result.isEmpty()) {
      return new SubmissionResult.Ungraded(
          problem, maxScore, weightNow, Handin.Unusable.of(status, reason));
    }
    // No report needs more of a language than the id, which the result has.
    var language = languages.byId(result.get().language()).orElse(languages.all().get(0));
    return new SubmissionResult.Graded(
        weightNow,
        program.map(
            found ->
                new Handin.Found(
                    found.path(),
                    top.resolve(found.folder()),
                    new Source(
                        result.get().submission(),
                        language,
                        files(found.files()),
                        List.of(),
                        found.start(),
                        List.of(),
                        files(found.others())),
                    found.doubts(),
                    found.isSkeleton())),
        result.get());
  }

  private static List<SourceFile> files(List<Text> texts) {
    return texts.stream().map(file -> new SourceFile(file.name(), Data.of(file.text()))).toList();
  }

  public byte[] compressed() {
    return Data.of(Uncheck.get(() -> JSON.writeValueAsBytes(this))).gzipped();
  }

  public static StoredResult ofCompressed(byte[] bytes) {
    try {
      return requireNonNull(
          JSON.readValue(new GZIPInputStream(new ByteArrayInputStream(bytes)), StoredResult.class));
    } catch (IOException e) {
      throw new JudgeException("cannot read a stored result", e);
    }
  }

  public static byte[] send(Feedback feedback) throws IOException {
    AssignmentResult result = feedback.result();
    return JSON.writeValueAsBytes(
        new Sent(
            result.name(),
            result.tasks().stream().map(StoredResult::of).toList(),
            result.byHand(),
            result.visibility()));
  }

  /** The reverse of {@link #send}. */
  public static Feedback receive(byte[] json, Path top, Languages languages) throws IOException {
    Sent sent = JSON.readValue(json, Sent.class);
    return new Feedback(
        new AssignmentResult(
            sent.name(),
            sent.tasks().stream()
                .map(task -> task.restored(task.weight(), top, languages))
                .toList(),
            sent.byHand(),
            sent.visibility()));
  }
}

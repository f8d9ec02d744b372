package gavel.course.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.ByteSize;
import gavel.judge.Evidence;
import gavel.judge.Excerpt;
import gavel.judge.Outcome;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.RunnerKind;
import gavel.program.SourceLine;
import gavel.sandbox.Usage;
import gavel.store.Key;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Outcomes as bytes. The form is private to one build of gavel, as every cache entry is, so it may
 * change freely. It is written out here because data binding would be felt at start-up.
 */
final class OutcomeCodec {
  private static final int ABSENT = -1;

  private OutcomeCodec() {}

  static byte[] encode(Map<Key, Outcome.Judged> outcomes) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(outcomes.size());
      for (Map.Entry<Key, Outcome.Judged> entry : outcomes.entrySet()) {
        write(out, entry.getKey().hex());
        write(out, entry.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Map<Key, Outcome.Judged> decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    Map<Key, Outcome.Judged> outcomes = new HashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      outcomes.put(new Key(text(in)), outcome(in));
    }
    return outcomes;
  }

  private static void write(DataOutputStream out, Outcome.Judged outcome) throws IOException {
    write(out, outcome.verdict().name());
    out.writeLong(outcome.usage().cpuTime().map(Duration::toNanos).orElse((long) ABSENT));
    out.writeLong(outcome.usage().wallTime().toNanos());
    out.writeLong(outcome.usage().peakMemory().map(ByteSize::bytes).orElse((long) ABSENT));
    write(out, outcome.runner().name());
    out.writeBoolean(outcome.evidence().isPresent());
    if (outcome.evidence().isPresent()) {
      write(out, outcome.evidence().get());
    }
  }

  private static Outcome.Judged outcome(ByteBuffer in) {
    return new Outcome.Judged(
        Verdict.valueOf(text(in)),
        new Usage(
            figure(in).map(Duration::ofNanos),
            Duration.ofNanos(in.getLong()),
            figure(in).map(ByteSize::new)),
        RunnerKind.valueOf(text(in)),
        flag(in) ? Optional.of(evidence(in)) : Optional.empty());
  }

  private static void write(DataOutputStream out, Evidence evidence) throws IOException {
    write(out, evidence.message());
    write(out, evidence.input());
    write(out, evidence.expected());
    write(out, evidence.output());
    write(out, evidence.errors());
    out.writeBoolean(evidence.crash().isPresent());
    if (evidence.crash().isPresent()) {
      write(out, evidence.crash().get());
    }
    write(out, evidence.outputKey().hex());
    out.writeBoolean(evidence.exchange());
  }

  private static Evidence evidence(ByteBuffer in) {
    return new Evidence(
        text(in),
        excerpt(in),
        excerpt(in),
        excerpt(in),
        text(in),
        flag(in) ? Optional.of(crash(in)) : Optional.empty(),
        new Key(text(in)),
        flag(in));
  }

  private static void write(DataOutputStream out, Excerpt excerpt) throws IOException {
    out.writeInt(excerpt.mark().orElse(ABSENT));
    write(out, excerpt.text());
    out.writeLong(excerpt.firstLine());
    out.writeBoolean(excerpt.cutBefore());
    out.writeBoolean(excerpt.cutAfter());
  }

  private static Excerpt excerpt(ByteBuffer in) {
    int mark = in.getInt();
    return new Excerpt(
        text(in),
        in.getLong(),
        mark == ABSENT ? OptionalInt.empty() : OptionalInt.of(mark),
        flag(in),
        flag(in));
  }

  private static void write(DataOutputStream out, Ending.Crashed crash) throws IOException {
    write(out, crash.kind());
    write(out, crash.summary());
    write(out, crash.trace());
    out.writeBoolean(crash.line().isPresent());
    if (crash.line().isPresent()) {
      write(out, crash.line().get().file());
      out.writeInt(crash.line().get().line());
    }
    out.writeBoolean(crash.hint().isPresent());
    if (crash.hint().isPresent()) {
      write(out, crash.hint().get());
    }
  }

  private static Ending.Crashed crash(ByteBuffer in) {
    return new Ending.Crashed(
        text(in),
        text(in),
        text(in),
        flag(in) ? Optional.of(new SourceLine(text(in), in.getInt())) : Optional.empty(),
        flag(in) ? Optional.of(text(in)) : Optional.empty());
  }

  private static void write(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String text(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  private static Optional<Long> figure(ByteBuffer in) {
    return Optional.of(in.getLong()).filter(value -> value != ABSENT);
  }

  private static boolean flag(ByteBuffer in) {
    return in.get() != 0;
  }
}

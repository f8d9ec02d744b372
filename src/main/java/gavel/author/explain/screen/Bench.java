package gavel.author.explain.screen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.author.explain.change.Fix;
import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.SourceFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A built program that can switch fixes on, and run many jobs in one process.
 *
 * <p>Its input has these lines: the value for variables that have none; the number of probes, and
 * for each its length and then its bytes; the number of jobs, and for each a probe, the most steps
 * and three picks, of which -1 is none. For each job it prints a line with the ending, the steps
 * and a length, and then that much output.
 *
 * @param picks the numbers that switch a fix on; empty if it was left out
 */
record Bench(
    Program program,
    List<String> arguments,
    List<SourceFile> given,
    Function<Fix, Optional<List<Integer>>> picks)
    implements AutoCloseable {
  private static final Pattern REPLY = Pattern.compile("([0-4]) (\\d{1,18}) (\\d{1,6})\n");
  private static final ByteSize MEMORY = ByteSize.megabytes(512);
  private static final ByteSize OUTPUT = ByteSize.megabytes(32);

  /** After so many jobs that ended the process, the rest count as crashes. */
  private static final int MOST_RESTARTS = 6;

  /** The order is that of the protocol's numbers. */
  enum Ending {
    ENDED,
    WRONG,
    CRASHED,
    OUT_OF_STEPS,
    UNSUPPORTED
  }

  record Job(Fix fix, Probe probe, long mostSteps) {}

  record Reply(Ending ending, long steps, String output) {
    static final Reply NONE = new Reply(Ending.CRASHED, 0, "");
  }

  /** Returns a reply for each job. */
  List<Reply> run(List<Job> jobs, int junk, Budget budget) {
    List<Reply> replies = new ArrayList<>();
    for (int restarts = 0; replies.size() < jobs.size(); restarts++) {
      if (restarts <= MOST_RESTARTS && !budget.isSpent()) {
        replies.addAll(attempt(jobs.subList(replies.size(), jobs.size()), junk, budget));
      }
      if (replies.size() < jobs.size()) {
        replies.add(Reply.NONE);
      }
    }
    return replies;
  }

  private List<Reply> attempt(List<Job> jobs, int junk, Budget budget) {
    Limits limits = new Limits(budget.left().plus(Duration.ofSeconds(1)), MEMORY, OUTPUT);
    Request request =
        Request.of(request(jobs, junk)).withArguments(arguments).exchanging(given, List.of());
    try (Runner runner = program.open(limits);
        Run run = budget.inTurn(limits, () -> runner.runFresh(request))) {
      String text = new String(run.output().head((int) OUTPUT.bytes()), ISO_8859_1);
      List<Reply> replies = new ArrayList<>();
      Matcher head = REPLY.matcher(text);
      while (replies.size() < jobs.size() && head.lookingAt()) {
        int end = Math.min(text.length(), head.end() + Integer.parseInt(head.group(3)));
        replies.add(
            new Reply(
                Ending.values()[Integer.parseInt(head.group(1))],
                Long.parseLong(head.group(2)),
                new String(text.substring(head.end(), end).getBytes(ISO_8859_1), UTF_8)));
        head.region(end, text.length());
      }
      return replies;
    }
  }

  private Data request(List<Job> jobs, int junk) {
    List<Probe> probes = jobs.stream().map(Job::probe).distinct().toList();
    StringBuilder text = new StringBuilder(junk + "\n" + probes.size() + "\n");
    for (Probe probe : probes) {
      text.append(probe.request().length).append('\n');
      text.append(new String(probe.request(), ISO_8859_1));
    }
    text.append(jobs.size()).append('\n');
    for (Job job : jobs) {
      text.append(probes.indexOf(job.probe())).append(' ').append(job.mostSteps());
      List<Integer> chosen = picks.apply(job.fix()).orElseThrow();
      for (int i = 0; i < Fix.MOST_PLACES; i++) {
        text.append(' ').append(i < chosen.size() ? chosen.get(i) : -1);
      }
      text.append('\n');
    }
    return Data.of(text.toString().getBytes(ISO_8859_1));
  }

  @Override
  public void close() {
    program.close();
  }
}

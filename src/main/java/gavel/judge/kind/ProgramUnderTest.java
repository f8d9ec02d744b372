package gavel.judge.kind;

import gavel.base.Limits;
import gavel.run.Program;
import gavel.run.Runner;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A built program while its tests run. Safe to use from several threads. */
public final class ProgramUnderTest implements AutoCloseable {
  /** A program may go on for a third of its time limit more, to show whether it was close. */
  private static final int LIMIT_PER_OVERTIME = 3;

  /** What a kind keeps from one test of a program to the next, such as compiled test classes. */
  public interface State {
    default void close() {}
  }

  private final Program program;
  private final Limits limits;
  private final boolean showsAccepted;
  private final Runner runner;
  private final Map<Class<?>, State> states = new ConcurrentHashMap<>();

  public ProgramUnderTest(Program program, Limits limits, boolean showsAccepted) {
    this.program = program;
    this.limits = limits;
    this.showsAccepted = showsAccepted;
    runner = program.open(limits);
  }

  public Program program() {
    return program;
  }

  public Runner runner() {
    return runner;
  }

  public Limits limits() {
    return limits;
  }

  public Duration overtime() {
    return limits.time().dividedBy(LIMIT_PER_OVERTIME);
  }

  /** Whether accepted tests get evidence too. */
  public boolean showsAccepted() {
    return showsAccepted;
  }

  /** The program's one state of this type, which is made when it is first asked for. */
  public <S extends State> S state(Class<S> type, Function<ProgramUnderTest, S> maker) {
    return type.cast(states.computeIfAbsent(type, absent -> maker.apply(this)));
  }

  /** Leaves the program itself to whoever built it. */
  @Override
  public void close() {
    runner.close();
    states.values().forEach(State::close);
  }
}

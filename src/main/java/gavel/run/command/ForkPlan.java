package gavel.run.command;

import gavel.run.RunnerKind;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How one program's runs can be served.
 *
 * @param wrapping empty if the server cannot be made here
 * @param worthwhileFrom the number of the first run that is worth a server
 */
record ForkPlan(
    Supplier<Optional<ForkServer.Wrapping>> wrapping, int worthwhileFrom, RunnerKind kind) {}

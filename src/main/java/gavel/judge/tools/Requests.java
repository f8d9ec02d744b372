package gavel.judge.tools;

import gavel.base.store.Data;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.run.Request;
import gavel.source.SourceFile;
import java.util.stream.Stream;

/** Turns what a test declares into a run. */
public final class Requests {
  private Requests() {}

  public static Request of(Invocation invocation, Data input, NamedFiles io) {
    Stream<SourceFile> named = io.input().stream().map(name -> new SourceFile(name, input));
    return Request.of(io.input().isPresent() ? Data.EMPTY : input)
        .withArguments(invocation.arguments())
        .exchanging(
            Stream.concat(invocation.given().stream(), named).toList(),
            Stream.concat(
                    io.output().stream(),
                    invocation.creates().stream().map(Invocation.Creation::name))
                .toList());
  }
}

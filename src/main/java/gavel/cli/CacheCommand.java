package gavel.cli;

import gavel.base.ByteSize;
import gavel.base.Json;
import gavel.base.JudgeException;
import gavel.base.SafeText;
import gavel.base.store.Cache;
import gavel.base.store.CacheKeeper;
import gavel.judge.Grader;
import gavel.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "cache",
    description = "Show the cache's size, and remove the scratch folders of killed commands.")
final class CacheCommand extends Subcommand {
  @Option(
      names = "--clear",
      description = "Empty it. That changes no result, but the next run starts afresh.")
  private boolean clear;

  @Override
  int run(Grader grader) {
    Cache cache = grader.machine().cache();
    CacheKeeper keeper = cache.keeper();
    int swept = grader.machine().scratch().swept();
    if (swept > 0) {
      console()
          .notice(
              "removed "
                  + Words.count(swept, "scratch folder")
                  + " that a killed command had left");
    }
    if (clear) {
      ByteSize before = keeper.contents().size();
      keeper.clear();
      console().notice("freed " + new ByteSize(before.bytes() - keeper.contents().size().bytes()));
    }
    CacheKeeper.Contents contents = keeper.contents();
    console()
        .out()
        .println(
            common.json()
                ? Json.result(
                    json -> {
                      json.writeStringField("folder", cache.root().toString());
                      json.writeNumberField("entries", contents.entries());
                      json.writeNumberField("sizeKb", contents.size().toKilobytes());
                      json.writeNumberField("limitKb", keeper.limit().toKilobytes());
                    })
                : SafeText.escapeLine(
                    cache.root()
                        + " holds "
                        + contents.size()
                        + " in "
                        + Words.count(contents.entries(), "file")
                        + ", and is kept under "
                        + keeper.limit()));
    if (clear && contents.entries() > 0) {
      throw new JudgeException("cannot empty " + cache.root());
    }
    return ExitCode.OK;
  }
}

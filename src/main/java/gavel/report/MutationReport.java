package gavel.report;

import gavel.author.MutationResult;
import gavel.author.MutationResult.Survivor;
import gavel.author.stress.Counterexample;
import gavel.author.stress.SearchResult;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.judge.tools.Inputs;
import gavel.source.mutation.Mutant;

/** What {@code mutate} prints. */
public record MutationReport(MutationResult result) {
  private static final int LONGEST_INPUT = 120;

  public String text(Ink ink) {
    StringBuilder text = new StringBuilder();
    for (Survivor survivor : result.survivors()) {
      Mutant mutant = survivor.mutant();
      text.append(ink.bold(Words.line(mutant.file()) + ":" + mutant.line()))
          .append("  ")
          .append(Words.line(mutant.change()))
          .append("\n    ")
          .append(
              survivor
                  .distinction()
                  .map(found -> exposed(found, survivor.isWrong(), ink))
                  .orElseGet(() -> ink.dim(unexposed(survivor))))
          .append('\n');
    }
    return text + (text.length() > 0 ? "\n" : "") + tally() + "\n" + conclusion(ink) + "\n";
  }

  private static String exposed(Counterexample found, boolean isWrong, Ink ink) {
    return (isWrong
            ? ink.as(Finding.Kind.FAILED, "missed by the tests")
            : ink.as(Finding.Kind.ADVICE, "differs from the reference, but may be right"))
        + ": "
        + found.verdict()
        + " on \""
        + SafeText.escapeLine(Words.clip(found.input(), LONGEST_INPUT))
        + "\"";
  }

  private static String unexposed(Survivor survivor) {
    return survivor
        .search()
        .map(
            search ->
                "no distinguishing input found in "
                    + Words.count(search.runs(), "run")
                    + (search.maxSize() < Inputs.LARGEST_SIZE
                        ? ", of sizes up to " + search.maxSize()
                        : ""))
        .orElse("passes every test; not searched, as the problem has no generator and no shape");
  }

  private String tally() {
    String uncounted =
        result.uncompilable() == 0 ? "" : " (" + result.uncompilable() + " more did not compile)";
    return "The tests kill %s of %s%s."
        .formatted(result.killed(), Words.count(result.mutants(), "mutant"), uncounted);
  }

  private String conclusion(Ink ink) {
    long wrong = result.survivors().stream().filter(Survivor::isWrong).count();
    if (wrong > 0) {
      return ink.as(
          Finding.Kind.FAILED, "They let " + Words.count(wrong, "wrong program") + " through.");
    }
    if (result.survivors().isEmpty()) {
      return ink.as(Finding.Kind.PASSED, "None survives.");
    }
    return result.runs() == 0
            || result.survivors().stream().anyMatch(one -> one.distinction().isPresent())
        ? ink.as(Finding.Kind.ADVICE, "Whether the survivors are wrong is not known.")
        : ink.as(Finding.Kind.PASSED, "No input was found on which a survivor is wrong.");
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeNumberField("mutants", result.mutants());
          json.writeNumberField("killed", result.killed());
          json.writeNumberField("runs", result.runs());
          json.writeArrayFieldStart("survivors");
          for (Survivor survivor : result.survivors()) {
            json.writeStartObject();
            json.writeStringField("file", survivor.mutant().file());
            json.writeNumberField("line", survivor.mutant().line());
            json.writeStringField("change", survivor.mutant().change());
            json.writeStringField(
                "input", survivor.distinction().map(Counterexample::input).orElse(null));
            json.writeBooleanField("wrong", survivor.isWrong());
            json.writeNumberField("runs", survivor.search().map(SearchResult::runs).orElse(0));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}

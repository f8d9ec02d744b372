package gavel.report;

import gavel.author.MutationResult;
import gavel.author.MutationResult.Survivor;
import gavel.core.Json;
import gavel.core.SafeText;
import gavel.language.mutation.Mutant;
import gavel.stress.Counterexample;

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
              survivor.distinction().map(found -> exposed(found, ink)).orElse(ink.dim(unexposed())))
          .append('\n');
    }
    return text + (text.length() > 0 ? "\n" : "") + tally() + "\n" + conclusion(ink) + "\n";
  }

  private static String exposed(Counterexample found, Ink ink) {
    return ink.as(Finding.Kind.FAILED, "missed by the tests")
        + ": "
        + found.verdict()
        + " on \""
        + SafeText.escapeLine(Words.clip(found.input(), LONGEST_INPUT))
        + "\"";
  }

  private String unexposed() {
    return result.runs() == 0
        ? "passes every test; not searched, as the problem has no generator and no shape"
        : "no distinguishing input found in " + Words.count(result.runs(), "run");
  }

  private String tally() {
    String uncounted =
        result.uncompilable() == 0 ? "" : " (" + result.uncompilable() + " more did not compile)";
    return "The tests kill %s of %s%s."
        .formatted(result.killed(), Words.count(result.mutants(), "mutant"), uncounted);
  }

  private String conclusion(Ink ink) {
    long wrong = result.survivors().stream().filter(s -> s.distinction().isPresent()).count();
    if (wrong > 0) {
      return ink.as(
          Finding.Kind.FAILED, "They let " + Words.count(wrong, "wrong program") + " through.");
    }
    if (result.survivors().isEmpty()) {
      return ink.as(Finding.Kind.PASSED, "None survives.");
    }
    return result.runs() == 0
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
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}

package gavel.server.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.Resources;
import gavel.server.marks.Refusal;
import gavel.server.store.Store;
import gavel.source.Languages;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What Judge0's routes say about the server. */
public record Judge0Info(Store store, Installed installed, ApiSettings settings, int workers) {
  /** Clients choose their languages' ids by it, and know no other. */
  public static final String VERSION = "1.13.1";

  public Object about() {
    return Map.of(
        "version",
        VERSION,
        "homepage",
        "",
        "source_code",
        "",
        "maintainer",
        "gavel " + Resources.version());
  }

  public Object languages(boolean withArchived) {
    Map<Integer, ObjectNode> byId = new TreeMap<>();
    for (Judge0Language language : Judge0Language.all(installed)) {
      language.ids.forEach(
          id ->
              byId.put(
                  id,
                  withArchived
                      ? named(id, language).put("is_archived", false)
                      : named(id, language)));
    }
    return byId.values();
  }

  public Object language(String typed) {
    int id = NumberUtils.toInt(typed);
    Judge0Language language =
        Judge0Language.of(id, installed).orElseThrow(() -> new Refusal(404, "Not Found"));
    String tool =
        Languages.bundled().byId(language.language).orElseThrow().tool().names().stream()
            .findFirst()
            .orElse("");
    return named(id, language)
        .put("is_archived", false)
        .put("source_file", language.file)
        .put(
            "compile_cmd",
            StringUtils.defaultIfEmpty(language.compile.replace("\"$1\"", tool), null))
        .put(
            "run_cmd",
            language.run.replace("\"$1\"", tool).formatted(Judge0Limit.MEMORY_LIMIT.usual));
  }

  private ObjectNode named(int id, Judge0Language language) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("id", id)
        .put("name", language.label(installed));
  }

  public Object statuses() {
    return Stream.of(Judge0Status.values()).map(Judge0Status::json).toList();
  }

  public Object configuration() {
    ObjectNode all = JsonNodeFactory.instance.objectNode();
    Stream.of(
            "enable_wait_result",
            "enable_compiler_options",
            "enable_command_line_arguments",
            "enable_additional_files",
            "enable_batched_submissions")
        .forEach(name -> all.put(name, true));
    Stream.of(
            "maintenance_mode",
            "enable_submission_delete",
            "redirect_stderr_to_stdout",
            "use_docs_as_homepage")
        .forEach(name -> all.put(name, false));
    Judge0Request.REFUSED_SWITCHES.forEach(
        name -> all.put(name, false).put("allow_" + name, false));
    Stream.of(Judge0Limit.values())
        .forEach(
            limit -> all.put(limit.field(), limit.usual).put("max_" + limit.field(), limit.most));
    all.putArray("allowed_languages_for_compile_options");
    return all.put("enable_callbacks", !settings.callbacks().isEmpty())
        .put("callbacks_max_tries", Judge0Callbacks.TRIES)
        .put("callbacks_timeout", Judge0Callbacks.PATIENCE.toSeconds())
        .put("max_queue_size", ClientRuns.MOST_QUEUED)
        .put("max_submission_batch_size", Judge0.LARGEST_BATCH)
        .put("max_extract_size", Judge0.LARGEST_UNPACKED.toKilobytes())
        .put("submission_cache_duration", 0);
  }

  /** Workers on other machines are known only while they work. */
  public Object queues() {
    long working = store.jobs().count(true);
    long available = Math.max(workers, working);
    return List.of(
        Map.of(
            "queue",
            "default",
            "size",
            store.jobs().count(false),
            "available",
            available,
            "idle",
            available - working,
            "working",
            working,
            "paused",
            0,
            "failed",
            0));
  }

  public Object system() {
    return Map.of(
        "Architecture",
        System.getProperty("os.arch"),
        "CPU(s)",
        Integer.toString(Runtime.getRuntime().availableProcessors()));
  }

  public Object statistics() {
    return Map.of("submissions", Map.of("total", store.runs().countOfClients()));
  }
}

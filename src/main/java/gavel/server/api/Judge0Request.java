package gavel.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.SafeZip;
import gavel.base.store.Scratch;
import gavel.report.Words;
import gavel.run.JvmMemory;
import gavel.run.Recipe;
import gavel.server.store.RunOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One submission to Judge0's API, checked field by field. */
final class Judge0Request {
  static final List<String> ENCODED = List.of("source_code", "stdin", "expected_output");
  static final List<String> REFUSED_SWITCHES =
      List.of(
          "enable_network",
          "enable_per_process_and_thread_time_limit",
          "enable_per_process_and_thread_memory_limit");

  private static final int LONGEST_OPTIONS = 512;
  private static final int LONGEST_ADDRESS = 2048;
  private static final int MOST_FILES = 1000;
  private static final int DEEPEST = 20;
  private static final String BLANK = "can't be blank";

  private final JsonNode body;
  private final boolean isBase64;

  /** The fields as a reply repeats them, with the {@link #ENCODED} ones in base64. */
  private final ObjectNode asked = JsonNodeFactory.instance.objectNode();

  private final Map<String, List<String>> errors = new LinkedHashMap<>();

  Judge0Request(JsonNode body, boolean isBase64) {
    this.body = body;
    this.isBase64 = isBase64;
  }

  /** By field. They are known once {@link #read} has returned nothing. */
  Map<String, List<String>> errors() {
    return errors;
  }

  /** {@code room} is for its additional files, unpacked. */
  Optional<ClientRuns.Entry> read(
      Installed installed, ApiSettings settings, Scratch scratch, ByteSize room) {
    Optional<Judge0Language> language = language(installed);
    Optional<byte[]> source =
        bytes("source_code").filter(bytes -> !new String(bytes, UTF_8).isBlank());
    byte[] input = bytes("stdin").orElse(new byte[0]);
    Optional<byte[]> expected = bytes("expected_output");
    String options = words("compiler_options");
    String arguments = words("command_line_arguments");
    Stream.of(Judge0Limit.values()).forEach(this::readLimit);
    REFUSED_SWITCHES.stream()
        .filter(this::isOn)
        .forEach(
            field ->
                refuse(
                    field,
                    field.equals("enable_network")
                        ? "enabling network is not allowed"
                        : "this option cannot be enabled"));
    String redirection = isOn("redirect_stderr_to_stdout") ? " 2>&1" : "";
    String callback = text("callback_url").orElse("").strip();
    if (!callback.isEmpty()
        && (callback.length() > LONGEST_ADDRESS || !settings.mayCallBack(callback))) {
      refuse(
          "callback_url",
          "setting callback is not allowed, except to a site that the server lists with --callback-to");
    }
    Map<String, byte[]> files = additionalFiles(scratch, room);
    if (language.equals(Optional.of(Judge0Language.MULTI_FILE))) {
      source.ifPresent(any -> refuse("source_code", "must be blank"));
      if (!files.containsKey("run") && !errors.containsKey("additional_files")) {
        refuse("additional_files", files.isEmpty() ? BLANK : "must hold a script named run");
      }
    } else if (source.isPresent()) {
      language.ifPresent(known -> addSource(files, known.file, source.get()));
    } else if (!errors.containsKey("source_code")) {
      refuse("source_code", BLANK);
    }
    if (!options.isBlank() && language.filter(known -> known.compile.isEmpty()).isPresent()) {
      refuse("compiler_options", "setting compiler options is only allowed for compiled languages");
    }
    Texts.refusalOf(options).ifPresent(why -> refuse("compiler_options", why));
    return language
        .filter(any -> errors.isEmpty())
        .map(known -> order(known, files, options, arguments + redirection, input, expected))
        .map(order -> ClientRuns.Entry.of(order, asked.toString(), callback));
  }

  private RunOrder order(
      Judge0Language language,
      Map<String, byte[]> files,
      String options,
      String arguments,
      byte[] input,
      Optional<byte[]> expected) {
    ByteSize memory = size(Judge0Limit.MEMORY_LIMIT);
    ByteSize largestFile = size(Judge0Limit.MAX_FILE_SIZE);
    String compile =
        language == Judge0Language.MULTI_FILE && files.containsKey("compile")
            ? "bash compile"
            : language.compile.formatted(options);
    Recipe recipe =
        new Recipe(
            language.language,
            files,
            new Recipe.Compiling(compile, false, options.isBlank()),
            new Recipe.Running(
                language.run.formatted(memory.toKilobytes()) + " " + arguments,
                Texts.seconds(limit(Judge0Limit.WALL_TIME_LIMIT)),
                largestFile,
                new ByteSize(0),
                (int) limit(Judge0Limit.MAX_PROCESSES_AND_OR_THREADS)));
    // Judge0 sends standard output to a file, so it has that limit.
    Limits limits =
        new Limits(
            Texts.seconds(limit(Judge0Limit.CPU_TIME_LIMIT)),
            language.runsOnAJvm() ? memory.plus(JvmMemory.JVM_OVERHEAD) : memory,
            largestFile,
            size(Judge0Limit.STACK_LIMIT));
    return new RunOrder.ByRecipe(
        recipe,
        input,
        limits,
        Texts.seconds(asked.path(Judge0Limit.CPU_EXTRA_TIME.field()).asDouble()),
        largestFile,
        (int) limit(Judge0Limit.NUMBER_OF_RUNS),
        expected);
  }

  /** 0 stands for no limit, and so for the largest. */
  private double limit(Judge0Limit limit) {
    double value = asked.path(limit.field()).asDouble();
    return value > 0 ? value : limit.most;
  }

  private ByteSize size(Judge0Limit limit) {
    return ByteSize.kilobytes((long) limit(limit));
  }

  private void readLimit(Judge0Limit limit) {
    String field = limit.field();
    OptionalDouble given =
        isGiven(field) ? Texts.number(body.get(field)) : OptionalDouble.of(limit.usual);
    if (given.isEmpty()) {
      refuse(field, "is not a number");
    } else if (given.getAsDouble() < limit.least) {
      refuse(field, "must be greater than or equal to " + limit.least);
    } else if (given.getAsDouble() > limit.most) {
      refuse(field, "must be less than or equal to " + limit.most);
    } else if (limit.isATime()) {
      asked.put(field, Double.toString(given.getAsDouble()));
    } else {
      asked.put(field, (int) given.getAsDouble());
    }
  }

  private Optional<Judge0Language> language(Installed installed) {
    if (!isGiven("language_id")) {
      refuse("language_id", BLANK);
      return Optional.empty();
    }
    double id = Texts.number(body.get("language_id")).orElse(0);
    Optional<Judge0Language> language = Judge0Language.of(id, installed);
    asked.put("language_id", (int) id);
    language.ifPresentOrElse(
        known ->
            asked.putObject("language").put("id", (int) id).put("name", known.label(installed)),
        () ->
            refuse(
                "language_id",
                "language with id "
                    + Words.clip(body.get("language_id").asText(), 40)
                    + " doesn't exist"));
    return language;
  }

  private boolean isGiven(String field) {
    return body.hasNonNull(field)
        && (body.get(field).isContainerNode() || !body.get(field).asText().isBlank());
  }

  /** Whatever does not say no is a yes, as in Rails. */
  private boolean isOn(String field) {
    boolean isOn = isGiven(field) && !body.get(field).asText().matches("(?i)false|f|0|off");
    asked.put(field, isOn);
    return isOn;
  }

  private Optional<String> text(String field) {
    if (body.path(field).isContainerNode()) {
      refuse(field, "must be text");
    }
    Optional<String> text =
        Optional.of(body.path(field))
            .filter(value -> value.isValueNode() && !value.isNull())
            .map(JsonNode::asText);
    asked.put(field, text.orElse(null));
    return text;
  }

  private Optional<byte[]> bytes(String field) {
    Optional<byte[]> bytes =
        text(field)
            .flatMap(text -> isBase64 ? decoded(field, text) : Optional.of(text.getBytes(UTF_8)));
    asked.put(field, bytes.map(Base64.getEncoder()::encodeToString).orElse(null));
    return bytes;
  }

  private Optional<byte[]> decoded(String field, String text) {
    Optional<byte[]> bytes = Texts.fromBase64(text);
    if (bytes.isEmpty()) {
      refuse(field, "is not base64");
    }
    return bytes;
  }

  /** They become part of a line of shell, without the characters that Judge0 drops. */
  private String words(String field) {
    String typed = text(field).orElse("");
    if (typed.length() > LONGEST_OPTIONS) {
      refuse(field, "is too long (maximum is " + LONGEST_OPTIONS + " characters)");
    }
    return typed.strip().replaceAll("[$&;<>|`\\x00]", "");
  }

  private Map<String, byte[]> additionalFiles(Scratch scratch, ByteSize room) {
    String field = "additional_files";
    Map<String, byte[]> files = new TreeMap<>();
    Optional<byte[]> zip =
        text(field).filter(text -> !text.isBlank()).flatMap(text -> decoded(field, text));
    if (zip.isPresent()) {
      Path file = scratch.newFile("zip", Data.of(zip.get()));
      Path folder = scratch.newFolder("files");
      try (SafeZip opened = SafeZip.open(file, "the zip", MOST_FILES)) {
        opened.extract(
            opened.entries(),
            folder,
            new SafeZip.Bounds(room, MOST_FILES, DEEPEST),
            SafeZip.Links.REFUSE);
        for (SafeZip.Entry entry : opened.entries()) {
          Path name = Path.of(entry.name()).normalize();
          if (!entry.isFolder()) {
            files.put(name.toString(), Data.of(folder.resolve(name)).head(Integer.MAX_VALUE));
          } else if (!name.toString().isEmpty()) {
            files.put(name + "/", new byte[0]);
          }
        }
      } catch (BadInputException e) {
        refuse(field, Causes.of(e));
      } finally {
        FileTrees.delete(file);
        FileTrees.delete(folder);
      }
    }
    return files;
  }

  /** As in Judge0, the zip overwrites nothing. */
  private static void addSource(Map<String, byte[]> files, String name, byte[] source) {
    files.keySet().removeIf(other -> other.startsWith(name + "/"));
    files.put(name, source);
  }

  private void refuse(String field, String message) {
    errors.computeIfAbsent(field, absent -> new ArrayList<>()).add(message);
  }
}

package gavel.problem.format.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.yaml.Yaml;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.compiles.CompilesKind;
import gavel.judge.kind.style.StyleKind;
import gavel.judge.kind.unit.UnitKind;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the schema for editors in step with the reader. */
class SchemaTest extends ProblemFixture {
  private static final Path FILE = Path.of("schema/problem.schema.json");
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
          .getSchema(SchemaLocation.of(FILE.toUri().toString()));

  @Test
  void knowsTheSameKeysAsTheReader() throws IOException {
    JsonNode schema = new ObjectMapper().readTree(FILE.toFile());
    Map<List<String>, List<String>> keys =
        Map.ofEntries(
            Map.entry(List.of(""), DescriptorReader.KEYS),
            Map.entry(List.of("/properties/limits"), DescriptorLimits.KEYS),
            Map.entry(List.of("/properties/io"), DescriptorInvocation.IO_KEYS),
            Map.entry(List.of("/definitions/languageLimits"), DescriptorLimits.LANGUAGE_KEYS),
            Map.entry(List.of("/definitions/group"), DescriptorGroups.KEYS),
            Map.entry(List.of("/definitions/inline"), DescriptorTests.INLINE_KEYS),
            Map.entry(List.of("/definitions/files"), DescriptorTests.FILES_KEYS),
            Map.entry(List.of("/definitions/generated"), DescriptorTests.GENERATED_KEYS),
            Map.entry(List.of("/definitions/generate"), DescriptorTests.GENERATE_KEYS),
            Map.entry(List.of("/definitions/edges"), DescriptorTests.EDGES_KEYS),
            Map.entry(List.of("/definitions/promise"), DescriptorPromises.KEYS),
            Map.entry(List.of("/definitions/compiles"), forms(new CompilesKind()).get(0)),
            Map.entry(List.of("/definitions/style"), forms(new StyleKind()).get(0)),
            Map.entry(List.of("/definitions/junit"), forms(new UnitKind()).get(0)),
            Map.entry(List.of("/definitions/pytest"), forms(new UnitKind()).get(1)),
            Map.entry(List.of("/definitions/unittest"), forms(new UnitKind()).get(2)),
            Map.entry(List.of("/definitions/studentTests"), forms(new UnitKind()).get(3)),
            Map.entry(List.of("/definitions/tool"), DescriptorPrograms.TOOL_KEYS),
            Map.entry(
                List.of("/definitions/tool", "/definitions/matching"),
                DescriptorPrograms.CHECKER_KEYS));

    keys.forEach(
        (pointers, read) ->
            assertThat(
                    pointers.stream()
                        .flatMap(pointer -> schema.at(pointer + "/properties").propertyStream())
                        .map(Map.Entry::getKey))
                .as(pointers.toString())
                .containsExactlyInAnyOrderElementsOf(read));
    assertThat(schema.at("/definitions/match/enum").valueStream().map(JsonNode::asText))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(DescriptorChecker.Match.values())
                .map(match -> match.name().toLowerCase(Locale.ROOT))
                .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "problems/paper-pieces",
        "problems/slab-cutting",
        "docs/examples/any-factor",
        "docs/examples/guess",
        "docs/examples/distances",
        "src/main/resources/gavel/author/scaffold/junit"
      })
  void acceptsTheProblemsThatComeWithGavel(Path folder) throws IOException {
    assertThat(SCHEMA.validate(new YAMLMapper().readTree(folder.resolve("problem.yaml").toFile())))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | 1500ms | tests: [{input: 1, answer: 1}]
          true  | 1.5 s  | checker: {tolerance: 1e-6}, tests: [{input: 1, answer: 1}]
          true  | 1s     | checker: {program: r.py, convention: testlib}, generator: r.py, tests: [{count: 3, seed: 1}]
          true  | 1s     | groups: [{name: a, points: 1, scoring: all, tests: [{input: 1}]}, {name: b, extra: true, tests: [{input: 2}]}]
          true  | 1s     | checker: {match: contains, ignore-case: true}, tests: [{args: [1], exit: 2, points: 5, hint: h}, {compiles: true}]
          true  | 1s     | io: {input: a.in}, tests: [{given: {a: b}, creates: {c: {file: r.py}}}]
          false | 1s     | tests: [{args: [], exit: 256}]
          false | 2      | tests: [{input: 1}]
          false | 0s     | tests: [{input: 1}]
          false | 1s     | tests: []
          false | 1s     | tests: [{answer: 1}]
          false | 1s     | checker: words, tests: [{input: 1}]
          false | 1s     | checker: {tolerance: -1}, tests: [{input: 1}]
          false | 1s     | generator: r.py, tests: [{count: 3}]
          false | 1s     | groups: [{name: a, tests: [{input: 1}]}]
          false | 1s     | groups: [{name: a, points: -1, tests: [{input: 1}]}]
          """)
  void agreesWithTheReader(boolean valid, String time, String rest) throws IOException {
    String descriptor =
        "{name: x, reference: r.py, limits: {memory: 1GB, time: " + time + "}, " + rest + "}";
    Path folder = folder("== r.py\n== problem.yaml\n" + descriptor);

    assertThat(SCHEMA.validate(new YAMLMapper().readTree(descriptor)).isEmpty()).isEqualTo(valid);
    if (valid) {
      assertThat(load(folder).testNames()).isNotEmpty();
    } else {
      assertThatThrownBy(() -> load(folder)).isInstanceOf(BadInputException.class);
    }
  }

  @ParameterizedTest
  @MethodSource("gavel.author.stress.KindsOfInputTest#kinds")
  void acceptsEveryKindOfShape(Path kind) throws IOException {
    String shape = Files.readString(folder(Files.readString(kind)).resolve("shape.yaml"));
    assertThat(
            SCHEMA.validate(
                new YAMLMapper()
                    .readTree(
                        "name: x\nlimits: {time: 1s, memory: 1GB}\ntests: [input: 1]\ninput:\n"
                            + shape)))
        .isEmpty();
  }

  private List<List<String>> forms(TestKind kind) {
    Path file = folder(HEADER).resolve("problem.yaml");
    Diagnostics faults = new Diagnostics();
    return kind.reader(
            new EntryReader.Descriptor(
                Yaml.read(file, faults).asMapping(faults).orElseThrow(),
                new DescriptorPaths(file, faults),
                null,
                null,
                faults))
        .forms();
  }
}

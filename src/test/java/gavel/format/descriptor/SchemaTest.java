package gavel.format.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import gavel.core.BadInputException;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        Map.of(
            List.of(""), DescriptorReader.KEYS,
            List.of("/properties/limits"), DescriptorLimits.KEYS,
            List.of("/definitions/languageLimits"), DescriptorLimits.LANGUAGE_KEYS,
            List.of("/definitions/group"), DescriptorGroups.KEYS,
            List.of("/definitions/inline"), DescriptorTests.INLINE_KEYS,
            List.of("/definitions/files"), DescriptorTests.FILES_KEYS,
            List.of("/definitions/generated"), DescriptorTests.GENERATED_KEYS,
            List.of("/definitions/tool"), DescriptorPrograms.TOOL_KEYS,
            List.of("/definitions/tool", "/definitions/tolerance"),
                DescriptorPrograms.CHECKER_KEYS);

    keys.forEach(
        (pointers, read) ->
            assertThat(
                    pointers.stream()
                        .flatMap(pointer -> schema.at(pointer + "/properties").propertyStream())
                        .map(Map.Entry::getKey))
                .as(pointers.toString())
                .containsExactlyInAnyOrderElementsOf(read));
    assertThat(schema.at("/properties/checker/oneOf/0/enum").valueStream().map(JsonNode::asText))
        .containsExactlyInAnyOrderElementsOf(DescriptorPrograms.NAMED_CHECKERS.keySet());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "problems/paper-pieces",
        "problems/slab-cutting",
        "docs/examples/any-factor",
        "docs/examples/guess"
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
}

package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A report.json that is valid by the published schema, and whose numbers fit together. */
public final class Report {
    private static final Schema SCHEMA = schema();

    private final String text;
    private final JsonNode json;

    public Report(String text) {
        this.text = text;
        try {
            this.json = new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(SCHEMA.validate(json)).as("schema violations").isEmpty();
        assertThat(Invariants.brokenBy(json)).as("broken invariants").isEmpty();
    }

    /** Whether the schema has a field of that name, at any depth. */
    public static boolean isField(String name) {
        return SCHEMA.getSchemaNode().findValues("properties").stream().anyMatch(fields -> fields.has(name));
    }

    private static Schema schema() {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(Files.readString(Checkout.ROOT.resolve("docs/report.schema.json")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Stream<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    /** The text of each item of an array, or of what a JSON pointer finds in each. */
    public static List<String> texts(JsonNode array, String pointer) {
        return items(array).map(item -> item.at(pointer).asText()).collect(Collectors.toList());
    }

    /** As in {@code shop.Cart#total}, or {@code core:shop.Cart#total} outside the top project. */
    public static String name(JsonNode method) {
        String module = method.get("module").asText();
        return (module.equals(".") ? "" : module + ":") + method.get("class").asText() + "#"
                + method.get("name").asText();
    }

    public String text() {
        return text;
    }

    /** What a JSON pointer finds, as in {@code /scope/modules}. */
    public JsonNode at(String pointer) {
        return json.at(pointer);
    }

    /** The texts in the array at a pointer. */
    public List<String> texts(String pointer) {
        return texts(at(pointer), "");
    }

    public String verdict() {
        return at("/verdict").asText();
    }

    public Stream<JsonNode> methods() {
        return items(at("/methods"));
    }

    /** The one method with that {@link #name}. */
    public JsonNode method(String name) {
        List<JsonNode> found = methods().filter(it -> name(it).equals(name)).collect(Collectors.toList());
        assertThat(found).as("%s in %s", name, text).hasSize(1);
        return found.get(0);
    }

    /** The names of the methods whose {@code field} has that value, as in {@code ("state", "SCORED")}. */
    public List<String> namesWith(String field, String value) {
        return methods()
                .filter(method -> method.path(field).asText().equals(value))
                .map(Report::name)
                .collect(Collectors.toList());
    }

    public List<String> failing() {
        return namesWith("gate", "FAIL");
    }

    /** Each scored method's complexity, counts and score, by its name and descriptor. */
    public Map<String, String> scores() {
        return methods()
                .filter(method -> method.has("score"))
                .collect(Collectors.toMap(
                        method -> name(method) + method.get("descriptor").asText(),
                        method -> "C " + method.get("complexity") + ", " + method.get("detected") + "/"
                                + method.get("counted") + ", score " + method.get("score")));
    }

    /** One field of every mutant, by its method's name and descriptor, its mutator and its indexes. */
    public Map<String, String> mutants(String field) {
        Map<String, String> all = new TreeMap<>();
        methods()
                .forEach(method -> method.get("mutants").forEach(mutant -> {
                    String id = name(method) + method.get("descriptor").asText() + " "
                            + mutant.get("mutator").asText() + " " + texts(mutant.get("indexes"), "");
                    assertThat(all.put(id, mutant.path(field).asText()))
                            .as("a second %s", id)
                            .isNull();
                }));
        return all;
    }

    /** The status of each mutant that was not skipped, as PIT's own report has them. */
    public Map<String, String> results() {
        Map<String, String> all = mutants("status");
        all.values().removeIf("SKIPPED"::equals);
        return all;
    }

    /** {@code totals.statuses}. */
    public Map<String, Long> statuses() {
        return at("/totals/statuses").properties().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().asLong()));
    }

    public static Map<String, Long> tally(Collection<String> values) {
        return values.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}

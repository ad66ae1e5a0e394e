package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutcrap.it.support.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One word of an expectation: a field, one of the operators {@code = ~ !~}, and a value. */
final class Check {
    private static final Pattern WORD = Pattern.compile("([\\w.:-]+)(=|~|!~)(.*)");
    private static final Pattern COUNTS = Pattern.compile("(\\d+)/(\\d+)");
    private static final Map<String, String> SHORT_NAMES =
            Map.of("C", "complexity", "status", "mutants.status", "kill", "mutants.kill", "counts", "mutants.counts");

    /** Follows the field of a list or an object, and gives the number of its items. */
    private static final String SIZE = "size";

    private final String field;
    private final String operator;
    private final String value;

    Check(String field, String operator, String value) {
        this.field = SHORT_NAMES.getOrDefault(field, field);
        this.operator = operator;
        this.value = value;
    }

    /** The checks that a word stands for: none, if it is misspelt. */
    static List<Check> of(String word) {
        Matcher counts = COUNTS.matcher(word);
        Matcher parts = WORD.matcher(word);
        if (counts.matches()) {
            return List.of(
                    new Check("state", "=", "SCORED"),
                    new Check("detected", "=", counts.group(1)),
                    new Check("counted", "=", counts.group(2)));
        } else if (word.matches("PASS|FAIL|UNDECIDED|NONE")) {
            return List.of(new Check("gate", "=", word));
        } else if (word.matches("SCORED|INCONCLUSIVE|BOUNDED|NO_MUTATION_RESULTS|EXCLUDED")) {
            return List.of(new Check("state", "=", word));
        } else if (!parts.matches()) {
            return List.of();
        }
        Check check = new Check(parts.group(1), parts.group(2), parts.group(3));
        return check.canFail() ? List.of(check) : List.of();
    }

    /** An empty value is met by an absent field, so here a misspelt name would never show. */
    private boolean canFail() {
        return !value.isEmpty() || (operator.equals("=") && path().stream().allMatch(Report::isField));
    }

    private List<String> path() {
        return List.of(field.split("\\.", -1));
    }

    /** The outermost field that it looks at. */
    String topic() {
        return path().get(0);
    }

    /** Says what is wrong, if anything. {@code inRun} gives the same subject in another run, for a value like @tuned. */
    Optional<String> failure(JsonNode subject, Function<String, JsonNode> inRun) {
        List<String> found = values(subject, path());
        String text = String.join(",", found);
        boolean refers = value.startsWith("@");
        String wanted = refers ? String.join(",", values(inRun.apply(value.substring(1)), path())) : value;
        boolean holds;
        if (found.isEmpty()) {
            holds = value.isEmpty();
        } else if (operator.equals("=")) {
            holds = text.equals(wanted);
        } else {
            holds = text.contains(wanted) == operator.equals("~");
        }
        String actual = found.isEmpty() ? "no such value" : text;
        return holds
                ? Optional.empty()
                : Optional.of("expected " + field + operator + wanted + ", but found " + actual);
    }

    /** A path through a list leads into each of its items. */
    private static List<String> values(JsonNode node, List<String> path) {
        List<String> found = new ArrayList<>();
        if (node.isContainerNode() && path.equals(List.of(SIZE))) {
            found.add(Integer.toString(node.size()));
        } else if (node.isArray()) {
            node.forEach(item -> found.addAll(values(item, path)));
        } else if (node.isMissingNode() || node.isNull()) {
            return found;
        } else if (!path.isEmpty()) {
            found.addAll(values(node.path(path.get(0)), path.subList(1, path.size())));
        } else if (node.isNumber()) {
            found.add(node.decimalValue().stripTrailingZeros().toPlainString());
        } else {
            found.add(node.isTextual() ? node.asText() : node.toString());
        }
        return found;
    }
}

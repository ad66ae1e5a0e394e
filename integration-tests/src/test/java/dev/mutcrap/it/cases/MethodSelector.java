package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which an expectation says which method of the report it means. */
final class MethodSelector {
    /** The name before the first bracket that is not an annotation's. */
    private static final Pattern DECLARATION = Pattern.compile("(?<![@\\w])(\\w+|`[^`]+`)\\(");

    private MethodSelector() {}

    /** By {@code Class#name(descriptor}. The class has no package, and may be left out like the descriptor's end. */
    static Predicate<JsonNode> named(String selector) {
        String owner = selector.substring(0, selector.indexOf('#'));
        String start = selector.substring(owner.length() + 1) + (selector.contains("(") ? "" : "(");
        return method -> (owner.isEmpty() || ("." + method.get("class").asText()).endsWith("." + owner))
                && (method.get("name").asText() + method.get("descriptor").asText()).startsWith(start);
    }

    /** The method that a line declares. Its code starts before the next empty line, which tells overloads apart. */
    static Predicate<JsonNode> declaredOn(Line line, List<Line> source) {
        Matcher declaration = DECLARATION.matcher(line.text);
        if (!declaration.find()) {
            throw line.error("This line declares no method. Name one, as in #getSize.");
        }
        int end = source.stream()
                .skip(line.number)
                .filter(later -> later.text.isEmpty())
                .mapToInt(later -> later.number)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        return named("#" + declaration.group(1).replace("`", "")).and(method -> {
            int first = method.path("line").asInt();
            return first >= line.number && first < end;
        });
    }
}

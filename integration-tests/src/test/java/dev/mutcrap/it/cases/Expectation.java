package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.mutcrap.it.support.Report;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Some checks of one method, or of the build, in some runs. As in {@code @stock in:junit4 #total C=2 3/3}. */
final class Expectation {
    private final Line line;
    private final List<String> runs;
    private final List<String> modules;

    /** Null if the checks are about the build. */
    private final Predicate<JsonNode> method;

    private final List<Check> checks;

    Expectation(Line line, List<String> runs, List<String> modules, Predicate<JsonNode> method, List<Check> checks) {
        this.line = line;
        this.runs = runs;
        this.modules = modules;
        this.method = method;
        this.checks = checks;
    }

    boolean appliesTo(String run) {
        return runs.isEmpty() || runs.stream().anyMatch(pattern -> matches(pattern, run));
    }

    private static boolean matches(String pattern, String run) {
        return pattern.endsWith("*") ? run.startsWith(pattern.substring(0, pattern.length() - 1)) : run.equals(pattern);
    }

    void assertNamesOnly(Collection<String> known) {
        for (String pattern : runs) {
            if (known.stream().noneMatch(run -> matches(pattern, run))) {
                throw line.error("There is no run " + pattern + ". The runs are " + known + ".");
            }
        }
    }

    /** Whether it says anything about this field of the build. */
    boolean covers(String topic) {
        return method == null && checks.stream().anyMatch(check -> check.topic().equals(topic));
    }

    /** {@code views} has what the case sees of each run. */
    List<String> failures(String run, Map<String, JsonNode> views) {
        List<String> failures = new ArrayList<>();
        if (method == null) {
            checks.forEach(check ->
                    check.failure(views.get(run), other -> view(views, other)).ifPresent(failures::add));
        } else {
            Map<String, List<JsonNode>> found = methodsByModule(views.get(run));
            if (found.isEmpty()) {
                failures.add("matches no method");
            }
            // Modules that share a source file each have the method, and each must meet the checks.
            found.forEach((module, methods) -> failures.addAll(failures(module, methods, views)));
        }
        return failures.stream()
                .map(failure -> line.say("in the run " + run + ", " + failure))
                .collect(Collectors.toList());
    }

    private List<String> failures(String module, List<JsonNode> methods, Map<String, JsonNode> views) {
        if (methods.size() > 1) {
            return List.of("matches several methods: "
                    + methods.stream()
                            .map(each ->
                                    Report.name(each) + each.get("descriptor").asText())
                            .collect(Collectors.toList()));
        }
        return checks.stream()
                .flatMap(check -> check.failure(methods.get(0), other -> methodIn(view(views, other), module)).stream())
                .map(failure -> Report.name(methods.get(0)) + ": " + failure)
                .collect(Collectors.toList());
    }

    private JsonNode view(Map<String, JsonNode> views, String run) {
        if (!views.containsKey(run)) {
            throw line.error("No run " + run + " was made. These were: " + views.keySet() + ".");
        }
        return views.get(run);
    }

    private JsonNode methodIn(JsonNode view, String module) {
        return methodsByModule(view)
                .getOrDefault(module, List.of(MissingNode.getInstance()))
                .get(0);
    }

    private Map<String, List<JsonNode>> methodsByModule(JsonNode view) {
        return Report.items(view.path("methods"))
                .filter(method)
                .filter(each ->
                        modules.isEmpty() || modules.contains(each.get("module").asText()))
                .collect(Collectors.groupingBy(each -> each.get("module").asText()));
    }
}

package dev.mutcrap.bench;

import static dev.mutcrap.bench.Dom.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one analysis found, read from PIT's XML reports and a report.json. */
final class Answers {
    /** Each mutant's status. */
    final Map<String, String> mutants = new TreeMap<>();

    final Set<String> mutatedClasses = new TreeSet<>();

    /** The lines with a mutant that counts, by their source file. */
    final Map<String, Set<Long>> mutatedLines = new TreeMap<>();

    /** Each method's numbers. */
    final Map<String, String> methods = new TreeMap<>();

    final Set<String> offenders = new TreeSet<>();

    Answers(List<Path> pitReports, Path report) throws Exception {
        for (Path file : pitReports) {
            Dom.elements(Dom.parse(file).getElementsByTagName("mutation")).forEach(mutation -> {
                mutatedClasses.add(text(mutation, "mutatedClass"));
                mutants.put(
                        text(mutation, "mutatedClass") + "#" + text(mutation, "mutatedMethod")
                                + text(mutation, "methodDescription") + " line " + text(mutation, "lineNumber")
                                + ", instruction " + text(mutation, "index") + ": " + text(mutation, "description"),
                        mutation.getAttribute("status"));
            });
        }
        new ObjectMapper().readTree(report.toFile()).path("methods").forEach(this::add);
        if (methods.isEmpty()) {
            throw new IOException("Found no method in " + report + ", so there is nothing to compare.");
        }
    }

    private void add(JsonNode method) {
        String name = method.get("class").asText() + "#" + method.get("name").asText()
                + method.get("descriptor").asText();
        methods.put(
                name + " in " + method.get("module").asText(),
                Stream.of("state", "complexity", "detected", "counted", "open", "score", "gate")
                        .filter(method::hasNonNull)
                        .map(field -> field + " " + method.get(field).asText())
                        .collect(Collectors.joining(", ")));
        if (method.hasNonNull("file") && method.path("counted").asInt() > 0) {
            Set<Long> lines = mutatedLines.computeIfAbsent(method.get("file").asText(), file -> new TreeSet<>());
            method.get("mutants").forEach(mutant -> lines.add(mutant.get("line").asLong()));
        }
        if (method.get("gate").asText().equals("FAIL")) {
            offenders.add(name);
        }
    }
}

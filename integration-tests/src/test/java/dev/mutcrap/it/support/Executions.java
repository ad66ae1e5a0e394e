package dev.mutcrap.it.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Each module's execution.json, which says who answered its mutants. A worker that runs no test writes none. */
public final class Executions {
    private static final List<String> PLACES =
            List.of("target/mutcrap-work/execution.json", "build/mutcrap/work/execution.json");

    private final Map<String, JsonNode> byModule;

    public Executions(Map<String, JsonNode> byModule) {
        this.byModule = byModule;
    }

    /** Those written since {@code start}: earlier builds of the project, by either tool, leave theirs behind. */
    static Executions in(Path project, Instant start) {
        Map<String, JsonNode> found = new TreeMap<>();
        collect(project.toFile(), ".", start, found);
        return new Executions(found);
    }

    private static void collect(File folder, String module, Instant start, Map<String, JsonNode> found) {
        for (String place : PLACES) {
            File file = new File(folder, place);
            if (file.lastModified() >= start.toEpochMilli()) {
                try {
                    found.put(module, new ObjectMapper().readTree(file));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        for (File child : folder.listFiles(File::isDirectory)) {
            if (!child.getName().matches("src|target|build|\\..*")) {
                collect(child, (module.equals(".") ? "" : module + "/") + child.getName(), start, found);
            }
        }
    }

    /** The counts of all modules, added up. Empty if no test ran. */
    public Map<String, Integer> total() {
        return total(module -> true);
    }

    public Map<String, Integer> total(Predicate<String> modules) {
        Map<String, Integer> total = new TreeMap<>();
        byModule.forEach((module, counts) -> {
            if (modules.test(module)) {
                counts.properties()
                        .forEach(count ->
                                total.merge(count.getKey(), count.getValue().asInt(), Integer::sum));
            }
        });
        return total;
    }
}

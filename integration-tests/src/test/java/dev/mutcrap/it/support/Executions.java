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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What each module's worker says it did: who answered its mutants, and which tests ran. One that ran none says nothing. */
public final class Executions {
    private static final List<String> PLACES = List.of("target/mutcrap-work", "build/mutcrap/work");

    private final Map<String, JsonNode> byModule;

    /** Empty unless the build also ran its own tests. */
    private final Map<String, ModuleTests> tests;

    public Executions(Map<String, JsonNode> byModule, Map<String, ModuleTests> tests) {
        this.byModule = byModule;
        this.tests = tests;
    }

    /** Those written since {@code start}: earlier builds of the project, by either tool, leave theirs behind. */
    static Executions in(Path project, Instant start, boolean tested) {
        Executions found = new Executions(new TreeMap<>(), new TreeMap<>());
        found.collect(project.toFile(), ".", start, tested);
        return found;
    }

    private void collect(File folder, String module, Instant start, boolean tested) {
        for (String place : PLACES) {
            File file = new File(folder, place + "/execution.json");
            if (file.lastModified() >= start.toEpochMilli()) {
                try {
                    byModule.put(module, new ObjectMapper().readTree(file));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                if (tested) {
                    tests.put(
                            module,
                            ModuleTests.read(folder.toPath(), folder.toPath().resolve(place), start));
                }
            }
        }
        for (File child : folder.listFiles(File::isDirectory)) {
            if (!child.getName().matches("src|target|build|\\..*")) {
                collect(child, (module.equals(".") ? "" : module + "/") + child.getName(), start, tested);
            }
        }
    }

    /** One of the lists of {@link ModuleTests}, for all those modules. */
    public List<String> tests(Predicate<String> modules, Function<ModuleTests, List<String>> list) {
        return tests.keySet().stream()
                .filter(modules)
                .flatMap(module -> list.apply(tests.get(module)).stream())
                .collect(Collectors.toList());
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

package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.pit.JsonFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The tests that ran, as {@code tests.json} beside the log. It is for diagnosis, and no stable format. */
final class FoundTests {
    private FoundTests() {}

    /** Returns how many there are. */
    static int write(List<Fork> forks, Path folder) {
        List<Map<String, String>> tests = new ArrayList<>();
        for (Fork fork : forks) {
            List<String> ran =
                    fork.traces.values().stream().flatMap(it -> it.ran.stream()).collect(Collectors.toList());
            for (int at = 0; at < ran.size(); at += 2) {
                tests.add(
                        new TreeMap<>(Map.of("suite", fork.suite.name, "class", ran.get(at), "name", ran.get(at + 1))));
            }
        }
        JsonFiles.write(folder.resolve("tests.json"), tests);
        return tests.size();
    }
}

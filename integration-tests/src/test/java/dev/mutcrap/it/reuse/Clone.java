package dev.mutcrap.it.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of {@code fixtures/reuse}, with its cache. */
final class Clone {
    static final List<String> MODULES = List.of("core", "app");

    final Project project;

    /** The default place. */
    final Path cache;

    private final Map<String, String> original = new TreeMap<>();
    private Map<String, String> current = original;

    Clone(String name) {
        project = Project.copyOf("reuse", name);
        cache = project.path("target/mutcrap-cache");
        Project.filesIn(project.folder()).forEach(file -> original.put(file, project.read(file)));
    }

    /** Adds the other's cache files to this one's. */
    Clone withCacheOf(Clone other) throws IOException {
        copy(other.cache, cache);
        return this;
    }

    static void copy(Path from, Path to) throws IOException {
        assertThat(filesIn(from)).as("the files of %s", from).isNotEmpty();
        for (Path file : filesIn(from)) {
            Path copy = to.resolve(from.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.write(copy, Files.readAllBytes(file));
        }
    }

    static List<Path> filesIn(Path folder) throws IOException {
        return below(folder).stream().filter(Files::isRegularFile).collect(Collectors.toList());
    }

    /** A folder comes after its content. */
    private static List<Path> below(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder()).collect(Collectors.toList());
        }
    }

    /** Leaves the fixture with exactly these edits. */
    void checkOut(Collection<Edit> edits) throws IOException {
        Map<String, String> files = new TreeMap<>(original);
        Map<String, String> variables = new HashMap<>();
        for (Edit edit : edits) {
            edit.change.accept(files);
            variables.putAll(edit.variables);
        }
        for (String file : current.keySet()) {
            if (!files.containsKey(file)) {
                Files.delete(project.path(file));
            }
        }
        files.forEach(project::write);
        current = files;
        project.setVariables(variables);
        // Maven would keep its copy of a deleted resource.
        for (String module : MODULES) {
            for (Path path : below(project.path(module + "/target"))) {
                Files.delete(path);
            }
        }
    }

    Build cached(String... options) {
        return project.mutcrap("report", options);
    }

    /** Also checks that it leaves the cache alone. */
    Build cold(String... options) throws IOException {
        List<String> all = new ArrayList<>(List.of(options));
        all.add("-Dmutcrap.reuse=false");
        List<Path> before = filesIn(cache);
        Build build = project.mutcrap("report", all.toArray(new String[0]));
        assertThat(filesIn(cache)).as("the cache after a run without reuse").isEqualTo(before);
        assertThat(build.executions().total().getOrDefault("reused", 0)).isZero();
        return build;
    }

    /** How many test JVMs have started since the last {@link #checkOut}. */
    long testJvms() throws IOException {
        return filesIn(project.folder()).stream()
                .filter(file -> file.getFileName().toString().matches("jvm-\\d+\\.log"))
                .count();
    }
}

package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of the project to measure, in a work folder that also holds each command's log. */
final class Subject {
    final Path work;
    final Path project;

    /** For every Maven build. */
    final List<String> options;

    Subject(Path original, List<String> options) throws IOException {
        this.options = options;
        work = Files.createTempDirectory("mutcrap-bench-");
        project = work.resolve("project");
        try (Stream<Path> paths = Files.walk(original)) {
            for (Path path :
                    paths.filter(it -> !it.startsWith(original.resolve(".git"))).collect(Collectors.toList())) {
                Files.copy(path, project.resolve(original.relativize(path)));
            }
        }
    }

    /** Returns the seconds that it took. PIT's reports are this build's own afterwards. */
    double time(String log, List<String> arguments) throws Exception {
        for (Path old : pitReports()) {
            Files.delete(old);
        }
        long start = System.nanoTime();
        maven(log, arguments);
        return (System.nanoTime() - start) / 1e9;
    }

    void maven(String log, List<String> arguments) throws Exception {
        int threads = Runtime.getRuntime().availableProcessors();
        List<String> command =
                new ArrayList<>(List.of("mvn", "--batch-mode", "-Dthreads=" + threads, "-Dmutcrap.threads=" + threads));
        command.addAll(List.of("-DoutputFormats=XML", "-DfailWhenNoMutations=false"));
        command.addAll(options);
        command.addAll(arguments);
        run(log, command, Set.of(0));
    }

    void run(String log, List<String> command, Set<Integer> fine) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(log).toFile())
                .start();
        if (!fine.contains(process.waitFor())) {
            throw new IOException(String.join(" ", command) + " failed. See " + log(log));
        }
    }

    Path log(String name) {
        return work.resolve(name.replace(' ', '-') + ".log");
    }

    List<Path> pitReports() throws IOException {
        try (Stream<Path> paths = Files.walk(project)) {
            return paths.filter(
                            it -> it.endsWith("mutations.xml") && it.toString().contains("pit-reports"))
                    .collect(Collectors.toList());
        }
    }
}

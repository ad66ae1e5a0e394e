package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of the project to measure, in a work folder that also holds each command's log. */
final class Subject {
    private static final Pattern REUSED = Pattern.compile("Reused ([\\d,]+) of ([\\d,]+) results?");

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

    /** PIT's reports are this build's own afterwards. */
    Cost time(String log, List<String> arguments) throws Exception {
        for (Path old : pitReports()) {
            Files.delete(old);
        }
        return maven(log, arguments);
    }

    void deleteCache() throws IOException {
        try (Stream<Path> paths = Files.walk(project)) {
            for (Path path : paths.filter(
                            it -> project.relativize(it).toString().contains("mutcrap-cache"))
                    .sorted(Comparator.reverseOrder())
                    .collect(Collectors.toList())) {
                Files.delete(path);
            }
        }
    }

    /** Of the results of all modules, as a build's console gives them. */
    double percentReused(String log) throws IOException {
        long reused = 0;
        long all = 0;
        Matcher line = REUSED.matcher(Files.readString(log(log), StandardCharsets.ISO_8859_1));
        while (line.find()) {
            reused += Long.parseLong(line.group(1).replace(",", ""));
            all += Long.parseLong(line.group(2).replace(",", ""));
        }
        return all == 0 ? 0 : 100.0 * reused / all;
    }

    Cost maven(String log, List<String> arguments) throws Exception {
        int threads = Runtime.getRuntime().availableProcessors();
        List<String> command =
                new ArrayList<>(List.of("mvn", "--batch-mode", "-Dthreads=" + threads, "-Dmutcrap.threads=" + threads));
        command.addAll(List.of("-DoutputFormats=XML", "-DfailWhenNoMutations=false"));
        command.addAll(options);
        command.addAll(arguments);
        return run(log, command, Set.of(0));
    }

    Cost run(String log, List<String> command, Set<Integer> fine) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(log).toFile())
                .start();
        Cost cost = Cost.of(process);
        if (!fine.contains(process.exitValue())) {
            throw new IOException(String.join(" ", command) + " failed. See " + log(log));
        }
        return cost;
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

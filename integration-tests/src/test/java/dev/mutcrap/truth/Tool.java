package dev.mutcrap.truth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A build tool, at work in the copy. Each command's log stays in the work folder. */
abstract class Tool {
    static final long FOR_EVER = Long.MAX_VALUE;

    /** {@link #compile} leaves class paths in files of this name. */
    static final String CLASSPATH = "truth.classpath";

    final Settings settings;
    final Path project;
    final Path work;

    private volatile Process running;

    Tool(Settings settings, Path project, Path work) {
        this.settings = settings;
        this.project = project;
        this.work = work;
    }

    /** The program, with the options of all its builds. */
    abstract List<String> program();

    abstract List<String> compileArguments();

    /** They must not compile the production code again. */
    abstract List<String> testArguments();

    abstract List<String> mutcrapArguments();

    /** The report.json that a build with {@link #mutcrapArguments} writes. */
    abstract Path report();

    /** In the log of a build that failed over its tests, and not over something else. */
    abstract Pattern failedTests();

    /** Ends what the tool keeps running between builds. */
    void stopDaemons() throws IOException, InterruptedException {}

    final void compile() throws IOException, InterruptedException {
        if (build("compile", compileArguments(), FOR_EVER).orElseThrow() != 0) {
            throw new IOException("The project does not compile. See " + log("compile"));
        }
    }

    /** Returns whether the analysis ended well. */
    final boolean runMutcrap() throws IOException, InterruptedException {
        return build("mutcrap", mutcrapArguments(), FOR_EVER).orElseThrow() == 0;
    }

    final Answer test(String log, boolean offline, long seconds) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(testArguments());
        arguments.addAll(settings.tasks());
        if (offline) {
            arguments.add("--offline");
        }
        OptionalInt exit = build(log, arguments, seconds);
        if (exit.isEmpty()) {
            stopDaemons();
            return Answer.TIMED_OUT;
        }
        if (exit.getAsInt() == 0) {
            return Answer.GREEN;
        }
        if (!failedTests()
                .matcher(new String(Files.readAllBytes(log(log)), UTF_8))
                .find()) {
            throw new IOException("The build failed, but not over its tests. See " + log(log));
        }
        return Answer.RED;
    }

    final Path log(String name) {
        return work.resolve(name + ".log");
    }

    private OptionalInt build(String log, List<String> arguments, long seconds)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(program());
        command.addAll(settings.options);
        command.addAll(arguments);
        return run(log, command, seconds);
    }

    /** The exit code, unless the time ran out. */
    final OptionalInt run(String log, List<String> command, long seconds) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(log).toFile());
        // For the tool's own JVM, which is short-lived. The tests' JVM stays as the build makes it.
        for (String variable : List.of("MAVEN_OPTS", "GRADLE_OPTS")) {
            builder.environment().merge(variable, "-XX:TieredStopAtLevel=1", (given, quick) -> quick + " " + given);
        }
        Process process = builder.start();
        running = process;
        try {
            process.getOutputStream().close();
            return process.waitFor(seconds, TimeUnit.SECONDS)
                    ? OptionalInt.of(process.exitValue())
                    : OptionalInt.empty();
        } finally {
            endBuild();
        }
    }

    /** The tool goes first, or it would report its tests' end as their failure. */
    final void endBuild() {
        Process process = running;
        if (process != null && process.isAlive()) {
            List<ProcessHandle> started = process.descendants().collect(Collectors.toList());
            process.destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}

package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Forks the JVM in which PIT and the native library run. Neither enters the build tool's own JVM, so they cannot crash
 * it, leak in it or print into it. The worker ends with its minions as soon as its standard input closes.
 */
public final class Worker {
    /** The setting that names a native library to use in place of the bundled one. */
    public static final String LIBRARY = "library";

    private static final String MAIN = "dev.mutcrap.worker.Main";
    private static final int LOG_TAIL = 30;

    private final Path java;
    private final int javaVersion;
    private final List<File> classpath;
    private final Console console;
    private boolean stays;

    /** The JVM that has analysed and {@link #stay}s; null if there is none. */
    private WorkerProcess staying;

    /** That of the latest JVM. */
    private Path log;

    /** Takes a {@code java} program of feature version 11 or later, and the resolved {@link Toolkit} artifacts. */
    public Worker(Path java, int javaVersion, List<File> classpath, Console console) {
        this.java = java;
        this.javaVersion = javaVersion;
        this.classpath = List.copyOf(classpath);
        this.console = console;
    }

    /** A worker on the JDK that runs the build. */
    public static Worker onThisJava(List<File> classpath, Console console) {
        return new Worker(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                Runtime.version().feature(),
                classpath,
                console);
    }

    /** Keeps the JVM of the next analysis for a {@link Verdict}, which then needs none of its own. {@link #dismiss} must follow. */
    public void stay() {
        stays = true;
    }

    public void dismiss() {
        if (staying != null) {
            staying.close();
            staying = null;
        }
    }

    Console console() {
        return console;
    }

    /** Shows the worker's progress, and returns its final event, or an empty one if it died first. */
    Event ask(String operation, Object request, Path log) throws MutcrapException {
        Progress progress = new Progress(console, System::nanoTime);
        WorkerProcess process = staying;
        staying = null;
        try {
            if (process == null || !process.isAlive()) {
                this.log = log;
                process = new WorkerProcess(command(operation), log);
            }
            process.send(request);
            Event last = await(process, progress);
            staying = (stays && last.stored != null) ? process : null;
            return last;
        } catch (IOException e) {
            throw new MutcrapException("Cannot start " + java + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MutcrapException("The analysis was interrupted, so there is no verdict.", e);
        } finally {
            progress.clear();
            if (process != null && staying == null) {
                process.close();
            }
        }
    }

    private List<String> command(String operation) {
        // No -D here: PIT would pass it on to the tests. The worker's own work is short, so it needs no C2.
        List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        // A second choice of collector would keep the JVM from starting.
        if (Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .allMatch(name -> System.getenv(name) == null)) {
            command.addAll(List.of("-XX:+UseSerialGC", "-Xms64m"));
        }
        if (javaVersion >= 22) {
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        String path = classpath.stream().map(File::getPath).collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of("-cp", path, MAIN, operation));
        return command;
    }

    private Event await(WorkerProcess process, Progress progress) throws InterruptedException, MutcrapException {
        while (true) {
            Event event = process.poll();
            if (event == null) {
                progress.tick();
            } else if (event.phase != null) {
                progress.clear();
                console.info(event.phase);
            } else if (event.progress != null) {
                progress.update(event.progress[0], event.progress[1], event.work);
            } else if (event.refused != null) {
                throw new MutcrapException(event.refused);
            } else {
                return event;
            }
        }
    }

    /** The message for a worker that sent no final event. */
    String death() {
        return "mutcrap's worker JVM ended without a result. It may have been killed, or run out of memory.\n"
                + tail(log);
    }

    /** The end of a log, under a line that names it. */
    public static String tail(Path log) {
        try {
            List<String> lines = Arrays.asList(new String(Files.readAllBytes(log), UTF_8).split("\\R", 0));
            return "The end of " + log + ":\n"
                    + String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_TAIL), lines.size()));
        } catch (IOException e) {
            return "Its log " + log + " cannot be read: " + e;
        }
    }
}

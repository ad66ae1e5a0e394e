package dev.mutcrap.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A command that has been started. Its log lies beside the project. Closing it ends its processes. */
public final class Running implements AutoCloseable {
    /** Only so that a test cannot hang for ever. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** The phases and tasks that run a build's own tests. */
    private static final List<String> TESTING = List.of("test", "package", "verify", "check");

    private final Process process;
    private final Path folder;
    private final Path log;
    private final Path report;
    private final boolean tests;
    private final Instant start = Instant.now();

    private Running(Process process, Path folder, Path log, Path report, boolean tests) {
        this.process = process;
        this.folder = folder;
        this.log = log;
        this.report = report;
        this.tests = tests;
    }

    static Running start(List<String> command, Map<String, String> environment, Path folder, Path report) {
        try {
            Path log = Files.createTempFile(folder.getParent(), "build-", ".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            // A git hook sets these, and they would lead git to the outer repository.
            builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
            builder.environment().putAll(environment);
            Process process = builder.start();
            process.getOutputStream().close();
            return new Running(process, folder, log, report, command.stream().anyMatch(TESTING::contains));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What it has printed so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until the condition holds. Fails if the command ends first. */
    public void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        boolean ended = false;
        while (!condition.getAsBoolean()) {
            assertThat(ended || System.nanoTime() - deadline > 0)
                    .withFailMessage(() -> "Waited in vain until " + what + ":\n" + output())
                    .isFalse();
            ended = endsWithin(Duration.ofMillis(100));
        }
    }

    /** Asks the command alone to end, as a cancelled CI job does, and waits for all its processes. */
    public void interrupt() {
        List<ProcessHandle> all = process.descendants().collect(Collectors.toList());
        process.destroy();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        // An ended process that nobody reaps still counts as alive, but has no command any more.
        while (process.isAlive()
                || all.stream().anyMatch(it -> it.info().command().isPresent())) {
            assertThat(System.nanoTime() - deadline)
                    .as("ended in time; see %s", log)
                    .isNegative();
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
    }

    public Build finish() {
        try {
            assertThat(endsWithin(PATIENCE)).as("ended in time; see %s", log).isTrue();
            String text = Files.exists(report) ? Files.readString(report) : null;
            return new Build(process.exitValue(), output(), text, Executions.in(folder, start, tests));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            close();
        }
    }

    private boolean endsWithin(Duration time) {
        try {
            return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}

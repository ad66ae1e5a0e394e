package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Forks {@link dev.mutcrap.worker.Main} of the test sources, which plays the part that the request names. */
class WorkerTest {
    private final RecordingConsole console = new RecordingConsole();

    @TempDir
    Path work;

    private static Worker worker(Console console) {
        String[] classpath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
        return Worker.onThisJava(Arrays.stream(classpath).map(File::new).collect(Collectors.toList()), console);
    }

    private Job job(String part) {
        Job job = new Job();
        job.root = part;
        job.work = work.toString();
        job.run = work.resolve("run.json").toString();
        return job;
    }

    @Test
    void eventsReachTheConsoleAndAllElseTheLog() throws Exception {
        Worker.Analysis analysis = worker(console).analyse(job("store"));

        assertThat(analysis.isBroken()).isFalse();
        assertThat(analysis.lost()).isEmpty();
        assertThat(console.lines).containsExactly("info Caf\u00e9", "info 1 of 2 mutants done");
        assertThat(work.resolve("pit.log")).content().contains("chatter", "complaint");
    }

    @Test
    void aWorkerThatDiesLosesTheRunAndLeavesNoOldOne() throws Exception {
        Files.writeString(work.resolve("run.json"), "old");
        Files.writeString(work.resolve("journal"), "old");

        Worker.Analysis analysis = worker(console).analyse(job("die"));

        assertThat(analysis.isBroken()).isTrue();
        assertThat(analysis.lost().orElseThrow()).contains("ended without a result", "pit.log", "complaint");
        assertThat(work.resolve("run.json")).doesNotExist();
        assertThat(work.resolve("journal")).doesNotExist();
    }

    @Test
    void aRefusalIsThrownInTheWorkersWords() {
        assertThatThrownBy(() -> worker(console).analyse(job("refuse"))).hasMessage("Wrong limit.");
    }

    @Test
    void aConclusionIsPrintedAtItsLevels() throws Exception {
        VerdictRequest gate = new VerdictRequest();
        gate.root = "conclude";

        assertThat(worker(console).conclude(gate).success).isFalse();
        assertThat(console.lines).containsExactly("info a", "warn b", "error c");
    }

    @Test
    void aWorkerThatDiesGivesNoConclusion() {
        VerdictRequest gate = new VerdictRequest();
        gate.root = "die";

        assertThatThrownBy(() -> worker(console).conclude(gate)).hasMessageContaining("ended without a result");
    }

    @Test
    void anInterruptedBuildEndsItsWorker() throws Exception {
        List<ProcessHandle> forked = new ArrayList<>();
        Console interrupting = new RecordingConsole() {
            @Override
            public void info(String pid) {
                forked.add(ProcessHandle.of(Long.parseLong(pid)).orElseThrow());
                Thread.currentThread().interrupt();
            }
        };

        assertThatThrownBy(() -> worker(interrupting).analyse(job("wait"))).hasMessageContaining("interrupted");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(forked.get(0).onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void aMissingJavaIsNamed() {
        Worker worker = new Worker(work.resolve("no-java"), 11, List.of(), console);

        assertThatThrownBy(() -> worker.analyse(job("store")))
                .hasMessageContaining("Cannot start " + work.resolve("no-java"));
    }
}

package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forks {@link dev.mutcrap.worker.Main} of the test sources, which plays the part that the request names. */
class WorkerTest {
    private final RecordingConsole console = new RecordingConsole();

    private Path work;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        work = Files.createDirectory(folder.resolve("work"));
    }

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
        ModuleAnalysis analysis = ModuleAnalysis.run(worker(console), job("store"));

        assertThat(analysis.isBroken()).isFalse();
        assertThat(analysis.fate().reason()).isEmpty();
        assertThat(work.resolve("run.json")).hasContent(BuildProcess.THIS);
        assertThat(console.lines).containsExactly("info Caf\u00e9", "info 1 of 2 mutants done");
        assertThat(work.resolve("pit.log")).content().contains("chatter", "complaint");
    }

    @Test
    void aWorkerThatDiesLosesTheRunAndLeavesNoOldOne() throws Exception {
        Files.writeString(work.resolve("run.json"), "old");
        Files.writeString(work.resolve("journal"), "old");

        ModuleAnalysis analysis = ModuleAnalysis.run(worker(console), job("die"));

        assertThat(analysis.isBroken()).isTrue();
        assertThat(analysis.fate().reason().orElseThrow()).contains("ended without a result", "pit.log", "complaint");
        assertThat(work.resolve("run.json")).doesNotExist();
        assertThat(work.resolve("journal")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"store", "refuse"})
    void aRunIsLostIfAnotherBuildEmptiesItsFolderMeanwhile(String part) throws Exception {
        Console cleaning = new RecordingConsole() {
            @Override
            public void info(String line) {
                Arrays.stream(work.toFile().listFiles((folder, name) -> name.endsWith(".running")))
                        .forEach(File::delete);
            }
        };

        ModuleAnalysis analysis = ModuleAnalysis.run(worker(cleaning), job(part));

        assertThat(analysis.isBroken()).isTrue();
        assertThat(analysis.fate().reason()).contains(StoredRun.TAKEN_AWAY);
    }

    @Test
    void aRefusalIsThrownInTheWorkersWords() {
        assertThatThrownBy(() -> ModuleAnalysis.run(worker(console), job("refuse")))
                .hasMessage("Wrong limit.");
    }

    @Test
    void aConclusionIsPrintedAtItsLevels() throws Exception {
        VerdictRequest request = new VerdictRequest();
        request.root = "conclude";

        assertThat(Verdict.give(worker(console), request, new Fates()).success).isFalse();
        assertThat(console.lines).containsExactly("info a", "warn b", "error c");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorkerThatStaysGivesTheVerdictUnlessItIsDismissed(boolean dismissed) throws Exception {
        Worker worker = worker(console);
        worker.stay();
        ModuleAnalysis.run(worker, job("store"));
        if (dismissed) {
            worker.dismiss();
        }
        VerdictRequest request = new VerdictRequest();
        request.root = "conclude";

        // Only the JVM that has analysed answers with a success.
        assertThat(Verdict.give(worker, request, new Fates()).success).isNotEqualTo(dismissed);
    }

    @Test
    void aWorkerThatDiesGivesNoConclusion() {
        VerdictRequest request = new VerdictRequest();
        request.root = "die";

        assertThatThrownBy(() -> Verdict.give(worker(console), request, new Fates()))
                .hasMessageContaining("ended without a result");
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

        assertThatThrownBy(() -> ModuleAnalysis.run(worker(interrupting), job("wait")))
                .hasMessageContaining("interrupted");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(forked.get(0).onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void aMissingJavaIsNamed() {
        Worker worker = new Worker(work.resolve("no-java"), 11, List.of(), console);

        assertThatThrownBy(() -> ModuleAnalysis.run(worker, job("store")))
                .hasMessageContaining("Cannot start " + work.resolve("no-java"));
    }
}

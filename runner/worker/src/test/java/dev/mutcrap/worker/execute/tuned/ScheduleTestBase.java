package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.profile.TestTrace;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

/** Runs the tuned runner with the real rules and scripted minions. Mutants are numbered from 1. */
abstract class ScheduleTestBase {
    static final class Sum {
        private Sum() {}

        static int of(int number) {
            return number + number + number + number + number + number + number;
        }
    }

    /** A test that takes this long is steady after two passes. */
    static final int SLOW = 50;

    private static final ClassByteArraySource classpath = ClassloaderByteArraySource.fromContext();
    private static final MutationEngine engine =
            new GregorEngineFactory().createEngine(EngineArguments.arguments().withMutators(List.of("MATH")));

    @TempDir
    Path folder;

    ScriptedMinions minions;
    final List<Task> tasks = new ArrayList<>();
    final List<String> console = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final Set<String> classesWithState = new HashSet<>();
    String policy = "strict-v1";
    int threads = 1;
    Sparing sparing = Sparing.NONE;
    Task.Quota quota;
    Task.Quota recorded;

    private final Map<MutationDetails, Observed> published = new HashMap<>();
    private Codebase codebase;
    private Probes probes;

    @BeforeEach
    void writeClass() throws IOException {
        Path file = folder.resolve(Sum.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, classpath.getBytes(Sum.class.getName()).orElseThrow());
        Job job = new Job();
        job.code.add(new Job.Code());
        job.code.get(0).classes.add(folder.toString());
        codebase = new Codebase(job);
        probes = new Probes(codebase, Set.of(Sum.class.getName()));
        minions = new ScriptedMinions(
                IntStream.range(Hits.FIRST_BLOCK, probes.count()).toArray());
    }

    TestTrace test(String name, Script script) {
        return minions.add(name, SLOW, script);
    }

    static Script under(Map<Integer, Outcome> outcomes) {
        return (mutant, statics) -> outcomes.getOrDefault(mutant, PASS);
    }

    /** Runs mutants that all these tests cover, and returns the status of each, or "none". */
    List<String> run(int mutants, TestTrace... tests) {
        List<MutationDetails> found = engine.createMutator(classpath).findMutations(ClassName.fromClass(Sum.class));
        for (MutationDetails mutant : found.subList(0, mutants)) {
            mutant.addTestsInOrder(Stream.of(tests)
                    .map(it -> new TestInfo(it.id.testClass, it.name, 1, Optional.empty(), 1))
                    .collect(Collectors.toList()));
            tasks.add(new Task(tasks.size() + 1, mutant, probes.of(mutant), quota, recorded));
            tasks.get(tasks.size() - 1).sparing = sparing;
        }
        Messages.Open open = new Messages.Open();
        open.root = folder.toString();
        open.settings = Map.of("policy", policy);
        AtomicInteger progress = new AtomicInteger();
        Remarks remarks = new Remarks();
        try (NativeRun run = Engine.load(null, folder).open(open)) {
            new Schedule(
                            new Judge(run, codebase),
                            codebase,
                            new CoveringTests(List.of(minions.fork), it -> classesWithState.contains(it.testClass)),
                            () -> new MutantSwitch(engine, classpath, probes, (name, bytes) -> bytes),
                            new Results(this::receive, (task, step) -> progress.addAndGet(step), Memory.NONE, true),
                            remarks)
                    .run(tasks, slots());
        }
        remarks.tell(Map.of(), console::add, warnings::add);
        assertThat(progress).as("progress").hasValue(mutants);
        assertThat(minions.started).as("every minion has ended").allMatch(it -> it.ended);
        return tasks.stream()
                .map(task -> published.get(task.mutant))
                .map(it -> it == null ? "none" : it.result.getStatus().name())
                .collect(Collectors.toList());
    }

    private List<MinionSlot> slots() {
        ReportOptions pit = new ReportOptions();
        pit.setTimeoutConstant(3000);
        pit.setTimeoutFactor(2);
        Limits limits = new Limits(pit);
        FileTurns files = new FileTurns(List.of(minions.fork));
        return Stream.generate(() -> new MinionSlot(minions, limits, files, Scope::hasCases))
                .limit(threads)
                .collect(Collectors.toList());
    }

    private synchronized void receive(Block block) {
        block.withdrawn.forEach(published::remove);
        block.results.forEach(it -> assertThat(published.put(it.result.getDetails(), it))
                .as("an earlier result that was not withdrawn")
                .isNull());
    }

    String killerOf(int mutant) {
        return published
                .get(tasks.get(mutant - 1).mutant)
                .result
                .getKillingTest()
                .orElseThrow();
    }
}

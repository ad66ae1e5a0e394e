package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.Forks;
import dev.mutcrap.worker.scan.Codebase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs mutants in a few long-lived minions, and in new class loaders or JVMs where those cannot speak for the build. */
public final class TunedRunner {
    private final Pit pit;
    private final Codebase codebase;
    private final Forks forks;
    private final NativeRun run;
    private final IntConsumer progress;

    public TunedRunner(Pit pit, Codebase codebase, Forks forks, NativeRun run, IntConsumer progress) {
        this.pit = pit;
        this.codebase = codebase;
        this.forks = forks;
        this.run = run;
        this.progress = progress;
    }

    /** Hands {@code sink} a block for each batch. */
    public void run(Plan plan, Consumer<Block> sink, Consumer<String> console, Consumer<String> warnings) {
        forks.awaitProfile();
        List<Task> tasks = Task.of(plan, forks.probes);
        if (tasks.stream().noneMatch(Task::isPending)) {
            return;
        }
        Remarks remarks = new Remarks();
        Optional<KeptFindings> kept = forks.cache.map(cache -> new KeptFindings(cache, forks));
        kept.ifPresent(it -> it.recall(tasks, remarks));
        // PIT's XML writer escapes every covering test's name only to leave it out, which takes seconds.
        boolean namesCoveringTests = !pit.options.getOutputFormats().stream().allMatch("XML"::equalsIgnoreCase);
        Limits limits = new Limits(pit.options);
        FileTurns files = new FileTurns(forks.all);
        List<MinionSlot> slots = Stream.generate(() -> new MinionSlot(forks.launcher, limits, files))
                .limit(pit.options.getNumberOfThreads())
                .collect(Collectors.toList());
        new Schedule(
                        new Judge(run, codebase),
                        codebase,
                        new CoveringTests(forks.all, new ClassState(codebase.tests)),
                        () -> new MutantSwitch(
                                pit.newEngine(), pit.newClassSource(), forks.probes, forks.launcher::withMarks),
                        new Results(sink, progress, kept.isPresent() ? kept.get() : Memory.NONE, namesCoveringTests),
                        remarks)
                .run(tasks, slots);
        kept.ifPresent(it -> it.end(tasks, remarks));
        remarks.tell(slots.size() > 1 ? files.writers() : Map.of(), console, warnings);
    }
}

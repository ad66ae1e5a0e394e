package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observer;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.ClassState;
import dev.mutcrap.worker.profile.Forks;
import dev.mutcrap.worker.scan.Codebase;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs mutants in a few long-lived minions, and in new class loaders or JVMs where those cannot speak for the build. */
public final class TunedRunner {
    private final Pit pit;
    private final Codebase codebase;
    private final Forks forks;
    private final NativeRun run;
    private final Observer observer;

    public TunedRunner(Pit pit, Codebase codebase, Forks forks, NativeRun run, Observer observer) {
        this.pit = pit;
        this.codebase = codebase;
        this.forks = forks;
        this.run = run;
        this.observer = observer;
    }

    /** Hands {@code sink} a block for each batch. */
    public void run(Plan plan, Consumer<Block> sink, Consumer<String> warnings) {
        try {
            forks.awaitProfile();
            runPending(plan, sink, warnings);
        } finally {
            forks.end();
        }
    }

    private void runPending(Plan plan, Consumer<Block> sink, Consumer<String> warnings) {
        List<Task> tasks = Task.of(plan, forks.probes);
        if (tasks.stream().noneMatch(Task::isPending)) {
            return;
        }
        Remarks remarks = new Remarks();
        Optional<KeptFindings> kept = forks.cache.map(cache -> new KeptFindings(cache, forks));
        kept.ifPresent(it -> it.recall(tasks, remarks));
        ClassState state = new ClassState(codebase.tests);
        Predicate<Scope> sharesState = scope -> state.isShared(scope.fork, scope.testClass);
        CoveringTests covering = new CoveringTests(forks.all, sharesState);
        Forecast forecast = new Forecast(tasks, covering);
        forecast.dominating().ifPresent(observer::phase);
        observer.expect(tasks.size());
        ObjIntConsumer<Task> progress = (task, step) -> observer.advance(step, step * forecast.shareOf(task));
        // PIT's XML writer escapes every covering test's name only to leave it out, which takes seconds.
        boolean namesCoveringTests = !pit.options.getOutputFormats().stream().allMatch("XML"::equalsIgnoreCase);
        Limits limits = new Limits(pit.options);
        FileTurns files = new FileTurns(forks.all);
        Predicate<Scope> endsEarly = scope -> !pit.setup.allTests && scope.hasCases() && !sharesState.test(scope);
        List<MinionSlot> slots = Stream.generate(() -> new MinionSlot(forks.launcher, limits, files, endsEarly))
                .limit(pit.options.getNumberOfThreads())
                .collect(Collectors.toList());
        if (tasks.stream().anyMatch(task -> task.recalled == null)) {
            Iterator<MinionSlot> free = slots.iterator();
            forks.handOver((minion, ran) -> free.next().adopt(minion, ran));
        }
        // If they are not needed, they must not hold a port against a second look.
        forks.end();
        new Schedule(
                        new Judge(run, codebase),
                        codebase,
                        covering,
                        () -> new MutantSwitch(
                                pit.newEngine(), pit.newClassSource(), forks.probes, forks.launcher::withMarks),
                        new Results(sink, progress, kept.isPresent() ? kept.get() : Memory.NONE, namesCoveringTests),
                        remarks)
                .run(tasks, slots);
        kept.ifPresent(it -> it.end(tasks, remarks));
        remarks.tell(slots.size() > 1 ? files.writers() : Map.of(), observer::phase, warnings);
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Scan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.mutationtest.engine.MutationDetails;

/** Runs mutants in a few long-lived minions. */
public final class TunedRunner {
    private final Pit pit;
    private final Scan scan;
    private final Profile profile;
    private final NativeRun run;
    private final IntConsumer progress;
    private final Consumer<String> warnings;

    public TunedRunner(
            Pit pit, Scan scan, Profile profile, NativeRun run, IntConsumer progress, Consumer<String> warnings) {
        this.pit = pit;
        this.scan = scan;
        this.profile = profile;
        this.run = run;
        this.progress = progress;
        this.warnings = warnings;
    }

    /** Hands {@code sink} a block for each batch, and returns the mutants that only PIT's own minions can run. */
    public List<MutationDetails> run(Plan plan, Consumer<Block> sink) {
        List<Task> tasks = Task.of(plan);
        tasks.forEach(task -> task.leftToPit = Obstacles.isForeign(task.mutant));
        if (tasks.stream().anyMatch(Task::isPending)) {
            // PIT's XML writer escapes every covering test's name only to leave it out, which takes seconds.
            boolean namesCoveringTests =
                    !pit.options.getOutputFormats().stream().allMatch("XML"::equalsIgnoreCase);
            new Schedule(
                            new Judge(run, scan.codebase),
                            scan.codebase,
                            () -> new MutantSwitch(pit.newEngine(), pit.newClassSource()),
                            new Results(sink, progress, namesCoveringTests),
                            warnings)
                    .run(tasks, slots());
        }
        return tasks.stream()
                .filter(task -> task.finding == null && !task.isNeedless())
                .map(task -> task.mutant)
                .collect(Collectors.toList());
    }

    private List<MinionSlot> slots() {
        Limits limits = new Limits(pit.options, profile.millis);
        String java = pit.settings.getJavaExecutable().javaExecutable();
        try {
            MinionLauncher launcher = new MinionLauncher(pit.job, pit.options, java, scan.codebase, scan.mutable);
            return Stream.generate(() -> new MinionSlot(() -> new MinionProcess(launcher), limits))
                    .limit(pit.options.getNumberOfThreads())
                    .collect(Collectors.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

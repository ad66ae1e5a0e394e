package dev.mutcrap.worker.execute;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Runner;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Blocks;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.execute.stock.StockRunner;
import dev.mutcrap.worker.execute.tuned.Obstacles;
import dev.mutcrap.worker.execute.tuned.TunedRunner;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Scan;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.pitest.mutationtest.engine.MutationDetails;

/** The stage that runs the mutants: in the tuned runner's minions, and what that leaves in PIT's own. */
public final class Executor {
    private final Pit pit;
    private final Observer observer;
    private final TunedRunner tuned;
    private final StockRunner stock;

    public Executor(Pit pit, Scan scan, Profile profile, NativeRun run, Observer observer, Consumer<String> warnings) {
        this.pit = pit;
        this.observer = observer;
        this.tuned = new TunedRunner(pit, scan, profile, run, observer::advance, warnings);
        this.stock = new StockRunner(pit, scan.codebase, profile, observer::advance);
    }

    /** Returns at once. */
    public Blocks execute(Plan plan) {
        return new Blocks(plan.total, sink -> {
            sink.accept(Block.of(plan.known.stream()
                    .map(result -> new Observed(result, new Evidence(), Observed.Source.KNOWN))
                    .collect(Collectors.toList())));
            boolean isTuned = !plan.toRun.isEmpty() && canTune();
            observer.expect(plan.toRun.size());
            List<MutationDetails> rest = isTuned
                    ? tuned.run(plan, sink)
                    : plan.toRun.stream().map(it -> it.mutant).collect(Collectors.toList());
            stock.run(rest, sink);
        });
    }

    private boolean canTune() {
        if (pit.setup.runner != Runner.TUNED) {
            return false;
        }
        Optional<String> obstacle = Obstacles.find(pit.options, pit.plugins);
        obstacle.ifPresent(reason -> observer.phase("PIT's own minions run the mutants, because " + reason + "."));
        return obstacle.isEmpty();
    }
}

package dev.mutcrap.worker.execute;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Blocks;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.execute.result.Observer;
import dev.mutcrap.worker.execute.stock.StockRunner;
import dev.mutcrap.worker.execute.tuned.TunedRunner;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Scan;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The stage that runs the mutants: in the tuned runner's minions, or in PIT's own if those have made the profile. */
public final class Executor {
    private final BiConsumer<Plan, Consumer<Block>> runner;

    public Executor(Pit pit, Scan scan, Profile profile, NativeRun run, Observer observer, Consumer<String> warnings) {
        if (profile.forks.isPresent()) {
            TunedRunner tuned = new TunedRunner(pit, scan.codebase, profile.forks.get(), run, observer);
            runner = (plan, sink) -> tuned.run(plan, sink, warnings);
        } else {
            runner = (plan, sink) -> {
                observer.expect(plan.toRun.size());
                new StockRunner(
                                pit,
                                scan.codebase,
                                profile,
                                done -> observer.advance(done, done / (double) Math.max(1, plan.toRun.size())))
                        .run(plan.toRun.stream().map(it -> it.mutant).collect(Collectors.toList()), sink);
            };
        }
    }

    /** Returns at once. */
    public Blocks execute(Plan plan) {
        return new Blocks(plan.total, sink -> {
            sink.accept(Block.of(plan.known.stream()
                    .map(result -> new Observed(result, new Evidence(), Observed.Source.KNOWN))
                    .collect(Collectors.toList())));
            runner.accept(plan, sink);
        });
    }
}

package dev.mutcrap.worker.execute.stock;

import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Codebase;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.pitest.mutationtest.MutationConfig;
import org.pitest.mutationtest.MutationMetaData;
import org.pitest.mutationtest.build.MutationTestUnit;
import org.pitest.mutationtest.build.PercentAndConstantTimeoutStrategy;
import org.pitest.mutationtest.build.WorkerFactory;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.MutationDetails;

/** Runs mutants as PIT does: in a new minion for each class. */
public final class StockRunner {
    private final Pit pit;
    private final Journals journals;
    private final IntConsumer progress;

    public StockRunner(Pit pit, Codebase codebase, Profile profile, IntConsumer progress) {
        this.pit = pit;
        this.progress = progress;
        boolean crowded = pit.options.getNumberOfThreads() > 1;
        this.journals = new Journals(codebase, pit.journals(), crowded, Profile.failed(profile.tests));
    }

    /** Hands {@code sink} a block whenever a minion's mutants are done. */
    public void run(List<MutationDetails> mutants, Consumer<Block> sink) {
        if (mutants.isEmpty()) {
            return;
        }
        WorkerFactory minions = minions();
        ExecutorService threads = Executors.newFixedThreadPool(pit.options.getNumberOfThreads());
        try {
            CompletableFuture.allOf(groups(mutants).stream()
                            .sorted(Comparator.comparingInt(group -> -group.size()))
                            .map(group -> CompletableFuture.runAsync(() -> runGroup(group, minions, sink), threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } finally {
            threads.shutdown();
        }
    }

    private List<List<MutationDetails>> groups(List<MutationDetails> mutants) {
        ReportOptions options = pit.options;
        return pit.settings
                .getMutationGrouper()
                .makeFactory(
                        options.getFreeFormProperties(),
                        pit.code,
                        options.getNumberOfThreads(),
                        options.getMutationUnitSize())
                .groupMutations(pit.code.getCodeUnderTestNames(), mutants);
    }

    private WorkerFactory minions() {
        ReportOptions options = pit.options;
        return new WorkerFactory(
                pit.workingDirectory(),
                options.createMinionSettings(),
                new MutationConfig(pit.engine, pit.launch),
                pit.engineArguments,
                new PercentAndConstantTimeoutStrategy(options.getTimeoutFactor(), options.getTimeoutConstant()),
                options.getVerbosity(),
                // PIT's minions only go on after a failure in matrix mode.
                options.isFullMutationMatrix() || pit.setup.allTests,
                options.getClassPath().getLocalClassPath());
    }

    private void runGroup(List<MutationDetails> group, WorkerFactory minions, Consumer<Block> sink) {
        MutationMetaData done;
        try {
            done = new MutationTestUnit(group, minions).call();
        } catch (Exception e) {
            throw new CompletionException(e);
        }
        done.toClassResults()
                .forEach(ofClass -> sink.accept(Block.of(journals.on(List.copyOf(ofClass.getMutations())))));
        progress.accept(group.size());
    }
}

package dev.mutcrap.worker.pit;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Observation;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.scan.Mutations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultListener;

/** Hands PIT's results to Rust, in one call for each block. It keeps none of them. */
final class Listener implements MutationResultListener {
    private final NativeRun run;
    private final Mutations mutations;
    private final Witnesses witnesses;
    private final Consumer<MutationResult> progress;
    private boolean running;

    Listener(NativeRun run, Mutations mutations, Witnesses witnesses, Consumer<MutationResult> progress) {
        this.run = run;
        this.mutations = mutations;
        this.witnesses = witnesses;
        this.progress = progress;
    }

    @Override
    public synchronized void runStart() {
        running = true;
    }

    @Override
    public synchronized void handleMutationResult(ClassMutationResults results) {
        List<MutationResult> block = new ArrayList<>(results.getMutations());
        List<Evidence> evidence = witnesses.on(block);
        List<Observation> observations = new ArrayList<>();
        for (int i = 0; i < block.size(); i++) {
            Observation observation = new Observation();
            observation.method =
                    Mutations.methodOf(block.get(i).getDetails().getId().getLocation());
            observation.mutation = mutations.describe(block.get(i).getDetails());
            observation.evidence = evidence.get(i);
            observations.add(observation);
        }
        run.addBlock(observations);
        block.forEach(progress);
    }

    @Override
    public synchronized void runEnd() {
        running = false;
    }

    /** Whether PIT began to report and never came to the end. */
    synchronized boolean wasCutOff() {
        return running;
    }
}

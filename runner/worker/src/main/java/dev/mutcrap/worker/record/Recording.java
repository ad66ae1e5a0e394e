package dev.mutcrap.worker.record;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.mutants.Mutations;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.MutationMetaData;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** Takes each block through the result interceptors of PIT's plugins to the listener, and knows which results stand. */
final class Recording {
    private final Listener listener;
    private final MutationResultInterceptor interceptors;
    private final Map<MutationIdentifier, Observed> observed = new HashMap<>();

    /** The same after the interceptors. */
    private final Map<MutationIdentifier, MutationResult> reported = new HashMap<>();

    private int blocks;

    Recording(NativeRun run, Mutations mutations, MutationResultInterceptor interceptors) {
        this.interceptors = interceptors;
        this.listener = new Listener(run, mutations::describe, this::evidenceOn);
        listener.runStart();
    }

    void add(Block block) {
        if (!block.withdrawn.isEmpty()) {
            listener.withdraw(block.withdrawn);
        }
        for (MutationDetails mutant : block.withdrawn) {
            observed.remove(mutant.getId());
            reported.remove(mutant.getId());
        }
        List<MutationResult> results = new ArrayList<>();
        for (Observed each : block.results) {
            observed.put(each.result.getDetails().getId(), each);
            results.add(each.result);
        }
        interceptors.modify(new MutationMetaData(results).toClassResults()).forEach(this::report);
    }

    /** An interceptor may have held results back. */
    void end() {
        interceptors.remaining().forEach(this::report);
        listener.runEnd();
    }

    private void report(ClassMutationResults block) {
        listener.handleMutationResult(block);
        block.getMutations().forEach(result -> reported.put(result.getDetails().getId(), result));
        blocks++;
    }

    private Evidence evidenceOn(MutationDetails mutant) {
        return Optional.ofNullable(observed.get(mutant.getId()))
                .map(it -> it.evidence)
                .orElseGet(Evidence::new);
    }

    Collection<Observed> observed() {
        return observed.values();
    }

    Collection<ClassMutationResults> reported() {
        return new MutationMetaData(new ArrayList<>(reported.values())).toClassResults();
    }

    /** How many the listener has had. */
    int blocks() {
        return blocks;
    }
}

package dev.mutcrap.worker.record;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.bridge.TestMessages.Sighting;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.mutants.Mutations;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.MutationMetaData;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/**
 * Hands each block to the listener, and knows which results stand. The result interceptor of a PIT plugin may hold results
 * back and cannot be told of a withdrawal, so with one installed all blocks wait for the end.
 */
final class Recording {
    private final Listener listener;
    private final Optional<MutationResultInterceptor> interceptors;
    private final Map<MutationIdentifier, Observed> observed = new HashMap<>();

    /** The same after the interceptors. */
    private final Map<MutationIdentifier, MutationResult> reported = new HashMap<>();

    private int blocks;

    Recording(
            NativeRun run,
            Mutations mutations,
            Function<MutationResult, Sighting> sightings,
            Optional<MutationResultInterceptor> interceptors) {
        this.interceptors = interceptors;
        this.listener = new Listener(run, mutations::describe, this::evidenceOn, sightings);
        listener.runStart();
    }

    void add(Block block) {
        for (MutationDetails mutant : block.withdrawn) {
            observed.remove(mutant.getId());
            reported.remove(mutant.getId());
        }
        block.results.forEach(each -> observed.put(each.result.getDetails().getId(), each));
        if (interceptors.isEmpty()) {
            listener.withdraw(block.withdrawn);
            byClass(block.results).forEach(this::report);
        }
    }

    void end() {
        interceptors.ifPresent(plugins -> {
            plugins.modify(byClass(observed.values())).forEach(this::report);
            plugins.remaining().forEach(this::report);
        });
        listener.runEnd();
    }

    private static Collection<ClassMutationResults> byClass(Collection<Observed> results) {
        return new MutationMetaData(results.stream().map(it -> it.result).collect(Collectors.toList()))
                .toClassResults();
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

    Collection<ClassMutationResults> reported(Predicate<MutationDetails> wanted) {
        return new MutationMetaData(reported.values().stream()
                        .filter(it -> wanted.test(it.getDetails()))
                        .collect(Collectors.toList()))
                .toClassResults();
    }

    /** How many the listener has had. */
    int blocks() {
        return blocks;
    }
}

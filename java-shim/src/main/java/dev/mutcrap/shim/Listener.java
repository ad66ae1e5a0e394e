package dev.mutcrap.shim;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.MethodId;
import dev.mutcrap.shim.bridge.Messages.Mutation;
import dev.mutcrap.shim.bridge.Messages.Observation;
import dev.mutcrap.shim.bridge.Messages.Withdrawn;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.bridge.TestMessages.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultListener;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;

/** Hands PIT's results to Rust, in one call for each block. It keeps none of them. */
public final class Listener implements MutationResultListener {
    private final NativeRun run;
    private final Function<MutationDetails, Mutation> mutations;
    private final Function<MutationDetails, Evidence> evidence;
    private final Function<MutationResult, Sighting> sightings;

    /** The functions give what PIT's results lack: the instruction that a mutant changes, how its tests failed, and what they did there. */
    public Listener(
            NativeRun run,
            Function<MutationDetails, Mutation> mutations,
            Function<MutationDetails, Evidence> evidence,
            Function<MutationResult, Sighting> sightings) {
        this.run = run;
        this.mutations = mutations;
        this.evidence = evidence;
        this.sightings = sightings;
    }

    public static MethodId methodOf(Location location) {
        return new MethodId(location.getClassName().asJavaName(), location.getMethodName(), location.getMethodDesc());
    }

    @Override
    public void runStart() {}

    @Override
    public void handleMutationResult(ClassMutationResults results) {
        List<Observation> block = new ArrayList<>();
        for (MutationResult result : results.getMutations()) {
            Observation observation = new Observation();
            observation.method = methodOf(result.getDetails().getId().getLocation());
            observation.mutation = mutations.apply(result.getDetails());
            observation.evidence = evidence.apply(result.getDetails());
            observation.evidence.status = result.getStatus().name();
            observation.sighting = sightings.apply(result);
            block.add(observation);
        }
        run.addBlock(block);
    }

    /** Takes back the results of these mutants, which then stand as if they had not run. */
    public void withdraw(List<MutationDetails> mutants) {
        List<Withdrawn> all = new ArrayList<>();
        for (MutationDetails mutant : mutants) {
            Withdrawn withdrawn = new Withdrawn();
            withdrawn.method = methodOf(mutant.getId().getLocation());
            withdrawn.mutation = mutations.apply(mutant);
            all.add(withdrawn);
        }
        run.withdraw(all);
    }

    @Override
    public void runEnd() {}
}

package dev.mutcrap.worker.mutants;

import dev.mutcrap.shim.bridge.Messages.Mutation;
import org.pitest.mutationtest.engine.MutationDetails;

/** One small change to one method. */
public final class Mutant {
    /** As PIT has it, with the tests that reach it. */
    public final MutationDetails details;

    /** As Rust has it, with the instruction that it changes. */
    public final Mutation mutation;

    public Mutant(MutationDetails details, Mutation mutation) {
        this.details = details;
        this.mutation = mutation;
    }
}

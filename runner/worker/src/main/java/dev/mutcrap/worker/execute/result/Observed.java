package dev.mutcrap.worker.execute.result;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import org.pitest.mutationtest.MutationResult;

/** One mutant's result, with what PIT's type has no room for. */
public final class Observed {
    /** Where a result came from. */
    public enum Source {
        /** The plan had it. */
        KNOWN,
        TUNED,
        /** The cache had it. */
        REUSED,
        /** PIT's own minions. */
        PIT
    }

    public final MutationResult result;
    public final Evidence evidence;
    public final Source source;

    public Observed(MutationResult result, Evidence evidence, Source source) {
        this.result = result;
        this.evidence = evidence;
        this.source = source;
    }
}

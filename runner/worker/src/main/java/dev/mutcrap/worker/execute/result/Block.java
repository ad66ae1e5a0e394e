package dev.mutcrap.worker.execute.result;

import java.util.List;
import org.pitest.mutationtest.engine.MutationDetails;

/** What has become known since the last block. */
public final class Block {
    public final List<Observed> results;

    /** Mutants whose earlier results are void, because the test that killed them has since failed by itself. */
    public final List<MutationDetails> withdrawn;

    private Block(List<Observed> results, List<MutationDetails> withdrawn) {
        this.results = results;
        this.withdrawn = withdrawn;
    }

    public static Block of(List<Observed> results) {
        return new Block(results, List.of());
    }

    public static Block withdrawing(List<MutationDetails> mutants) {
        return new Block(List.of(), mutants);
    }
}

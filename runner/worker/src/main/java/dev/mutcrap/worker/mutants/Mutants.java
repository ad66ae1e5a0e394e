package dev.mutcrap.worker.mutants;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import dev.mutcrap.worker.scan.Versions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** What the search for mutants has found. */
public final class Mutants {
    /** Sorted by class and method. */
    public final List<Mutant> all;

    /** The methods from which PIT's filters took a mutant. */
    public final Set<MethodId> thinned;

    /** Those that PIT's thresholds are about, if there is one and the measure adds others. */
    private final Optional<Set<MutationIdentifier>> ofThresholds;

    public Mutants(List<Mutant> all, Set<MethodId> thinned, Optional<Set<MutationIdentifier>> ofThresholds) {
        this.all = all;
        this.thinned = thinned;
        this.ofThresholds = ofThresholds;
    }

    public boolean isForThreshold(MutationDetails mutant) {
        return ofThresholds.filter(it -> it.contains(mutant.getId())).isPresent();
    }

    /** Whether PIT's own reports, statistics and history get its result. They cannot find a hidden class. */
    public boolean isForPit(MutationDetails mutant) {
        return ofThresholds.isPresent()
                ? isForThreshold(mutant)
                : !Versions.isHidden(mutant.getClassName().asJavaName());
    }
}

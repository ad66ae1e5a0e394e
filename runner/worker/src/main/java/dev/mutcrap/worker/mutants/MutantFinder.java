package dev.mutcrap.worker.mutants;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Codebase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** The stage that asks PIT for the mutants. */
public final class MutantFinder {
    private final Pit pit;
    private final Mutations mutations;

    public MutantFinder(Pit pit, Codebase codebase) {
        this.pit = pit;
        this.mutations = new Mutations(codebase);
    }

    /** With {@code forThreshold}, it also tells which of them PIT by itself would have made. */
    public Mutants find(Profile profile, boolean forThreshold) {
        MutantSearch search = new MutantSearch(pit, profile.forks.isPresent());
        List<Mutant> all = search.with(profile.coverage).stream()
                .map(details -> new Mutant(details, mutations.describe(details)))
                .collect(Collectors.toList());
        Optional<Set<MutationIdentifier>> ofPit = Optional.empty();
        if (forThreshold && pit.setup.measure == Messages.Measure.WRITTEN) {
            ofPit = Optional.of(MutantSearch.classic(pit).with(profile.coverage).stream()
                    .map(MutationDetails::getId)
                    .collect(Collectors.toSet()));
        }
        return new Mutants(all, search.thinned.stream().map(Listener::methodOf).collect(Collectors.toSet()), ofPit);
    }
}

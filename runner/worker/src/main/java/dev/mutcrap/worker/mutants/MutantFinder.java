package dev.mutcrap.worker.mutants;

import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Codebase;
import java.util.List;
import java.util.stream.Collectors;

/** The stage that asks PIT for the mutants. */
public final class MutantFinder {
    private final Pit pit;
    private final Mutations mutations;

    public MutantFinder(Pit pit, Codebase codebase) {
        this.pit = pit;
        this.mutations = new Mutations(codebase);
    }

    /** Sorted by class and method. */
    public List<Mutant> find(Profile profile) {
        return new MutantSearch(pit)
                .with(profile.coverage).stream()
                        .map(details -> new Mutant(details, mutations.describe(details)))
                        .collect(Collectors.toList());
    }
}

package dev.mutcrap.worker.mutants;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Codebase;
import dev.mutcrap.worker.threads.Threads;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** The stage that asks PIT for the mutants. */
public final class MutantFinder {
    private static final int OUTLINES_AT_ONCE = 500;

    private final List<Messages.Outline> outlines = new ArrayList<>();
    private final Pit pit;
    private final Mutations mutations;
    private final MutantSearch search;
    private final CompletableFuture<Optional<List<Mutant>>> ahead;

    /** For tests that run {@code asTheBuild}, it begins at once, on a core that the profile leaves idle. */
    public MutantFinder(Pit pit, Codebase codebase, boolean asTheBuild) {
        this.pit = pit;
        this.mutations = new Mutations(codebase);
        this.search = new MutantSearch(pit, asTheBuild);
        this.ahead = asTheBuild
                ? CompletableFuture.supplyAsync(() -> search.ahead().map(this::describe), Threads.named("search"))
                : CompletableFuture.completedFuture(Optional.empty());
    }

    private List<Mutant> describe(List<MutationDetails> found) {
        List<Mutant> mutants = new ArrayList<>();
        Set<Location> outlined = new HashSet<>();
        for (MutationDetails details : found) {
            mutants.add(new Mutant(details, mutations.describe(details)));
            Location method = details.getId().getLocation();
            if (outlined.add(method)) {
                mutations.outline(Listener.methodOf(method)).ifPresent(outlines::add);
            }
        }
        return mutants;
    }

    /** Hands over the outline of each method in which it has found a mutant. */
    public void sendOutlines(NativeRun run) {
        for (int from = 0; from < outlines.size(); from += OUTLINES_AT_ONCE) {
            run.outline(outlines.subList(from, Math.min(from + OUTLINES_AT_ONCE, outlines.size())));
        }
        outlines.clear();
    }

    /** With {@code forThreshold}, it also tells which of them PIT by itself would have made. */
    public Mutants find(Profile profile, boolean forThreshold) {
        Optional<List<Mutant>> found = ahead.join();
        found.ifPresent(mutants -> search.assignTests(
                mutants.stream().map(it -> it.details).collect(Collectors.toList()), profile.coverage));
        List<Mutant> all = found.orElseGet(() -> describe(search.with(profile.coverage)));
        Optional<Set<MutationIdentifier>> ofPit = Optional.empty();
        if (forThreshold && pit.setup.measure == Messages.Measure.WRITTEN) {
            ofPit = Optional.of(MutantSearch.classic(pit).with(profile.coverage).stream()
                    .map(MutationDetails::getId)
                    .collect(Collectors.toSet()));
        }
        return new Mutants(all, search.thinned.stream().map(Listener::methodOf).collect(Collectors.toSet()), ofPit);
    }
}

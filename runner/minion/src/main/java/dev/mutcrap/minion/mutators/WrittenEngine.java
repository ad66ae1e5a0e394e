package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.Mutant;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** The engine of {@code measure = written}: PIT's mutants, in synthetic methods too, and those of mutcrap's own mutators. */
public final class WrittenEngine implements MutationEngine {
    /** Begins the id of each of mutcrap's mutators. Reports and suppressions go by those ids. */
    public static final String MUTATORS = "dev.mutcrap.mutators.";

    static final String NAME = "mutcrap";

    private final MutationEngine pit;

    public WrittenEngine(MutationEngine pit) {
        this.pit = pit;
    }

    /** Leaves out each skipped loop whose condition has kept a mutant of PIT's, once PIT's filters have run. */
    public static List<MutationDetails> withoutSpares(Collection<MutationDetails> mutants) {
        Set<List<Object>> taken = new HashSet<>();
        for (MutationDetails mutant : mutants) {
            mutant.getId()
                    .getIndexes()
                    .forEach(at -> taken.add(List.of(mutant.getId().getLocation(), at)));
        }
        String skippedLoop = new SkippedLoop().id();
        return mutants.stream()
                .filter(it -> !it.getMutator().equals(skippedLoop)
                        || !taken.contains(List.of(it.getId().getLocation(), it.getFirstIndex() - 1)))
                .collect(Collectors.toList());
    }

    @Override
    public Mutater createMutator(ClassByteArraySource source) {
        Mutater ofPit = new SyntheticBodies(pit, source);
        Mutater own = new OwnMutater(source);
        return new Mutater() {
            @Override
            public List<MutationDetails> findMutations(ClassName name) {
                List<MutationDetails> all = new ArrayList<>(ofPit.findMutations(name));
                all.addAll(own.findMutations(name));
                return all;
            }

            @Override
            public Mutant getMutation(MutationIdentifier id) {
                return (id.getMutator().startsWith(MUTATORS) ? own : ofPit).getMutation(id);
            }
        };
    }

    @Override
    public Collection<String> getMutatorNames() {
        return Stream.concat(
                        pit.getMutatorNames().stream(), OwnMutater.ALL.stream().map(Mutator::name))
                .collect(Collectors.toList());
    }

    @Override
    public String getName() {
        return NAME;
    }
}

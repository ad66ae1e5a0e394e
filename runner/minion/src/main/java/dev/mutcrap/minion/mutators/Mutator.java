package dev.mutcrap.minion.mutators;

import java.util.List;

/** One of mutcrap's own kinds of mutant. It looks at one method, and changes nothing else. */
interface Mutator {
    /** At most one for each instruction. */
    List<Change> find(Code code);

    default String name() {
        return getClass().getSimpleName();
    }

    default String id() {
        return WrittenEngine.MUTATORS + name() + "Mutator";
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.profile.TestTrace;
import java.util.Optional;

/** The tests that one mutant has passed in an earlier run, and need not face again. By default there are none. */
interface Sparing {
    Sparing NONE = new Sparing() {};

    /** Whether it would pass by itself, or for a class's set-up, whether the class would. */
    default boolean hasPassed(TestTrace trace) {
        return false;
    }

    /** What is left of a run of all tests. Empty if no class of that fork is spared. */
    default Optional<Scope> rest(Scope all) {
        return Optional.empty();
    }

    /** Asked once the rest has passed under the mutant. If not, all must run. */
    default boolean holdsBeside(Scope rest) {
        return false;
    }
}

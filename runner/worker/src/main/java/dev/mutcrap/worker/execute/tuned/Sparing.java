package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Optional;
import java.util.Set;

/** The tests that one mutant has passed in an earlier run, and need not face again. By default there are none. */
interface Sparing {
    Sparing NONE = new Sparing() {};

    /** Whether it would pass by itself, or for a class's set-up, whether the class would. */
    default boolean hasPassed(TestTrace trace) {
        return false;
    }

    /** Whether a test that has passed may now give a reason to run all of its fork. {@code inDoubt} are those that run anyway. */
    default boolean mayHideDoubt(Set<Fork> inDoubt) {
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

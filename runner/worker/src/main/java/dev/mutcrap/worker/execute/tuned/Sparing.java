package dev.mutcrap.worker.execute.tuned;

import java.util.Optional;

/** The classes that one mutant has passed in an earlier run of all tests, and need not face again. */
interface Sparing {
    Sparing NONE = new Sparing() {
        @Override
        public Optional<Scope> rest(Scope all) {
            return Optional.empty();
        }

        @Override
        public boolean holdsBeside(Scope rest) {
            return false;
        }
    };

    /** Empty if no class of that fork is spared. */
    Optional<Scope> rest(Scope all);

    /** Asked once the rest has passed under the mutant. If not, all must run. */
    boolean holdsBeside(Scope rest);
}

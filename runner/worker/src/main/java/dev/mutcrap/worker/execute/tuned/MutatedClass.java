package dev.mutcrap.worker.execute.tuned;

import java.io.IOException;

/** The class of a batch, as a minion gets it for runs with a mutant and for those without. With a switch, both are one. */
final class MutatedClass {
    final String name;
    final byte[] withMutants;
    final byte[] without;

    MutatedClass(String name, byte[] withMutants, byte[] without) {
        this.name = name;
        this.withMutants = withMutants;
        this.without = without;
    }

    /** The JVM does not take a form of the class. */
    static final class RefusedClassException extends IOException {
        private static final long serialVersionUID = 1L;

        /** Whether it was the form for runs with a mutant. */
        final boolean mutated;

        RefusedClassException(String name, boolean mutated) {
            super("the JVM refuses " + name);
            this.mutated = mutated;
        }
    }
}

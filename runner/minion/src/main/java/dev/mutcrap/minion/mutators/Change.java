package dev.mutcrap.minion.mutators;

import org.pitest.reloc.asm.tree.AbstractInsnNode;

/** A mutant that has not been made yet. */
final class Change {
    /** It gives the mutant its index and its line, and a test covers the mutant if it gets there. */
    final AbstractInsnNode at;

    final String description;
    final Runnable make;

    Change(AbstractInsnNode at, String description, Runnable make) {
        this.at = at;
        this.description = description;
        this.make = make;
    }
}

package dev.mutcrap.worker.execute.tuned;

/** The tuned runner goes over the pending mutants twice at most. */
enum Phase {
    /** Uses every minion, and puts off whatever looks doubtful. */
    TOGETHER,

    /** Runs what was put off in one minion with no other beside it, and gives every mutant an answer. */
    ALONE
}

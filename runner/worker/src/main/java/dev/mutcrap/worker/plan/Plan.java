package dev.mutcrap.worker.plan;

import java.util.ArrayList;
import java.util.List;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.engine.MutationDetails;

/** The mutants, sorted by Rust's decision on each. */
public final class Plan {
    /** Those whose result needs no run. */
    public final List<MutationResult> known = new ArrayList<>();

    public final List<ToRun> toRun = new ArrayList<>();

    /** How many mutants there are, with those that Rust skips. */
    public final int total;

    /** For each quota, the detections after which its other mutants need not run. */
    public final List<Integer> quotas;

    /** For each method of the baseline, the detections below which it is worse. */
    public final List<Integer> recorded;

    public Plan(int total, List<Integer> quotas, List<Integer> recorded) {
        this.recorded = recorded;
        this.total = total;
        this.quotas = quotas;
    }

    /** A mutant that must face its tests. */
    public static final class ToRun {
        public final MutationDetails mutant;

        /** A position in {@link Plan#quotas}; null if it must run in any case. */
        public final Integer quota;

        /** A position in {@link Plan#recorded}; null if the baseline lacks its method. */
        public final Integer recorded;

        public ToRun(MutationDetails mutant, Integer quota, Integer recorded) {
            this.recorded = recorded;
            this.mutant = mutant;
            this.quota = quota;
        }
    }
}

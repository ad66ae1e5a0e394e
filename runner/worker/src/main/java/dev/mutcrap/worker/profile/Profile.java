package dev.mutcrap.worker.profile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pitest.coverage.CoverageDatabase;

/** What the tests do on unmutated code. */
public final class Profile {
    public final List<TestProfile> tests;

    /** How many tests the build would report, with each case of a parameterized one. */
    public final int count;

    /** Which tests reach each block of code, and how long they take. */
    public final CoverageDatabase coverage;

    /** Empty if PIT has found and run the tests, and so its own minions must run the mutants. */
    public final Optional<Forks> forks;

    public Profile(List<TestProfile> tests, int count, CoverageDatabase coverage, Optional<Forks> forks) {
        this.tests = tests;
        this.count = count;
        this.coverage = coverage;
        this.forks = forks;
    }

    /** The names of the tests that failed, sorted. */
    public static Set<String> failed(List<TestProfile> tests) {
        return tests.stream()
                .filter(test -> !test.passed)
                .map(test -> test.name)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}

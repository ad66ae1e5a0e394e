package dev.mutcrap.worker.profile;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pitest.coverage.CoverageDatabase;

/** What the tests do on unmutated code. */
public final class Profile {
    public final List<TestProfile> tests;

    /** Which tests reach each block of code, and how long they take. */
    public final CoverageDatabase coverage;

    /** The whole run's time, with the start of its JVM. */
    public final long millis;

    public Profile(List<TestProfile> tests, CoverageDatabase coverage, long millis) {
        this.tests = tests;
        this.coverage = coverage;
        this.millis = millis;
    }

    /** The names of the tests that failed, sorted. */
    public static Set<String> failed(List<TestProfile> tests) {
        return tests.stream()
                .filter(test -> !test.passed)
                .map(test -> test.name)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}

package dev.mutcrap.worker.pit;

import dev.mutcrap.shim.bridge.Messages.Covered;
import dev.mutcrap.worker.scan.Mutations;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pitest.coverage.CoverageResult;
import org.pitest.coverage.TestStatListener;

/** Watches PIT's run of the tests on unmutated code. */
final class CoverageWatch implements TestStatListener {
    private final TestStatListener pit;
    private final Set<String> changedTests;
    private final Covered covered = new Covered();
    private final Set<String> failed = new TreeSet<>();
    private int tests;
    private boolean ended;

    CoverageWatch(TestStatListener pit, Set<String> changedTests) {
        this.pit = pit;
        this.changedTests = changedTests;
        covered.tests = new HashSet<>();
        covered.methods = new HashSet<>();
    }

    @Override
    public synchronized void accept(CoverageResult result) {
        pit.accept(result);
        tests++;
        if (!result.isGreenTest()) {
            failed.add(result.getTestUnitDescription().getQualifiedName());
        }
        String testClass = result.getTestUnitDescription().getFirstTestClass();
        if (testClass != null && changedTests.contains(testClass)) {
            covered.tests.add(testClass);
            result.getCoverage().forEach(block -> covered.methods.add(Mutations.methodOf(block.getLocation())));
        }
    }

    @Override
    public List<String> messages() {
        return pit.messages();
    }

    @Override
    public synchronized void end() {
        pit.end();
        ended = true;
    }

    /** How many tests ran; null if PIT did not get to run them all. */
    synchronized Integer tests() {
        return ended ? tests : null;
    }

    /** PIT's qualified names of the red tests. */
    synchronized Set<String> failed() {
        return new TreeSet<>(failed);
    }

    /** What the changed tests covered. */
    synchronized Covered covered() {
        return covered;
    }
}

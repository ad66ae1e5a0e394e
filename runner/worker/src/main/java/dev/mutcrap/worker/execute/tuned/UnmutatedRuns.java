package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import java.io.IOException;
import org.pitest.coverage.TestInfo;

/** Gets tests to pass on unmutated code, and learns from those that do not. */
final class UnmutatedRuns {
    private final MinionSlot slot;
    private final TestReliability tests;

    UnmutatedRuns(MinionSlot slot, TestReliability tests) {
        this.slot = slot;
        this.tests = tests;
    }

    /** Tries in this minion, else in a new one, else after the test's whole class has run. */
    boolean passes(TestInfo test) throws IOException {
        boolean used = slot.isUsed();
        Result result = slot.runUnmutated(test);
        if (result.kind == Kind.PASSED) {
            return !tests.doubts(test) || passesAgain(test, result, used);
        }
        if (result.kind == Kind.FAILED && slot.runUnmutated(test).kind == Kind.PASSED) {
            tests.suspect(test);
            return true;
        }
        if (used) {
            replaceMinion(test);
            return passes(test);
        }
        if (result.kind == Kind.MISSING) {
            throw new IOException("the test " + test + " cannot be run by its name");
        }
        tests.suspect(test);
        if (tests.phase == Phase.ALONE && result.kind == Kind.FAILED) {
            slot.rehearse(test);
            if (slot.runUnmutated(test).kind == Kind.PASSED) {
                return true;
            }
        }
        tests.giveUp(test);
        return false;
    }

    /** A test that spoils its own second run would seem to kill every mutant. */
    private boolean passesAgain(TestInfo test, Result pass, boolean used) throws IOException {
        if (slot.runUnmutated(test).kind == Kind.PASSED) {
            tests.repeated(test);
            return true;
        }
        slot.discard();
        if (used) {
            return passes(test);
        }
        tests.passesOnlyOnce(test, pass);
        return false;
    }

    void replaceMinion(TestInfo broken) {
        System.err.println("mutcrap: replacing a minion, in which an earlier run has broken " + broken);
        tests.doubt(broken);
        slot.discard();
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pitest.coverage.TestInfo;

/** Which tests have shown, in one phase, that their failures cannot be taken at face value. All threads share it. */
final class TestReliability {
    final Phase phase;

    /** Whether several minions run at once. */
    final boolean crowded;

    /** Test classes that failed without a mutant's doing while other minions ran: they may share a port or a file. */
    private final Set<String> suspects = ConcurrentHashMap.newKeySet();

    private final Set<TestInfo> hopeless = ConcurrentHashMap.newKeySet();

    /** For tests in doubt, whether they have been seen to pass twice in a row. */
    private final Map<TestInfo, Boolean> repeatable = new ConcurrentHashMap<>();

    private final Map<TestInfo, Result> onlyPasses = new ConcurrentHashMap<>();

    TestReliability(Phase phase, boolean crowded) {
        this.phase = phase;
        this.crowded = crowded;
    }

    void suspect(TestInfo test) {
        if (crowded && suspects.add(MinionSlot.classOf(test))) {
            System.err.println("mutcrap: " + test + " failed without a mutant's doing, so its class will run alone");
        }
    }

    /** Notes a test that fails on unmutated code even in a new minion. */
    void giveUp(TestInfo test) {
        hopeless.add(test);
    }

    Set<TestInfo> hopeless() {
        return hopeless;
    }

    /** Notes a test that failed on unmutated code in a used minion. Its own first run may be to blame. */
    void doubt(TestInfo test) {
        repeatable.putIfAbsent(test, false);
    }

    /** Whether the test has yet to show that it can pass twice in one JVM. */
    boolean doubts(TestInfo test) {
        return !repeatable.getOrDefault(test, phase == Phase.TOGETHER);
    }

    void repeated(TestInfo test) {
        repeatable.put(test, true);
    }

    /** Notes a test that passed in a new minion and failed right afterwards. The last phase gives it a minion for each run. */
    void passesOnlyOnce(TestInfo test, Result pass) {
        if (phase == Phase.ALONE) {
            System.err.println("mutcrap: " + test + " passes only once in a JVM, so each mutant needs a new minion");
            onlyPasses.put(test, pass);
        } else {
            suspect(test);
            giveUp(test);
        }
    }

    /** Null unless the test {@link #passesOnlyOnce}. */
    Result onlyPassOf(TestInfo test) {
        return onlyPasses.get(test);
    }

    boolean mayRun(TestInfo test) {
        return !hopeless.contains(test) && !suspects.contains(MinionSlot.classOf(test));
    }
}

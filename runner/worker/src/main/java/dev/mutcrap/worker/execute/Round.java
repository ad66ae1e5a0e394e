package dev.mutcrap.worker.execute;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Next;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.scan.Project;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pitest.coverage.TestInfo;

/**
 * One pass over the pending mutants. The first uses all threads and puts off whatever looks doubtful. The last runs that
 * in one minion with no other beside it, and gives every mutant an answer.
 */
final class Round {
    final boolean last;

    /** Whether several minions run at once. */
    final boolean crowded;

    private final NativeRun run;
    private final Project project;

    /** Test classes that failed without a mutant's doing while other minions ran: they may share a port or a file. */
    private final Set<String> suspects = ConcurrentHashMap.newKeySet();

    private final Set<TestInfo> hopeless = ConcurrentHashMap.newKeySet();

    /** For tests in doubt, whether they have been seen to pass twice in a row. */
    private final Map<TestInfo, Boolean> repeatable = new ConcurrentHashMap<>();

    private final Map<TestInfo, Result> onlyPasses = new ConcurrentHashMap<>();

    Round(boolean last, boolean crowded, NativeRun run, Project project) {
        this.last = last;
        this.crowded = crowded;
        this.run = run;
        this.project = project;
    }

    void suspect(TestInfo test) {
        if (crowded && suspects.add(Station.classOf(test))) {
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
        return !repeatable.getOrDefault(test, !last);
    }

    void repeated(TestInfo test) {
        repeatable.put(test, true);
    }

    /** Notes a test that passed in a new minion and failed right afterwards. The last round gives it a minion for each run. */
    void passesOnlyOnce(TestInfo test, Result pass) {
        if (last) {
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
        return !hopeless.contains(test) && !suspects.contains(Station.classOf(test));
    }

    /** Adds a test's failure to the finding, and asks Rust what it is worth. */
    Next judge(Task.Finding finding, Result result) {
        finding.evidence.status = finding.status.name();
        result.failures.forEach(failure -> finding.evidence.failures.add(project.describe(failure)));
        return run.next(finding.evidence);
    }

    /** Takes back the kills that suspect tests made before they came under suspicion. */
    void takeBackSuspectKills(List<Task> tasks) {
        for (Task task : tasks) {
            if (task.finding != null && !task.finding.killers.stream().allMatch(this::mayRun)) {
                task.finding = null;
            }
        }
    }
}

package dev.mutcrap.shim.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Next;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.facts.Project;
import java.util.List;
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

    Round(boolean last, boolean crowded, NativeRun run, Project project) {
        this.last = last;
        this.crowded = crowded;
        this.run = run;
        this.project = project;
    }

    void suspect(TestInfo test) {
        if (crowded && suspects.add(Bench.classOf(test))) {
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

    boolean mayRun(TestInfo test) {
        return !hopeless.contains(test) && !suspects.contains(Bench.classOf(test));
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
            if (task.finding != null
                    && task.finding.killers.stream().map(Bench::classOf).anyMatch(suspects::contains)) {
                task.finding = null;
            }
        }
    }
}

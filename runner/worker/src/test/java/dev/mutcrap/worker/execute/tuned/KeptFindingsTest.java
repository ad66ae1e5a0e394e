package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.ProfileTestBase;
import dev.mutcrap.worker.profile.TestTrace;
import dev.mutcrap.worker.reuse.Cache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.engine.MutationDetails;

/** The test A.one reads a file, and B.two does not. Both cover each mutant. */
class KeptFindingsTest extends ProfileTestBase {
    private Fork fork;
    private List<Task> tasks;
    private Remarks remarks;
    private KeptFindings kept;

    /** Begins another run. */
    private void recall() throws IOException {
        Stretch one = stretch("A.one", block(0));
        one.touches.others.put(Touches.Way.OPENED, List.of(module.path("data.txt")));
        fork = fork(stretch(""), one, stretch("B.two", block(0)));
        Cache cache = openCache();
        kept = new KeptFindings(cache, forks(fork, Optional.of(cache)));
        tasks = new ArrayList<>();
        for (MutationDetails mutant : mutants("NEGATE_CONDITIONALS")) {
            cover(mutant, "A.one", "B.two");
            tasks.add(new Task(tasks.size() + 1, mutant, probes.of(mutant), null, null));
        }
        remarks = new Remarks();
        kept.recall(tasks, remarks);
    }

    /** Without a {@code killer}, both tests have run. */
    private Task ran(int position, DetectionStatus status, String killer) {
        Task task = tasks.get(position);
        task.finding = new Finding();
        task.finding.ruling = new Messages.Ruling();
        task.finding.ruling.status = status.name();
        task.finding.ruling.detected = killer != null;
        Result result = new Result(killer == null ? Result.Kind.PASSED : Result.Kind.FAILED, 1, 1);
        result.touches = new Touches();
        for (TestTrace trace : fork.traces.values()) {
            if (trace.isTest()) {
                task.note(Scope.of(fork, trace), result);
            }
            if (trace.name.equals(killer)) {
                task.finding.failures.add(new Finding.Failed(Scope.of(fork, trace), result, false));
            }
        }
        return task;
    }

    private List<String> recalled() {
        return tasks.stream()
                .map(it -> it.recalled == null ? "none" : it.recalled.ruling.status + it.recalled.killers())
                .collect(Collectors.toList());
    }

    @Test
    void aKillRestsOnItsTestAndASurvivorOnAll() throws IOException {
        recall();
        kept.keep(ran(0, DetectionStatus.KILLED, "B.two"));
        kept.keep(ran(1, DetectionStatus.SURVIVED, null));

        recall();
        assertThat(recalled()).containsExactly("KILLED[B.two]", "SURVIVED[]");
        assertThat(tasks.get(0).recalled.trustedClasses).containsExactly("B");

        module.write("data.txt", "new");
        recall();
        assertThat(recalled()).containsExactly("KILLED[B.two]", "none");
    }

    @Test
    void aStaleKillNamesItsTest() throws IOException {
        recall();
        kept.keep(ran(0, DetectionStatus.KILLED, "A.one"));
        module.write("data.txt", "new");

        recall();

        assertThat(recalled()).containsOnly("none");
        assertThat(tasks.get(0).formerKiller).isEqualTo("A.one");
    }

    @Test
    void whatIsOpenOrUnsureIsNotKept() throws IOException {
        recall();
        kept.keep(ran(0, DetectionStatus.RUN_ERROR, null));
        Task unsure = ran(1, DetectionStatus.KILLED, "B.two");
        unsure.finding.unsure = true;
        kept.keep(unsure);

        recall();

        assertThat(recalled()).containsOnly("none");
    }

    @Test
    void theEndKeepsDependentTestsAndSaysHowMuchWasReused() throws IOException {
        recall();
        kept.keep(ran(0, DetectionStatus.KILLED, "B.two"));
        remarks.dependsOnOthers("B", "B.two");
        kept.end(tasks, remarks);
        recall();
        console.clear();

        Task.takeRecalled(tasks);
        ran(1, DetectionStatus.SURVIVED, null);
        kept.end(tasks, remarks);

        assertThat(remarks.dependent()).isEqualTo(Map.of("B", "B.two"));
        assertThat(console).singleElement().asString().startsWith("Reused 1 of 2 results");
    }
}

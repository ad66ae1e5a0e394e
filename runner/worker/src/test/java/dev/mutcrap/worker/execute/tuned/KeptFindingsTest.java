package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Share;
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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.engine.MutationDetails;

/** The test A.one reads a file, and B.two does not. Both cover each mutant, and the classes C and D cover none. */
class KeptFindingsTest extends ProfileTestBase {
    private Fork fork;
    private List<Task> tasks;
    private Remarks remarks;
    private KeptFindings kept;

    /** Begins another run. */
    private void recall() throws IOException {
        Stretch one = stretch("A.one", block(0));
        one.touches.others.put(Touches.Way.OPENED, List.of(module.path("data.txt")));
        fork = fork(stretch(""), one, stretch("B.two", block(0)), stretch("C.three"), stretch("D.four"));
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
            if (trace.hits(block(0)) > 0) {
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

    /** The scope has passed under the first mutant, which A and B have hit once, and C so often. */
    private Task passedAll(Scope all, int hits, int inInitialisers, String... written) {
        Task task = ran(0, DetectionStatus.SURVIVED, null);
        Result result = new Result(Result.Kind.PASSED, 1, 1);
        result.touches = new Touches();
        for (String name : all.trial().classes) {
            result.shares.add(
                    name.equals("C")
                            ? new Share(name, hits, inInitialisers, new Touches())
                            : new Share(name, name.equals("D") ? 0 : 1, 0, new Touches()));
        }
        result.shares.get(0).touches.others.put(Touches.Way.WRITTEN, List.of(written));
        task.note(all, result);
        task.latest.put(all, result);
        task.finding.passed.add(all);
        return task;
    }

    @Test
    void aSurvivorIsSparedEachClassOfAGroupThatWouldPassAgain() throws IOException {
        recall();
        List<TestTrace> tests =
                Stream.of("A", "B", "C").map(name -> fork.tracesOf(name).get(0)).collect(Collectors.toList());
        Scope group = Scope.ofTests(fork, tests);
        Task task = passedAll(group, 1, 0);
        task.latest.get(group).shares.get(2).touches.others.put(Touches.Way.OPENED, List.of(module.path("data.txt")));
        kept.keep(task);
        module.write("data.txt", "new");

        recall();

        assertThat(fork.traces.values())
                .filteredOn(tasks.get(0).sparing::hasPassed)
                .map(it -> it.name)
                .containsExactly("B.two");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSparedTestMayHideTheDoubtThatMadeAllRunBefore(boolean ranAll) throws IOException {
        recall();
        Scope single = Scope.of(fork, fork.tracesOf("B").get(0));
        Task task = passedAll(ranAll ? all() : single, 0, 0);
        task.latest.put(single, task.latest.values().iterator().next());
        task.finding.passed.add(single);
        kept.keep(task);
        module.write("data.txt", "new");

        recall();

        Sparing sparing = tasks.get(0).sparing;
        assertThat(sparing.mayHideDoubt(Set.of())).isEqualTo(ranAll);
        assertThat(sparing.mayHideDoubt(Set.of(fork))).isFalse();
        TestTrace spared = fork.tracesOf("B").get(0);
        assertThat(sparing.hasPassed(spared)).isTrue();
        spared.runsCodeOnce = true;
        assertThat(sparing.hasPassed(spared)).isFalse();
    }

    private Scope all() {
        return Scope.ofFork(fork, Scope.Place.NEW_LOADER);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, A", "1, 1, A C", "1, 0, A C"})
    void aSurvivorOfAllTestsIsSparedTheClassesThatMadeNothingOnceWithIt(int hits, int inInitialisers, String faced)
            throws IOException {
        recall();
        kept.keep(passedAll(all(), hits, inInitialisers));
        module.write("data.txt", "new");

        recall();

        assertThat(tasks.get(0).recalled).isNull();
        assertThat(tasks.get(0).sparing.rest(all()).orElseThrow().trial().classes)
                .containsExactly(faced.split(" ", -1));
        assertThat(tasks.get(1).sparing.rest(all())).isEmpty();
    }

    @Test
    void sparedClassesHoldUnlessTheOthersLeaveSomethingThatTheyRead() throws IOException {
        recall();
        Task first = passedAll(all(), 0, 0);
        first.latest.get(all()).shares.get(3).touches.others.put(Touches.Way.OPENED, List.of(module.path("left.txt")));
        kept.keep(first);
        module.write("data.txt", "new");
        recall();
        Scope rest = tasks.get(0).sparing.rest(all()).orElseThrow();

        assertThat(passedAll(rest, 0, 0, module.path("other.txt")).sparing.holdsBeside(rest))
                .isTrue();
        assertThat(passedAll(rest, 0, 0, module.path("left.txt")).sparing.holdsBeside(rest))
                .isFalse();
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

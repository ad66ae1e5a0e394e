package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.shim.bridge.Messages.Next;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pitest.coverage.TestInfo;

/** Puts the mutants of one batch before their tests, one after another, until Rust has heard enough. */
final class MutantRunner {
    private final MinionSlot slot;
    private final TestReliability reliability;
    private final Judge judge;
    private final KillCheck check;

    /** When each test last killed a mutant of this batch. It is likely to kill the neighbours too. */
    private final Map<TestInfo, Integer> lastKills = new HashMap<>();

    MutantRunner(MinionSlot slot, TestReliability reliability, Judge judge, KillCheck check) {
        this.slot = slot;
        this.reliability = reliability;
        this.judge = judge;
        this.check = check;
    }

    /** Gives {@code task} its finding, unless it needs none or has to wait for the next phase. */
    void run(Task task) throws IOException {
        if (!task.isPending()) {
            return;
        }
        List<TestInfo> tests = new ArrayList<>(task.mutant.getTestsInOrder());
        tests.sort(Comparator.comparing(test -> -lastKills.getOrDefault(test, 0)));
        Finding finding = new Finding();
        finding.observed.crowded = reliability.crowded;
        judge.rule(finding);
        Map<TestInfo, Optional<Result>> classResults = new HashMap<>();
        TestQueue queue = new TestQueue(task, tests, slot, reliability);
        for (TestInfo test = queue.next(); test != null; test = queue.next()) {
            Optional<Result> result = check.run(task, test);
            if (result.isEmpty() && reliability.phase == Phase.TOGETHER) {
                return;
            }
            result = result.isPresent() ? result : runWithItsClass(task, test, classResults);
            if (result.filter(it -> it.kind == Kind.PASSED).isEmpty()) {
                judge.add(finding, test, result);
            }
            if (finding.ruling.next == Next.ALONE) {
                reliability.suspect(test);
                return;
            }
            if (finding.ruling.detected) {
                lastKills.put(test, task.number);
            }
            if (finding.ruling.next == Next.STOP) {
                break;
            }
        }
        finding.testsRun = queue.taken();
        task.finding = finding;
    }

    /** A test that needs others to run first, as with {@code @Order}, can still speak through a run of its whole class. */
    private Optional<Result> runWithItsClass(Task task, TestInfo test, Map<TestInfo, Optional<Result>> known)
            throws IOException {
        String testClass = MinionSlot.classOf(test);
        if (!Trial.canShareARun(testClass, test.getName())) {
            return Optional.empty();
        }
        TestInfo whole = new TestInfo(testClass, Trial.wholeClass(testClass), 0, Optional.empty(), 0);
        if (!known.containsKey(whole)) {
            known.put(whole, check.run(task, whole));
        }
        return known.get(whole);
    }
}

package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.EXIT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.HANG;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.LOOP;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PORT_TAKEN;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.THROW;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.VANISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Request;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

/** The tuned runner's decisions, with the real rules and scripted minions. Mutants are numbered from 1. */
class ScheduleTest {
    static final class Sum {
        private Sum() {}

        static int of(int number) {
            return number + number + number + number + number + number + number;
        }
    }

    private static final int SLOW = 500;
    private static final ClassByteArraySource classpath = ClassloaderByteArraySource.fromContext();
    private static final MutationEngine engine =
            new GregorEngineFactory().createEngine(EngineArguments.arguments().withMutators(List.of("MATH")));

    @TempDir
    static Path folder;

    private final ScriptedMinions minions = new ScriptedMinions();
    private final List<Task> tasks = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<MutationDetails, Observed> published = new HashMap<>();
    private final List<Integer> requestsAtBlocks = new ArrayList<>();
    private String policy = "strict-v1";
    private int threads = 1;
    private Task.Quota quota;

    @BeforeAll
    static void writeClass() throws IOException {
        Path file = folder.resolve(Sum.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, classpath.getBytes(Sum.class.getName()).orElseThrow());
    }

    private TestInfo test(String method, Script script) {
        return minions.jupiter("ATest", method, 1, script);
    }

    private static Script under(Map<Integer, Outcome> outcomes) {
        return (mutant, statics) -> outcomes.getOrDefault(mutant, PASS);
    }

    /** Mutant 1 fails the test, and breaks it for the rest of the JVM's life. */
    private static Script spoiledByFirst(Outcome afterwards, Script otherwise) {
        return (mutant, statics) -> {
            if (mutant == 1) {
                statics.add("spoiled");
                return ASSERT;
            }
            Outcome own = otherwise.run(mutant, statics);
            return own == PASS && statics.contains("spoiled") ? afterwards : own;
        };
    }

    private TestInfo[] passing(int count, int millis) {
        return IntStream.range(0, count)
                .mapToObj(i -> minions.jupiter("ATest", "test" + i, millis, under(Map.of())))
                .toArray(TestInfo[]::new);
    }

    /** Runs mutants that all these tests cover, and returns what became of each. */
    private List<String> run(int mutants, TestInfo... tests) {
        List<MutationDetails> found = engine.createMutator(classpath).findMutations(ClassName.fromClass(Sum.class));
        for (MutationDetails mutant : found.subList(0, mutants)) {
            mutant.addTestsInOrder(List.of(tests));
            tasks.add(new Task(tasks.size() + 1, mutant, quota));
        }
        Job job = new Job();
        job.code.add(new Job.Code());
        job.code.get(0).classes.add(folder.toString());
        Messages.Open open = new Messages.Open();
        open.root = folder.toString();
        open.settings = Map.of("policy", policy);
        ReportOptions pit = new ReportOptions();
        pit.setTimeoutConstant(3000);
        pit.setTimeoutFactor(2);
        List<MinionSlot> slots = Stream.generate(() -> new MinionSlot(minions, new Limits(pit, 10_000)))
                .limit(threads)
                .collect(Collectors.toList());
        AtomicInteger progress = new AtomicInteger();
        try (NativeRun run = Engine.load(null, folder).open(open)) {
            Codebase codebase = new Codebase(job);
            Results results = new Results(this::receive, progress::addAndGet, true);
            new Schedule(
                            new Judge(run, codebase),
                            codebase,
                            () -> new MutantSwitch(engine, classpath),
                            results,
                            warnings::add)
                    .run(tasks, slots);
        }
        List<String> fates = tasks.stream().map(this::fate).collect(Collectors.toList());
        assertThat(minions.started).as("every minion is ended").allMatch(jvm -> jvm.ended);
        assertThat(progress).hasValue((int)
                fates.stream().filter(it -> !it.equals("for PIT")).count());
        return fates;
    }

    private synchronized void receive(Block block) {
        block.withdrawn.forEach(mutant -> assertThat(published.remove(mutant)).isNotNull());
        for (Observed observed : block.results) {
            assertThat(published.put(observed.result.getDetails(), observed))
                    .as("a second result")
                    .isNull();
        }
        requestsAtBlocks.add(minions.requests.size());
    }

    private String fate(Task task) {
        String without = task.isNeedless() ? "needless" : task.leftToPit ? "for PIT" : "lost";
        return Optional.ofNullable(published.get(task.mutant))
                .map(it -> it.result.getStatus().name())
                .orElse(without);
    }

    private MutationResult result(int mutant) {
        return published.get(tasks.get(mutant - 1).mutant).result;
    }

    private Evidence evidence(Task task) {
        return published.get(task.mutant).evidence;
    }

    private List<Integer> sizesUnder(int mutant) {
        return minions.requests.stream()
                .filter(it -> it.trial.mutant == mutant)
                .map(it -> it.trial.tests.size())
                .collect(Collectors.toList());
    }

    @Test
    void eachWayToEndGivesPitsStatus() {
        TestInfo test = test("a", under(Map.of(1, ASSERT, 2, LOOP, 3, HANG, 4, EXIT, 5, VANISH)));

        assertThat(run(6, test))
                .containsExactly("KILLED", "TIMED_OUT", "TIMED_OUT", "RUN_ERROR", "SURVIVED", "SURVIVED");
        assertThat(result(1).getKillingTests()).containsExactly(test.getName());
        assertThat(result(2).getKillingTests()).isEmpty();
        assertThat(result(6).getCoveringTests()).containsExactly(test.getName());
        assertThat(evidence(tasks.get(0)).failures.get(0).get(0).types).contains("java.lang.AssertionError");
        assertThat(evidence(tasks.get(3)).failedUnmutated).isFalse();
    }

    @Test
    void aKillFollowsAPassOnUnmutatedCodeAndASurvivorNeedsNone() {
        assertThat(run(5, test("a", under(Map.of(1, ASSERT, 2, ASSERT, 5, ASSERT)))))
                .containsExactly("KILLED", "KILLED", "SURVIVED", "SURVIVED", "KILLED");
        assertThat(minions.mutantsRun()).containsExactly(0, 1, 0, 2, 0, 3, 4, 5, 0, 5);
        assertThat(minions.started)
                .singleElement()
                .satisfies(jvm -> assertThat(jvm.classes).containsExactly(Sum.class.getName()));
    }

    @Test
    void theLatestKillerIsTriedFirst() {
        run(2, test("a", under(Map.of())), test("b", under(Map.of(1, ASSERT, 2, ASSERT))));

        assertThat(result(1).getNumberOfTestsRun()).isEqualTo(2);
        assertThat(result(2).getNumberOfTestsRun()).isEqualTo(1);
    }

    @Test
    void onlyAnAttemptThatCountsGetsTheWholeTime() {
        run(2, minions.jupiter("ATest", "a", 50, under(Map.of(2, LOOP))));

        assertThat(minions.mutantsRun()).containsExactly(0, 1, 2, 0, 2);
        assertThat(minions.requests).extracting(it -> it.millis).containsExactly(53_000L, 3100L, 1100L, 3100L, 3100L);
        assertThat(minions.requests)
                .extracting(it -> it.trial.graceNanos / 1_000_000)
                .containsExactly(0L, 700L, 0L, 0L, 700L);
        assertThat(minions.requests.get(1).trial.stepLimit).isEqualTo(ScriptedMinions.STEPS * 1000 + 100_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, SLOW})
    void whatAMutantLeavesBehindKillsNoOther(int millis) {
        assertThat(run(4, minions.jupiter("ATest", "a", millis, spoiledByFirst(THROW, under(Map.of(3, ASSERT))))))
                .containsExactly("KILLED", "SURVIVED", "KILLED", "SURVIVED");
        assertThat(minions.started).hasSize(2);
    }

    @Test
    void aLockThatAMutantKeepsCostsOneOrdinaryTimeout() {
        assertThat(run(2, test("a", spoiledByFirst(HANG, under(Map.of()))))).containsExactly("KILLED", "SURVIVED");
        Request blocked = minions.requests.get(2);
        assertThat(blocked.trial.mutant).isZero();
        assertThat(blocked.millis).isEqualTo(3002);
    }

    @Test
    void onlyANewMinionWaitsLongForATestsFirstRun() {
        TestInfo locks = minions.jupiter("ATest", "a", 1000, (mutant, statics) -> {
            statics.add("mutant " + mutant);
            return PASS;
        });
        TestInfo waits = minions.junit4("BTest", "b", (mutant, statics) -> statics.size() > 1 ? HANG : PASS);

        assertThat(run(1, locks, waits)).containsExactly("SURVIVED");
        assertThat(minions.requests).extracting(it -> it.millis).startsWith(53_000L, 5000L, 26_000L, 53_000L);
    }

    @Test
    void aSlowTestIsCheckedOnceForTheBatch() {
        assertThat(run(3, minions.jupiter("ATest", "a", SLOW, (mutant, statics) -> mutant == 0 ? PASS : ASSERT)))
                .containsOnly("KILLED");
        assertThat(minions.mutantsRun()).containsExactly(0, 1, 2, 3, 0);
    }

    @Test
    void aNewMinionDoesNotVouchForTheKillsOfTheOneBefore() {
        assertThat(run(4, minions.jupiter("ATest", "a", SLOW, spoiledByFirst(THROW, under(Map.of(3, HANG))))))
                .containsExactly("KILLED", "SURVIVED", "TIMED_OUT", "SURVIVED");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTestThatPassesOnlyOnceInAJvmKillsOnlyWhatItChecks(int threads) {
        this.threads = threads;

        assertThat(run(3, test("a", (mutant, statics) -> statics.add("ran") && mutant != 2 ? PASS : ASSERT)))
                .containsExactly("SURVIVED", "KILLED", "SURVIVED");
    }

    @Test
    void aTestThatPassesOnlyOnceSharesItsJvmWithNoOtherRun() {
        TestInfo once = minions.junit4("BTest", "b", (mutant, statics) -> statics.add("ran") ? PASS : ASSERT);
        TestInfo other = minions.junit4("CTest", "c", (mutant, statics) -> statics.contains("ran") ? THROW : PASS);

        assertThat(run(3, other, once)).containsOnly("SURVIVED");
        assertThat(minions.started.subList(minions.started.size() - 4, minions.started.size()))
                .extracting(jvm -> jvm.mutants)
                .containsExactly(List.of(0, 2), List.of(2), List.of(0, 3), List.of(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aTestThatFailsUnmutatedInACrowdTakesBackTheKillsOfItsClass(int failures) {
        threads = 2;
        AtomicInteger runs = new AtomicInteger();
        AtomicBoolean once = new AtomicBoolean(true);
        TestInfo unlucky = test("a", (mutant, statics) -> mutant == 1 && once.getAndSet(false) ? THROW : PASS);
        TestInfo crowded = test("b", (mutant, statics) -> runs.incrementAndGet() <= failures ? THROW : PASS);

        assertThat(run(2, unlucky, crowded)).containsOnly("SURVIVED");
    }

    @Test
    void aTestThatNeedsItsClassToHaveRunGetsThat() {
        minions.wholeClass("ATest", (mutant, statics) -> statics.add("prepared") ? PASS : THROW);
        Script needy = (mutant, statics) -> statics.contains("prepared") && mutant != 1 ? PASS : ASSERT;

        assertThat(run(2, test("a", needy))).containsExactly("KILLED", "SURVIVED");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTestThatFailsAloneSpeaksThroughItsClassEvenIfThatRunsOnlyOnce() {
        minions.wholeClass("ATest", (mutant, statics) -> statics.add("ran") && mutant != 1 ? PASS : ASSERT);

        assertThat(run(2, test("a", (mutant, statics) -> THROW))).containsExactly("KILLED", "SURVIVED");
        assertThat(warnings).singleElement().asString().contains("ATest", "alone");
    }

    @Test
    void aTestThatAlwaysFailsLeavesOpenWhatNoOtherDetects() {
        TestInfo red = minions.junit4("BTest", "red", (mutant, statics) -> ASSERT);

        assertThat(run(2, red, test("a", under(Map.of(1, ASSERT))))).containsExactly("KILLED", "RUN_ERROR");
        assertThat(tasks).extracting(it -> evidence(it).failedUnmutated).containsExactly(false, true);
    }

    @Test
    void aTakenPortSendsTheClassToRunAloneAndTakesBackItsKills() {
        threads = 2;
        AtomicBoolean alone = new AtomicBoolean();
        Script crowded = (mutant, statics) -> {
            if (alone.get() || mutant == 0) {
                return PASS;
            }
            alone.set(mutant == 2);
            return mutant == 2 ? PORT_TAKEN : THROW;
        };

        assertThat(run(3, test("a", crowded))).containsOnly("SURVIVED");
        assertThat(tasks).noneMatch(it -> evidence(it).crowded);
    }

    @Test
    void aFailureThatDoesNotComeAgainTakesBackTheKillsOfItsClassAlone() {
        threads = 2;
        List<Integer> seen = new ArrayList<>();
        TestInfo flaky = test("a", (mutant, statics) -> {
            boolean first = !seen.contains(mutant);
            seen.add(mutant);
            return first && (mutant == 1 || mutant == 3) ? THROW : PASS;
        });

        assertThat(run(4, flaky, minions.junit4("BTest", "b", under(Map.of(2, ASSERT)))))
                .containsExactly("SURVIVED", "KILLED", "SURVIVED", "SURVIVED");
        assertThat(evidence(tasks.get(1)).crowded).isTrue();
    }

    @Test
    void aBatchIsPublishedBeforeWhatWasPutOffRuns() {
        TestInfo red = minions.junit4("BTest", "red", (mutant, statics) -> ASSERT);

        run(2, test("a", under(Map.of(1, ASSERT))), red);

        assertThat(requestsAtBlocks.get(0)).isLessThan(minions.requests.size());
        assertThat(published).hasSize(2);
    }

    @Test
    void aMetQuotaSparesTheRest() {
        quota = new Task.Quota(2);

        assertThat(run(4, test("a", under(Map.of(1, ASSERT, 3, LOOP, 4, ASSERT)))))
                .containsExactly("KILLED", "SURVIVED", "TIMED_OUT", "needless");
    }

    @Test
    void aKillThatIsTakenBackReopensTheQuota() {
        quota = new Task.Quota(2);

        assertThat(run(5, minions.jupiter("ATest", "a", SLOW, spoiledByFirst(THROW, under(Map.of(4, ASSERT))))))
                .containsExactly("KILLED", "SURVIVED", "SURVIVED", "KILLED", "needless");
    }

    @Test
    void underEarnedAnExceptionEndsNothingAndMeetsNoQuota() {
        policy = "earned-v1";
        quota = new Task.Quota(1);
        TestInfo checks = test("b", under(Map.of(2, ASSERT)));

        assertThat(run(3, test("a", under(Map.of(1, THROW, 2, THROW))), checks))
                .containsExactly("KILLED", "KILLED", "needless");
        assertThat(result(2).getKillingTest()).contains(checks.getName());
        assertThat(tasks)
                .extracting(it -> it.finding != null && it.finding.ruling.detected)
                .containsExactly(false, true, false);
    }

    @Test
    void aTestInWhichTheJvmEndsHidesNoAssertionAndIsHiddenByNoException() {
        policy = "earned-v1";

        assertThat(run(2, test("a", under(Map.of(1, EXIT, 2, EXIT))), test("b", under(Map.of(1, THROW, 2, ASSERT)))))
                .containsExactly("RUN_ERROR", "KILLED");
    }

    @Test
    void aMutantThatEndsEveryJvmIsGivenUpAfterThreeTests() {
        TestInfo[] tests = IntStream.range(0, 9)
                .mapToObj(i -> minions.junit4("BTest", "test" + i, under(Map.of(1, EXIT))))
                .toArray(TestInfo[]::new);

        assertThat(run(1, tests)).containsExactly("RUN_ERROR");
        assertThat(minions.started).hasSize(3);
    }

    @Test
    void aClassThatTheJvmRefusesGoesToPit() {
        minions.refusesClasses = true;

        assertThat(run(2, passing(1, 1))).containsOnly("for PIT");
    }

    @Test
    void aTestThatCannotBeFoundSendsAllButTheCheckedKillsToPit() {
        TestInfo slow = minions.jupiter("ATest", "a", SLOW, under(Map.of(1, ASSERT, 2, ASSERT)));

        assertThat(run(3, slow, minions.junit4("BTest", "b", (mutant, statics) -> VANISH)))
                .containsExactly("KILLED", "for PIT", "for PIT");
    }

    @Test
    void quickTestsAreScreenedInGrowingGroups() {
        assertThat(run(1, passing(50, 1))).containsExactly("SURVIVED");
        assertThat(sizesUnder(1)).containsExactly(1, 8, 32, 9);
        assertThat(result(1).getNumberOfTestsRun()).isEqualTo(50);
    }

    @Test
    void aGroupStaysQuickAndPassesOnUnmutatedCodeOnce() {
        run(2, passing(6, 100));

        assertThat(sizesUnder(2)).containsExactly(1, 2, 2, 1);
        assertThat(sizesUnder(0)).containsExactly(1, 2, 2, 1);
    }

    @Test
    void aGroupHoldsJupiterTestsOfOneClass() {
        TestInfo[] own = passing(3, 1);
        Script passes = under(Map.of());

        run(
                1,
                own[0],
                own[1],
                minions.jupiter("CTest", "c", 1, passes),
                minions.junit4("BTest", "a", passes),
                minions.junit4("BTest", "b", passes),
                own[2]);

        assertThat(sizesUnder(1)).containsExactly(1, 2, 1, 1, 1);
    }

    @Test
    void theTestThatFailsAGroupIsTriedFirstAndAlone() {
        TestInfo[] tests = passing(6, 1);
        tests[4] = test("killer", under(Map.of(1, ASSERT)));

        assertThat(run(1, tests)).containsExactly("KILLED");
        assertThat(sizesUnder(1)).containsExactly(1, 5, 1);
        assertThat(result(1).getKillingTests()).containsExactly(tests[4].getName());
    }

    @Test
    void aGroupThatHangsIsTriedTestByTest() {
        TestInfo[] tests = passing(4, 1);
        tests[3] = test("waits", under(Map.of(1, HANG)));

        assertThat(run(1, tests)).containsExactly("TIMED_OUT");
        assertThat(sizesUnder(1)).containsExactly(1, 3, 1, 1, 1);
    }
}

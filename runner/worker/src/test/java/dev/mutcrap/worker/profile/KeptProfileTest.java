package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.worker.reuse.Code;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Of the test classes A and B, B reads a file. */
class KeptProfileTest extends ProfileTestBase {
    private Stretch outside;
    private Stretch one;
    private Stretch two;
    private Fork planned;

    @BeforeEach
    void describe() throws IOException {
        outside = stretch("");
        one = stretch("A.one", Hits.STATIC_CHANGES, block(0), block(1));
        two = stretch("B.two", block(0), block(2));
        two.touches.others.put(Touches.Way.OPENED, List.of(module.write("data.txt", "old")));
    }

    /** Stores the profile, and begins the next run. */
    private KeptProfile next(boolean fileChanges, Stretch... more) throws IOException {
        Fork first = fork(
                Stream.concat(Stream.of(outside, one, two), Stream.of(more)).toArray(Stretch[]::new));
        first.millis = 700;
        KeptProfile kept = keptProfile(openCache(), first);
        assertThat(kept.rest(first, 2)).as("without a cache").isEmpty();
        first.traces.values().forEach(trace -> trace.compareWith(trace, trace, probes));
        first.traces.get(one.test).onlyAtFirst = new int[] {block(1)};
        kept.store(List.of(first));
        if (fileChanges) {
            module.write("data.txt", "new");
        }
        planned = first.again(first.classes);
        return keptProfile(openCache(), planned);
    }

    @Test
    void anUnchangedProfileComesBackWhole() throws IOException {
        int value = probes.ofValue(mutants("MATH").get(0)).getAsInt();
        int elsewhere = probes.ofValue(mutants("MATH").get(1)).getAsInt();
        one.samples = new long[] {value, 3, 2, value, 4, 2, elsewhere, 1, 1};
        one.hits = new int[] {1, 2, 3};
        one.writtenFiles = List.of(module.path("target/out.txt"));
        one.ran.addAll(List.of("A", "one()"));
        KeptProfile kept = next(false);

        Fork rest = kept.rest(planned, 2).get(0);

        assertThat(rest.classes).isEmpty();
        assertThat(kept.fill(planned, List.of(rest))).isTrue();
        assertThat(planned.millis).isEqualTo(700);
        assertThat(planned.traces.keySet()).containsExactly(outside.test, one.test, two.test);
        TestTrace trace = planned.traces.get(one.test);
        assertThat(trace.probes).containsExactly(one.probes);
        assertThat(trace.hits(block(1))).isEqualTo(3);
        assertThat(trace.onlyAtFirst).containsExactly(block(1));
        assertThat(trace.samples).containsExactly(value, 3, 2, value, 4, 2);
        assertThat(trace.writtenFiles).containsExactlyElementsOf(one.writtenFiles);
        assertThat(trace.ran).isEqualTo(one.ran);
    }

    @Test
    void onlyAStaleClassRunsAgain() throws IOException {
        KeptProfile kept = next(true);
        Stretch slower = stretch("B.two", block(2), block(3));
        slower.nanos = 31_000_000;

        assertThat(kept.rest(planned, 2).get(0).classes).containsExactly("B");
        assertThat(kept.fill(planned, List.of(fork(outside, slower)))).isTrue();
        assertThat(planned.traces.get(one.test).probes).containsExactly(one.probes);
        assertThat(planned.traces.get(two.test).probes).containsExactly(slower.probes);
        assertThat(planned.millis).isEqualTo(730);
    }

    /** B.two has used these parts too. */
    private void use(int... parts) {
        two.touches.parts = parts;
        two.touches.counts = IntStream.of(parts).map(part -> 1).toArray();
    }

    @Test
    void aTestThatReflectsOnAnotherClassIsStaleOnceThatHasOtherTests() throws IOException {
        module.write("target/classes/C.class", testClass("C", "first"));
        use(openCache().code.ofTestClass("C").get(0));
        next(false);
        module.write("target/classes/C.class", testClass("C", "second"));

        assertThat(keptProfile(openCache(), planned).rest(planned, 2).get(0).classes)
                .containsExactly("B");
    }

    @Test
    void soIsAClassWhoseOwnTestsHaveChangedThoughTheLauncherHasLookedAtAll() throws IOException {
        module.write("target/classes/A.class", testClass("A", "first"));
        module.suite.classes.addAll(List.of("A", "B"));
        outside.touches.others.put(Touches.Way.REFLECTED, List.of("A"));
        next(false);
        module.write("target/classes/A.class", testClass("A", "second"));

        assertThat(keptProfile(openCache(), planned).rest(planned, 2).get(0).classes)
                .containsExactly("A");
    }

    @Test
    void allAreStaleWithAClassThatTookNoMarks() throws IOException {
        module.write("target/classes/Damaged.class", "old");
        next(false);
        module.write("target/classes/Damaged.class", "new");

        assertThat(keptProfile(openCache(), planned).rest(planned, 2)).isEmpty();
    }

    private static byte[] testClass(String name, String test) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, 0, name, null, "java/lang/Object", null);
        writer.visitMethod(Opcodes.ACC_NATIVE, test, "()V", null, null)
                .visitAnnotation("Lorg/junit/Test;", true)
                .visitEnd();
        return writer.toByteArray();
    }

    @Test
    void allRunIfThatTakesMostOfTheTime() throws IOException {
        two.nanos *= 4;

        assertThat(next(true).rest(planned, 2)).isEmpty();
    }

    @Test
    void slowClassesThatKeepToThemselvesRunApartThoughTheyTakeMostOfTheTime() throws IOException {
        Stretch three = stretch("C.three", block(3));
        three.touches = two.touches;
        two.nanos = 3_000_000_000L;
        three.nanos = two.nanos;
        KeptProfile kept = next(true, three);

        assertThat(kept.rest(planned, 1)).isEmpty();
        assertThat(kept.rest(planned, 2)).extracting(it -> it.classes).containsExactly(List.of("B"), List.of("C"));

        Stretch failing = stretch("");
        failing.failures.add(new TestFailure(failing.test, "launcher", Failure.of(new AssertionError()), ""));
        Stretch writing = stretch("C.three", block(3));
        writing.touches.others.put(Touches.Way.WRITTEN, List.of(module.path("data.txt")));
        assertThat(List.of(fork(failing, three), fork(stretch("", block(3)), three), fork(outside, writing)))
                .noneMatch(part -> kept.fill(planned, List.of(fork(outside, two), part)));
        assertThat(kept.fill(planned, List.of(fork(outside, two), fork(outside, three))))
                .isTrue();
        assertThat(planned.traces.keySet()).containsExactly(outside.test, one.test, two.test, three.test);
    }

    @Test
    void allRunWithTestNg() throws IOException {
        module.suite.rules.launcher = TestRules.Launcher.TESTNG;

        assertThat(next(true).rest(planned, 2)).isEmpty();
    }

    @Test
    void aRestDoesNotServeIfItFailsCoversOtherwiseOrRunsTestsOutsideItsClasses() throws IOException {
        KeptProfile kept = next(true);
        Stretch failing = stretch("B.two", block(2));
        failing.failures.add(new TestFailure(failing.test, "two", Failure.of(new AssertionError()), ""));
        Stretch unplaced = stretch("");
        unplaced.ran.addAll(List.of("C", "three"));

        assertThat(List.of(
                        fork(outside, failing),
                        fork(outside, stretch("B.two", block(0))),
                        fork(stretch("", block(3)), two),
                        fork(unplaced, two)))
                .noneMatch(rest -> kept.fill(planned, List.of(rest)));
        assertThat(planned.traces).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 0, true", "true, 0, false", "true, 7, true"})
    void everyClassIsStaleWithOneThatLeavesADefaultOfTheJdkChanged(boolean watched, int change, boolean allStale)
            throws IOException {
        Code code = openCache().code;
        use(watched ? code.watchedDefaults : code.jdkDefaults);
        two.touches.defaults = change;

        assertThat(next(true).rest(planned, 2).isEmpty()).isEqualTo(allStale);
    }

    /** The part for the static initialiser of a test helper, which is written now. */
    private int initialiser() throws IOException {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, 0, "Helper", null, "java/lang/Object", null);
        writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null).visitInsn(Opcodes.RETURN);
        module.write("target/classes/Helper.class", writer.toByteArray());
        return openCache().code.method("Helper", "<clinit>", "()V").orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void allRunIfAnInitialiserThatChangesTheJdksDefaultsRunsForTheFirstTime(boolean ranBefore) throws IOException {
        int[] initialiser = {initialiser(), openCache().code.watchedDefaults};
        use(initialiser[0]);
        if (ranBefore) {
            two.touches.initialisers.add(initialiser);
        }
        KeptProfile kept = next(true);
        two.touches.initialisers.add(initialiser);

        assertThat(kept.fill(planned, List.of(fork(outside, two)))).isEqualTo(ranBefore);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClassRunsWithAStaleOneForWhichItMakesAFixtureOfTheModules(boolean ofModule) throws IOException {
        int helper = initialiser();
        int fee = openCache().code.method(probes.methodOf(block(0))).orElseThrow();
        one.touches.initialisers.add(ofModule ? new int[] {helper, fee} : new int[] {helper});
        use(helper);
        one.touches.parts = two.touches.parts;
        one.touches.counts = two.touches.counts;
        Stretch slow = stretch("C.three");
        slow.nanos *= 9;

        assertThat(next(true, slow).rest(planned, 2).get(0).classes)
                .isEqualTo(ofModule ? List.of("A", "B") : List.of("B"));
    }
}

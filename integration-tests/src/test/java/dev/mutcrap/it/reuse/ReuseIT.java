package dev.mutcrap.it.reuse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Running;
import dev.mutcrap.it.support.Sweep;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run with the cache gives the numbers of one without. {@code -Dit.seed} and {@code -Dit.rounds} vary the edits. */
class ReuseIT {
    private static final long SEED = Long.getLong("it.seed", 1);
    private static final int ROUNDS = Integer.getInteger("it.rounds", Checkout.SWEEPS ? 12 : 2);
    private static final int MOST_EDITS = 20;

    /** Unedited, and built once with an empty cache. */
    private static Clone origin;

    private static Build first;
    private static Numbers unedited;

    @BeforeAll
    static void fillTheCache() {
        origin = new Clone("origin");
        first = origin.cached();
        unedited = new Numbers(first.succeeded());
    }

    private static Clone warmClone() throws IOException {
        return new Clone("a clone").withCacheOf(origin);
    }

    private static int count(Build build, String module, String field) {
        Map<String, Integer> counts = build.executions().total(module::equals);
        assertThat(counts)
                .as("execution.json of %s:%n%s", module, build.output())
                .containsKey(field);
        return counts.get(field);
    }

    private static void assertNumbers(Build build, Numbers expected) {
        assertThat(new Numbers(build.succeeded()).differencesFrom(expected)).isEmpty();
    }

    private static void assertReusedAll(Build build) {
        for (String module : Clone.MODULES) {
            int results = count(first, module, "tuned");
            assertThat(build.output()).contains("Reused " + results + " of " + results + " results");
            assertThat(build.executions().total(module::equals))
                    .as(module)
                    .containsAllEntriesOf(Map.of("reused", results, "tuned", 0, "profiled", 0));
        }
    }

    @Test
    void theFirstRunReusesNothingAndStoresNoAbsolutePath() throws IOException {
        assertThat(origin.testJvms()).isPositive();
        for (String module : Clone.MODULES) {
            assertThat(count(first, module, "reused")).isZero();
            assertThat(count(first, module, "profiled")).isPositive();
        }
        StringBuilder stored = new StringBuilder();
        for (Path file : Clone.filesIn(origin.cache)) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                stored.append(new String(in.readAllBytes(), ISO_8859_1));
            }
        }
        assertThat(stored.indexOf("Bystander")).isNotNegative();
        assertThat(List.of(Checkout.ROOT, Checkout.REPOSITORY, Path.of(System.getProperty("java.home"))))
                .noneMatch(path -> stored.indexOf(path.toString()) >= 0);
    }

    @Test
    void anotherCloneStartsNoTestJvmThoughItsLayoutChanges() throws IOException {
        Clone clone = new Clone("a clone");
        Clone.copy(origin.cache, clone.project.path("restored"));

        Build same = clone.cached("-Dmutcrap.cache=restored");
        assertNumbers(same, unedited);
        assertReusedAll(same);
        assertThat(clone.testJvms()).isZero();

        clone.checkOut(List.of(Edit.layout()));
        Build moved = clone.cached("-Dmutcrap.cache=restored");
        assertThat(moved.succeeded().scores()).isEqualTo(first.report().scores());
        assertThat(moved.report().method("app:app.Callee#step").get("line").asInt())
                .isGreaterThan(
                        first.report().method("app:app.Callee#step").get("line").asInt());
        assertReusedAll(moved);
        assertThat(clone.testJvms()).isZero();
        assertThat(clone.cache).doesNotExist();
    }

    /**
     * The first round makes all edits that cannot hide others. Each later one makes or takes back some at random, and the
     * second also makes the rest. Those make all tests stale, so only every fourth round has any.
     */
    @Test
    void afterRandomEditsTheNumbersAreThoseOfAColdRun() throws IOException {
        Random random = new Random(SEED);
        List<Edit> shuffled = new ArrayList<>(Edit.ALL);
        Clone clone = warmClone();
        List<Edit> made = new ArrayList<>();
        Numbers before = unedited;
        SoftAssertions softly = new SoftAssertions();
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(shuffled, random);
            List<Edit> chosen = shuffled.subList(0, 1 + random.nextInt(MOST_EDITS));
            boolean wide = round % 4 == 1;
            List<Edit> toggled = new ArrayList<>();
            for (Edit edit : Edit.ALL) {
                if (edit.isShared()
                        ? wide && (round == 1 || chosen.contains(edit))
                        : round == 0 || chosen.contains(edit)) {
                    toggled.add(edit);
                }
            }
            for (Edit edit : toggled) {
                if (!made.remove(edit)) {
                    made.add(edit);
                }
            }
            List<Edit> edits = new ArrayList<>(made);
            if (round == 1 || (round > 1 && random.nextBoolean())) {
                edits.add(Edit.layout());
            }
            clone.checkOut(edits);

            Build cached = clone.cached();
            Build cold = clone.cold();

            String where = "seed " + SEED + ", round " + round + ", after " + toggled;
            Numbers truth = new Numbers(cold.succeeded());
            softly.assertThat(before.flippedIn(truth))
                    .as("the traps that flip, %s", where)
                    .containsExactlyInAnyOrderElementsOf(traps(toggled));
            softly.assertThat(new Numbers(cached.succeeded()).differencesFrom(truth))
                    .as(where)
                    .isEmpty();
            softly.assertThat(cached.report().verdict()).isEqualTo(cold.report().verdict());
            for (String module : wide ? List.<String>of() : Clone.MODULES) {
                softly.assertThat(cached.executions().total(module::equals).get("reused"))
                        .as("reused in %s, %s", module, where)
                        .isPositive();
            }
            before = truth;
        }
        softly.assertAll();
    }

    private static List<String> traps(List<Edit> edits) {
        return edits.stream().map(edit -> edit.trap).collect(Collectors.toList());
    }

    /**
     * Among many edits, one that makes much stale can hide one that goes unnoticed. The traps are independent, so two
     * cold runs give the numbers of every step.
     */
    @Sweep
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachEditIsNoticedAlone(boolean takenBack) throws IOException {
        Clone edited = new Clone("edited");
        edited.checkOut(Edit.ALL);
        Numbers allEdited = new Numbers(edited.cached().succeeded());
        Clone clone = takenBack ? edited : warmClone();
        List<Edit> made = new ArrayList<>(takenBack ? Edit.ALL : List.of());
        SoftAssertions softly = new SoftAssertions();
        for (Edit edit : Edit.ALL) {
            if (!made.remove(edit)) {
                made.add(edit);
            }
            clone.checkOut(made);

            Build build = clone.cached();

            softly.assertThat(new Numbers(build.succeeded()).differencesFrom(unedited.with(allEdited, made)))
                    .as("after %s", edit)
                    .isEmpty();
            softly.assertThat(build.executions().total().get("reused"))
                    .as("reused after %s", edit)
                    .isPositive();
        }
        softly.assertAll();
    }

    @Test
    void aSurvivorOfAllTestsFacesOnlyTheClassesThatAnEditMayChange() throws IOException {
        Clone clone = warmClone();
        clone.checkOut(List.of(Edit.replace("idle", "core/src/test/java/core/SlackTest.java", ">= 0", ">= -1")));

        assertNumbers(clone.cached(), unedited);
        assertThat(clone.project.read("core/target/mutcrap-work/pit.log"))
                .containsPattern("PASSED .* all but \\d+ classes .* of core.MadeOnce")
                .doesNotContainPattern("all tests .* of core.MadeOnce");

        clone.checkOut(List.of(Edit.LESS_SLACK));
        assertThat(unedited.flippedIn(new Numbers(clone.cached().succeeded()))).containsExactly("MadeOnce");
    }

    @Test
    void anEditRunsLittleAndASuiteThatTurnsRedIsUndecided() throws IOException {
        Clone clone = warmClone();
        Edit addedTest = Edit.inTest("Lambda", "@Test", "@Test void added() {}\n@Test");
        clone.checkOut(List.of(
                Edit.inMain("Callee", "return 2;", "return 3;"),
                Edit.inMain(
                        "Lambda", "class Lambda {", "class Lambda { public void added() { Runnable idle = () -> {}; }"),
                addedTest));

        Build green = clone.cached();
        assertNumbers(green, unedited.with(new Numbers(green.succeeded()), List.of(addedTest)));
        assertThat(count(green, "core", "tuned")).isZero();
        assertThat(count(green, "app", "profiled")).isEqualTo(2);
        assertThat(count(green, "app", "tuned"))
                .isEqualTo(Stream.of("add", "step")
                        .mapToInt(name -> green.report()
                                .method("app:app.Callee#" + name)
                                .get("mutants")
                                .size())
                        .sum());

        clone.checkOut(List.of(Edit.inMain("Callee", "return 2;", "return -2;")));
        assertRed(clone.cached(), "CalleeTest");
    }

    @Sweep
    @Test
    void aRedTestThatCoversNoMutantIsNoticedInEveryRunUntilItIsMended() throws IOException {
        Clone clone = warmClone();
        clone.checkOut(List.of(Edit.replace("Lonely", "app/src/test/resources/lonely.txt", "2", "0")));

        assertRed(clone.cold(), "LonelyTest");
        assertRed(clone.cached(), "LonelyTest");
        assertRed(clone.cached(), "LonelyTest");

        clone.checkOut(List.of());
        Build mended = clone.cached();
        assertNumbers(mended, unedited);
        assertThat(count(mended, "app", "reused")).isPositive();
    }

    private static void assertRed(Build build, String test) {
        Report report = build.failed();
        assertThat(report.verdict()).isEqualTo("UNDECIDED");
        assertThat(Report.texts(report.at("/problems"), "/message"))
                .singleElement()
                .asString()
                .contains(test);
    }

    @Sweep
    @ParameterizedTest
    @ValueSource(strings = {"-DjvmArgs=-Dstep=0", "-Dstep=0"})
    void aChangedJvmSettingIsNoticed(String option) throws IOException {
        Clone clone = warmClone();

        Build cached = clone.cached(option);

        Numbers truth = new Numbers(clone.cold(option).succeeded());
        assertThat(unedited.flippedIn(truth)).containsExactly("Property");
        assertNumbers(cached, truth);
        if (option.startsWith("-DjvmArgs")) {
            assertThat(cached.output()).containsPattern("Reused 0 of \\d+ results.*JVM");
        }
    }

    @Sweep
    @Test
    void otherMutatorsGiveTheNumbersOfAColdRun() throws IOException {
        Clone clone = warmClone();

        Build cached = clone.cached("-Dmutators=STRONGER");

        Numbers truth = new Numbers(clone.cold("-Dmutators=STRONGER").succeeded());
        assertThat(truth.differencesFrom(unedited)).isNotEmpty();
        assertNumbers(cached, truth);
        assertThat(cached.output())
                .as("a reason wherever nothing is reused")
                .doesNotContainPattern("(?m)Reused 0 of \\d+ results\\W*$");
    }

    @Sweep
    @Test
    void theCachesOfShardsMakeAWholeOne() throws IOException {
        Clone whole = new Clone("whole");
        for (String part : List.of("1/2", "2/2")) {
            Clone shard = new Clone("shard");
            assertThat(shard.cached("-Dmutcrap.shard=" + part).succeeded().verdict())
                    .isEqualTo("PARTIAL");
            whole.withCacheOf(shard);
        }

        Build build = whole.cached();

        assertNumbers(build, unedited);
        assertReusedAll(build);
    }

    @Sweep
    @Test
    void aFastRunLeavesNothingThatMisleadsAFullOne() {
        Clone clone = new Clone("fast");
        assertThat(clone.cached("-Dmutcrap.fast", "-Dmutcrap.limit=3")
                        .succeeded()
                        .at("/totals/skipped")
                        .asInt())
                .isPositive();

        assertNumbers(clone.cached(), unedited);
    }

    @Sweep
    @Test
    void buildsOfDifferentCommitsShareACacheAtOnce(@TempDir Path shared) throws IOException {
        Clone plain = new Clone("plain");
        Clone edited = new Clone("edited");
        edited.checkOut(Edit.ALL);
        String option = "-Dmutcrap.cache=" + shared;
        Numbers allEdited = new Numbers(edited.cold().succeeded());

        // The second time, each finds the results of both.
        for (int time = 0; time < 2; time++) {
            CompletableFuture<Build> other =
                    CompletableFuture.supplyAsync(() -> edited.cached(option), task -> new Thread(task).start());
            Build build = plain.cached(option);
            assertNumbers(other.join(), allEdited);
            assertNumbers(build, unedited);
        }
        assertThat(Clone.filesIn(shared)).isNotEmpty();
    }

    enum Damage {
        TRUNCATED,
        EMPTIED,
        GARBAGE,
        ONE_BIT;

        void inflictOn(Path cache) throws IOException {
            for (Path file : Clone.filesIn(cache)) {
                byte[] bytes = Files.readAllBytes(file);
                if (this == GARBAGE) {
                    new Random(SEED).nextBytes(bytes);
                } else if (this == ONE_BIT) {
                    bytes[bytes.length / 2] ^= 1;
                } else {
                    bytes = Arrays.copyOf(bytes, this == EMPTIED ? 0 : bytes.length / 2);
                }
                Files.write(file, bytes);
            }
        }
    }

    @Sweep
    @ParameterizedTest
    @EnumSource
    void aDamagedCacheCostsOneRun(Damage damage) throws IOException {
        Clone clone = warmClone();
        damage.inflictOn(clone.cache);

        assertNumbers(clone.cached(), unedited);
        assertReusedAll(clone.cached());
    }

    @Sweep
    @Test
    void aCacheThatCannotBeWrittenFailsNoBuild() {
        Clone clone = new Clone("blocked");
        // No permission stops root, but nobody can make a folder below a file.
        clone.project.write("occupied", "");

        assertNumbers(clone.cached("-Dmutcrap.cache=occupied/cache"), unedited);
    }

    @Sweep
    @Test
    void anInterruptedRunKeepsWhatItFinished() throws IOException {
        Clone clone = new Clone("interrupted");
        // The last class by name gets its turn last.
        clone.checkOut(
                List.of(
                        Edit.replace(
                                "Weakened",
                                "app/src/test/java/app/WeakenedTest.java",
                                "neverShrinks() {",
                                "neverShrinks() throws Exception { if (Weakened.add(5, 2) != 7 && new java.io.File(\"hold\").delete()) {"
                                        + " java.nio.file.Files.createFile(java.nio.file.Path.of(\"stuck\")); Thread.sleep(600_000); }")));
        clone.project.write("app/hold", "");
        String[] options = {"-Dmutcrap.threads=1", "-DtimeoutConstant=600000"};
        try (Running running = clone.project.startMaven(options[0], options[1], Project.goal("report"))) {
            running.await("a mutant is stuck", () -> Files.exists(clone.project.path("app/stuck")));
            running.interrupt();
        }

        Build resumed = clone.cached(options);

        assertNumbers(resumed, unedited);
        assertThat(count(resumed, "core", "tuned")).isZero();
        assertThat(count(resumed, "app", "reused")).isPositive();
        assertThat(count(resumed, "app", "tuned")).isPositive();
    }

    @Sweep
    @EachGradle
    void gradleReusesResultsBesideItsOwnCaches(Gradle gradle, @TempDir Path buildCache) throws IOException {
        String location = "buildCache.local.directory = new File('" + buildCache + "')\nrootProject.name";
        Edit caching = Edit.replace("settings", "settings.gradle", "rootProject.name", location);
        Clone clone = new Clone("gradle");
        clone.checkOut(List.of(caching));
        assertNumbers(gradle.run(clone.project, "--build-cache", "mutcrapReport"), unedited);
        assertThat(Clone.filesIn(clone.project.path("build/mutcrap-cache"))).isNotEmpty();

        Build again = gradle.run(clone.project, "--build-cache", "mutcrapReport");
        assertNumbers(again, unedited);
        assertThat(again.output()).contains("Reusing configuration cache", ":app:mutcrapAnalyse UP-TO-DATE");

        Clone other = new Clone("elsewhere");
        other.checkOut(List.of(caching));
        Build fetched = gradle.run(other.project, "--build-cache", "mutcrapReport", "-Pmutcrap.cache=restored");
        assertNumbers(fetched, unedited);
        assertThat(fetched.output()).contains(":app:mutcrapAnalyse FROM-CACHE");

        // The tests' environment is the daemon's, so its edits are left to Maven.
        List<Edit> all =
                Edit.ALL.stream().filter(edit -> edit.variables.isEmpty()).collect(Collectors.toList());
        // Here a module sees another as one jar, so a resource in that hides other edits too.
        List<Edit> narrow = all.stream()
                .filter(edit -> !edit.isShared() && !edit.trap.equals("SiblingResource"))
                .collect(Collectors.toList());
        Clone.copy(clone.project.path("build/mutcrap-cache"), other.project.path("restored"));
        other.checkOut(narrow);
        Build afterNarrow = gradle.run(other.project, "mutcrapReport", "-Pmutcrap.cache=restored");
        other.checkOut(all);
        Build afterAll = gradle.run(other.project, "mutcrapReport", "-Pmutcrap.cache=restored");
        Build cold = gradle.run(other.project, "clean", "mutcrapReport", "-Pmutcrap.reuse=false");

        Numbers truth = new Numbers(cold.succeeded());
        assertThat(unedited.flippedIn(truth)).containsExactlyInAnyOrderElementsOf(traps(all));
        assertThat(count(cold, "app", "reused")).isZero();
        assertThat(count(afterNarrow, "app", "reused")).isPositive();
        assertNumbers(afterAll, truth);
        assertNumbers(afterNarrow, unedited.with(truth, narrow));
    }
}

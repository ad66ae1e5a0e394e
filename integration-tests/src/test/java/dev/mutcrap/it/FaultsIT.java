package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever dies in the middle of a run, there is no pass, no report of half a run, and no process left. */
class FaultsIT {
    private static final String NO_TIMEOUT = "-DtimeoutConstant=600000";
    private static final String BASELINE =
            "{\"schemaVersion\":1,\"policy\":\"strict-v1\",\"kotlin\":\"source\",\"lambdas\":\"apart\",\"entries\":[]}";

    private final Project project = Project.copyOf("stuck");

    private CompletableFuture<Build> start(String goal, String... options) {
        return CompletableFuture.supplyAsync(() -> project.mutcrap(goal, options), task -> new Thread(task).start());
    }

    private static void await(String what, BooleanSupplier condition) throws InterruptedException {
        // The build may first have to wait for its turn.
        for (int tries = 0; tries < 12_000 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(100);
        }
        assertThat(condition.getAsBoolean()).as(what).isTrue();
    }

    /** Waits until a minion is stuck on the mutant, or the build has ended. */
    private boolean getsStuck(CompletableFuture<Build> build) throws InterruptedException {
        await("a minion is stuck", () -> Files.exists(project.path("stuck")) || build.isDone());
        return !build.isDone();
    }

    private ProcessHandle stuckMinion(CompletableFuture<Build> build) throws InterruptedException, IOException {
        assertThat(getsStuck(build)).as(() -> build.join().output()).isTrue();
        long pid = Long.parseLong(project.read("stuck"));
        Files.delete(project.path("stuck"));
        return ProcessHandle.of(pid).orElseThrow();
    }

    /** A killed process that nobody reaps still counts as alive, but has no command any more. */
    private static boolean isGone(ProcessHandle process) {
        return !process.isAlive() || process.info().command().isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tuned", "stock"})
    void aKilledMinionEarnsNoKill(String runner) throws Exception {
        CompletableFuture<Build> build = start("check", NO_TIMEOUT, "-Dmutcrap.limit=1", "-Dmutcrap.runner=" + runner);

        // The tuned runner tries the mutant again.
        do {
            stuckMinion(build).destroyForcibly();
        } while (getsStuck(build));

        Report report = build.join().failed();
        assertThat(report.verdict()).isEqualTo("UNDECIDED");
        assertThat(Report.texts(report.method("stuck.Light#isGreen").get("reasons"), ""))
                .containsExactly("run-errors:1");
    }

    @ParameterizedTest
    @CsvSource({"tuned,true", "stock,false"})
    void aBuildThatIsKilledOrInterruptedLeavesNoProcessAndNoReport(String runner, boolean forcibly) throws Exception {
        project.write("target/mutcrap/report.json", "{\"verdict\":\"PASSED\"}");
        CompletableFuture<Build> build = start("check", NO_TIMEOUT, "-Dmutcrap.runner=" + runner);
        ProcessHandle minion = stuckMinion(build);
        ProcessHandle worker = minion.parent().orElseThrow();
        ProcessHandle maven = worker.parent().orElseThrow();

        assertThat(forcibly ? maven.destroyForcibly() : maven.destroy()).isTrue();

        await("the worker and its minion have ended", () -> isGone(worker) && isGone(minion));
        build.join().assertFailed();
        build.join().assertNoReport();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tuned", "stock"})
    void aKilledWorkerLeavesNoMinionAndTheBaselineAsItWas(String runner) throws Exception {
        project.write("mutcrap-baseline.json", BASELINE);
        CompletableFuture<Build> build = start("baseline", NO_TIMEOUT, "-Dmutcrap.runner=" + runner);
        ProcessHandle minion = stuckMinion(build);

        minion.parent().orElseThrow().destroyForcibly();

        await("the minion has ended", () -> isGone(minion));
        assertThat(build.join().failed().verdict()).isEqualTo("UNDECIDED");
        assertThat(build.join().output()).contains("worker JVM ended without a result");
        assertThat(project.read("mutcrap-baseline.json")).isEqualTo(BASELINE);
    }

    @Test
    void aPanicInRustFailsTheBuildWithItsMessage() {
        String manifest = Checkout.ROOT.resolve("Cargo.toml").toString();
        Path target = Checkout.ROOT.resolve("target");
        List<String> cargo = List.of(
                "cargo",
                "build",
                "--locked",
                "--manifest-path",
                manifest,
                "--target-dir",
                target.toString(),
                "--workspace",
                // As in scripts/test, or all dependencies are compiled again with other features.
                "--lib",
                "--examples",
                "--features",
                "mutcrap-bridge/fault-injection");
        project.run(cargo, Map.of(), "").assertSucceeded();
        Path library = target.resolve("debug").resolve(System.mapLibraryName("mutcrap_jni"));
        project.replace(
                "src/main/java/stuck/Light.java",
                "public final class Light {",
                "public final class Light {\nint injectedPanic() { return 1; }");

        Build build = project.mutcrap("report", "-Dmutcrap.library=" + library, "-DexcludedMethods=isGreen");

        build.assertFailed();
        build.assertNoReport();
        assertThat(build.output()).contains("native library panicked: injected fault");
    }

    @Test
    void aReportThatCannotBeWrittenFailsTheBuild() {
        // No permission stops root, but nobody can replace a folder that is not empty.
        project.write("target/mutcrap/index.html/occupied", "");

        Build build = project.mutcrap("check", "-DtimeoutConstant=300");

        build.assertFailed();
        build.assertNoReport();
        assertThat(build.output()).contains("Cannot write", "index.html");
        assertThat(project.path("target/mutcrap").toFile().list()).containsExactly("index.html");
    }
}

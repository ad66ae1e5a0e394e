package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Running;
import java.nio.file.Files;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** While a build that must fail is held in its second module, another analyses the first and finds nothing wrong. */
class TwoBuildsIT {
    private static final String WAITING = "Waiting for another mutcrap build";
    private static final String OFFENDER = "Numbers.parity";

    private final Project project = Project.copyOf("reactor");

    TwoBuildsIT() {
        project.write(
                "app/src/test/java/app/HeldTest.java",
                String.join(
                        "\n",
                        "package app;",
                        "import java.nio.file.*;",
                        "public class HeldTest {",
                        "    @org.junit.Test public void waitsUntilReleased() throws Exception {",
                        "        Files.writeString(Path.of(\"held\"), \"\");",
                        "        while (!Files.exists(Path.of(\"released\"))) Thread.sleep(50);",
                        "    }",
                        "}"));
    }

    @Test
    void theSecondMavenBuildWaitsAndEachHasItsOwnVerdict() {
        String check = Project.goal("check");
        overlap(
                () -> project.startMaven(check, "-Dmutcrap.limit=5", "-pl", "core,app"),
                () -> project.startMaven(check, "-Dmutcrap.limit=5", "-pl", "core", "-DexcludedMethods=parity"));
    }

    @EachGradle
    void theSecondGradleBuildWaitsAndEachHasItsOwnVerdict(Gradle gradle) {
        // A second daemon that stayed would take later builds, and have to warm up again.
        gradle.alone(() -> overlap(
                () -> gradle.start(project, "-Pmutcrap.limit=5", ":core:mutcrapCheck", ":app:mutcrapCheck"),
                () -> gradle.start(
                        project,
                        "--no-daemon",
                        "-Pmutcrap.limit=5",
                        ":core:mutcrapCheck",
                        "-Pmutcrap.pit.excludedMethods=parity")));
    }

    private void overlap(Supplier<Running> full, Supplier<Running> narrow) {
        try (Running first = full.get()) {
            first.await("its test is held", () -> Files.exists(project.path("app/held")));
            try (Running second = narrow.get()) {
                second.await("it says that it waits", () -> second.output().contains(WAITING));
                project.write("app/released", "");

                // Both write one report.json, so it is the second's, and the first is known by its console.
                Report later = second.finish().succeeded();
                assertThat(later.verdict()).isEqualTo("PASSED");
                assertThat(later.texts("/scope/modules")).containsExactly("core");
                Build earlier = first.finish();
                earlier.assertFailed();
                assertThat(earlier.output())
                        .contains(OFFENDER, "FAILED: 1 method")
                        .doesNotContain(WAITING);
            }
        } finally {
            // A Gradle daemon is no child of its client, and must not stay held after a failure.
            project.write("app/released", "");
        }
    }
}

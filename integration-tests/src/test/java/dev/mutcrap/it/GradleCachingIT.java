package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Example;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** One project without configuration: its numbers, and what Gradle may and may not reuse. */
class GradleCachingIT {
    private static final String ANALYSED = "> Task :mutcrapAnalyse\n";
    private static final String UP_TO_DATE = ":mutcrapAnalyse UP-TO-DATE";
    private static final String SHIPPING = "src/main/java/shop/Shipping.java";

    @TempDir
    Path cache;

    private Project project(String folder) {
        Project project = Project.copyOf("example", folder);
        project.write("gradle.properties", "org.gradle.caching=true\n");
        project.replace(
                "settings.gradle.kts",
                "rootProject.name",
                "buildCache.local.directory = File(providers.gradleProperty(\"cache\").get())\nrootProject.name");
        return project;
    }

    private Build run(Gradle gradle, Project project, String task, String setting) {
        return gradle.run(project, "-Pcache=" + cache, task, "-Pmutcrap." + setting);
    }

    @EachGradle
    void theReportIsMavensAndPitRunsAgainOnlyForNewFacts(Gradle gradle) {
        Project project = project("a shop (copy)");

        Build first = run(gradle, project, "mutcrapCheck", "limit=15");
        assertThat(first.failed().text()).isEqualTo(Example.report().text());
        assertThat(first.output()).contains(ANALYSED, "Discounts.percent").doesNotContain("> Task :test\n");
        assertThat(project.path("build/reports/mutcrap/index.html")).exists();
        assertThat(project.path("build/reports/pitest/mutations.xml")).exists();

        Build again = run(gradle, project, "mutcrapCheck", "limit=15");
        assertThat(again.failed().text()).isEqualTo(Example.report().text());
        assertThat(again.output()).contains("Reusing configuration cache", UP_TO_DATE);

        Build newLimit = run(gradle, project, "mutcrapCheck", "limit=99");
        assertThat(newLimit.succeeded().verdict()).isEqualTo("PASSED");
        assertThat(newLimit.output()).contains(UP_TO_DATE);

        Project moved = project("elsewhere");
        Build cached = run(gradle, moved, "mutcrapReport", "threads=1");
        assertThat(cached.succeeded().text()).isEqualTo(Example.report().text());
        assertThat(cached.output()).contains(":mutcrapAnalyse FROM-CACHE");

        // The classes stay the same.
        moved.replace(SHIPPING, "at 1, both branches give 1", "equivalent");
        Report commented = run(gradle, moved, "mutcrapReport", "threads=1").succeeded();
        assertThat(commented.at("/suppressions/0/reason").asText()).isEqualTo("equivalent");

        moved.replace(SHIPPING, "cents += 500;", "cents += 500");
        Build uncompiled = run(gradle, moved, "mutcrapReport", "threads=1");
        uncompiled.assertFailed();
        uncompiled.assertNoReport();

        Build skipped = run(gradle, project, "mutcrapCheck", "skip");
        skipped.assertSucceeded();
        skipped.assertNoReport();
        assertThat(skipped.output()).contains("mutcrap is skipped").doesNotContain(":compileJava");
    }

    @EachGradle
    void aBrokenRunIsReportedButNeverReused(Gradle gradle) {
        Project project = project("red");
        // Red for a reason that is no input, like a database that is down.
        project.replace(
                "src/test/java/shop/ShippingTest.java",
                "assertEquals(3, shipping.days(3));",
                "assertEquals(false, new java.io.File(\"down\").exists());");
        project.write("down", "");

        Report red = run(gradle, project, "mutcrapReport", "limit=99").failed();
        assertThat(red.verdict()).isEqualTo("UNDECIDED");
        assertThat(red.at("/problems/0/message").asText()).contains("deliveryTakesADayAtLeast");

        Build afterClean = gradle.run(project, "-Pcache=" + cache, "clean", "mutcrapReport");
        afterClean.assertFailed();
        assertThat(afterClean.output()).contains(ANALYSED);

        assertThat(project.path("down").toFile().delete()).isTrue();
        assertThat(run(gradle, project, "mutcrapReport", "limit=99").succeeded().verdict())
                .isEqualTo("PASSED");
    }
}

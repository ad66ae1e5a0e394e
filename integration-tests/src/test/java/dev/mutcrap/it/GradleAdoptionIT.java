package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;

/** The baseline, {@code fast}, {@code since} and shards through Gradle. */
class GradleAdoptionIT {
    private static final String BASELINE = "mutcrap-baseline.json";
    private static final String ANALYSED = "> Task :mutcrapAnalyse\n";

    @EachGradle
    void aBaselineAcceptsOldDebtAndDecidesWhatFastRuns(Gradle gradle) {
        Project project = Project.copyOf("example");
        project.write(
                "build.gradle.kts",
                project.read("build.gradle.kts")
                        + "mutcrap {\n limit = 14.5\n maxUndetected = 99\n baseline = file(\"debt.json\")\n exclude.add(\"*#label\")\n"
                        + " pit { timeoutFactor = 2 }\n}\ntasks.check { dependsOn(tasks.mutcrapCheck) }\n");
        project.commit();
        project.replace("src/main/java/shop/Returns.java", "days > 30", "days > 28");

        Report recorded = gradle.run(project, "mutcrapBaseline").succeeded();
        assertThat(recorded.at("/baseline/known").asInt()).isEqualTo(2);
        assertThat(project.path(BASELINE)).doesNotExist();

        Build check = gradle.run(project, "check", "-Pmutcrap.diff=HEAD");
        assertThat(check.succeeded().verdict()).isEqualTo("PASSED");
        assertThat(check.output()).contains(":mutcrapAnalyse UP-TO-DATE", "Undetected on changed lines", "is 99");

        gradle.run(project, "mutcrapCheck", "-Pmutcrap.fast").assertSucceeded();
        project.replace("debt.json", "\"complexity\":4", "\"complexity\":3");
        Build fast = gradle.run(project, "mutcrapCheck", "-Pmutcrap.fast");
        assertThat(fast.failed().failing()).containsExactly("shop.Returns#refund");
        assertThat(fast.output()).contains(ANALYSED);
    }

    @EachGradle
    void sinceFollowsGitAlthoughNoInputChanges(Gradle gradle) {
        Project project = Project.copyOf("example");
        project.commit();
        project.replace("src/main/java/shop/Returns.java", "days > 30", "days > 28");

        Report edited =
                gradle.run(project, "mutcrapCheck", "-Pmutcrap.since=HEAD").failed();
        assertThat(edited.namesWith("state", "SCORED")).containsExactly("shop.Returns#refund");

        project.commit();
        Build committed = gradle.run(project, "mutcrapCheck", "-Pmutcrap.since=HEAD");
        assertThat(committed.succeeded().namesWith("state", "SCORED")).isEmpty();
        assertThat(committed.output()).contains(ANALYSED);
    }

    @EachGradle
    void aMergeRefusesAMissingShard(Gradle gradle) {
        Project project = Project.copyOf("example");
        Report shard =
                gradle.run(project, "mutcrapCheck", "-Pmutcrap.shard=1/2").succeeded();
        assertThat(shard.verdict()).isEqualTo("PARTIAL");

        Build merge = gradle.run(project, "mutcrapMerge", "-Pmutcrap.reports=build/reports/mutcrap");

        merge.assertFailed();
        merge.assertNoReport();
        assertThat(merge.output()).contains("2/2");
        assertThat(project.read("build/reports/mutcrap/shard/report.json")).isEqualTo(shard.text());
    }
}

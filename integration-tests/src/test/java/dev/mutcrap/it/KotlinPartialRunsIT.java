package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.cases.Results;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Partial runs of really compiled Kotlin, in which an inline function's mutants are copies in another module. */
class KotlinPartialRunsIT {
    private static Project project;
    private static Report source;

    @BeforeAll
    static void analyse() {
        Results constructs = Results.of("kotlin-constructs");
        project = constructs.project();
        // The fixture's own runs have the measure classic.
        source = report("-Pmutcrap.measure=written");
    }

    private static Report report(String setting) {
        return Gradle.NEWEST.run(project, "mutcrapReport", setting).succeeded();
    }

    @Test
    void fastFailsTheSameMethodsAndStillRunsTheCopiesThatDecide() {
        Report fast = report("-Pmutcrap.fast");

        assertThat(fast.failing()).isNotEmpty().isEqualTo(source.failing());
        assertThat(fast.at("/totals/skipped").asInt()).isPositive();
        assertThat(fast.method("core:core.InlineKt#grade").get("gate").asText()).isEqualTo("PASS");
    }

    @Test
    void mergedShardsEqualOneRunThoughCopiesAndTheirFunctionsRanApart() {
        for (String part : List.of("1", "2")) {
            project.write(
                    "shards/" + part + "/report.json",
                    report("-Pmutcrap.shard=" + part + "/2").text());
        }

        Build merge = Gradle.NEWEST.run(project, "mutcrapMerge", "-Pmutcrap.reports=shards/1/report.json,shards/2");

        assertThat(merge.failed().text()).isEqualTo(source.text());
        assertThat(merge.output()).doesNotContain(":compileKotlin");
    }
}

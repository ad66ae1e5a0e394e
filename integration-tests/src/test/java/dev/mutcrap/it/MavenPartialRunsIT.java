package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Example;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Xml;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The example misses the mutation threshold that some runs here give PIT, and passes a limit of 30. */
class MavenPartialRunsIT {
    private static final String THRESHOLD = "-DmutationThreshold=99";

    private static Project project;
    private static Project otherMachine;
    private static Report full;
    private static Build firstShard;
    private static Report secondShard;

    @BeforeAll
    static void analyse() {
        project = Project.copyOf("example");
        otherMachine = Project.copyOf("example", "elsewhere");
        full = Example.report();
        firstShard = project.mutcrap("check", "-Dmutcrap.shard=1/2");
        secondShard = otherMachine.mutcrap("check", "-Dmutcrap.shard=2/2").succeeded();
        project.write("shards/1/report.json", firstShard.report().text());
        project.write("shards/2/report.json", secondShard.text());
    }

    @Test
    void fastFailsTheSameMethodsAndPitListsOnlyTheMutantsThatRan() {
        Build build = project.mutcrap("check-no-fork", "-Dmutcrap.fast", "-DoutputFormats=XML");

        Report fast = build.failed();
        // The suppressed mutant does not run either.
        assertThat(fast.at("/totals/skipped").asInt())
                .isPositive()
                .isEqualTo(build.executions().total().get("skipped") - 1);
        assertThat(fast.failing()).isNotEmpty().isEqualTo(full.failing());
        assertThat(fast.failing())
                .allSatisfy(name -> assertThat(undetected(fast, name)).isEqualTo(undetected(full, name)));
        assertThat(fast.namesWith("state", "BOUNDED")).contains("shop.Shipping#days");
        assertThat(Xml.mutants(project.path("target/pit-reports/mutations.xml")))
                .isEqualTo(fast.results());
    }

    private static List<JsonNode> undetected(Report report, String method) {
        return Report.items(report.method(method).get("mutants"))
                .filter(mutant -> mutant.get("counts").asText().matches("survived|uncovered"))
                .collect(Collectors.toList());
    }

    @Test
    void pitsThresholdFailsAFullRunAfterTheReportIsWritten() {
        Build build = project.mutcrap("check-no-fork", "-Dmutcrap.limit=30", THRESHOLD);
        assertThat(build.failed().verdict()).isEqualTo("PASSED");
        assertThat(build.output()).containsPattern("ERROR.*99");
    }

    @Test
    void pitsThresholdDoesNotApplyToAFastRun() {
        Build build = project.mutcrap("check-no-fork", "-Dmutcrap.limit=30", "-Dmutcrap.fast", THRESHOLD);
        assertThat(build.succeeded().verdict()).isEqualTo("PASSED");
    }

    @Test
    void aShardSucceedsAndLeavesTheVerdictToTheMerge() {
        assertThat(firstShard.succeeded().verdict()).isEqualTo("PARTIAL");
        assertThat(firstShard.output()).contains("shard 1/2", "Merge the reports");
        assertThat(firstShard.report().statuses()).isNotEmpty();
        assertThat(secondShard.statuses()).isNotEmpty();
    }

    @Test
    void mergedShardsEqualOneRunByteForByte() {
        assertThat(project.mutcrap("merge", "-Dmutcrap.reports=shards").failed().text())
                .isEqualTo(full.text());
    }

    @Test
    void aShardOfAnotherCommitIsRefusedThoughOnlyATestDiffers() {
        otherMachine.replace("src/test/java/shop/DiscountsTest.java", "> 0", "< 99");
        Report later = otherMachine.mutcrap("check", "-Dmutcrap.shard=2/2").succeeded();
        project.write("later/report.json", later.text());

        Build merge = project.mutcrap("merge", "-Dmutcrap.reports=shards/1,later", "-Dmutcrap.limit=99");

        merge.assertFailed();
        merge.assertNoReport();
        assertThat(merge.output()).contains("do not belong together: they differ in the tests of module");
        assertThat(project.read("later/report.json")).isEqualTo(later.text());
    }

    @Test
    void aShardInTheReportFolderSurvivesTheMerge() {
        project.write("target/mutcrap/report.json", secondShard.text());

        Build merge = project.mutcrap("merge", "-Dmutcrap.reports=shards/1,target/mutcrap", "-Dmutcrap.limit=30");

        assertThat(merge.succeeded().verdict()).isEqualTo("PASSED");
        assertThat(project.read("target/mutcrap/shard/report.json")).isEqualTo(secondShard.text());
    }

    @Test
    void aScoreThatRoundsToTheLimitStillFails() {
        Build merge = project.mutcrap("merge", "-Dmutcrap.reports=shards", "-Dmutcrap.limit=28.67");
        assertThat(merge.failed().failing()).containsExactly("shop.Discounts#percent");
        assertThat(merge.output()).contains("score 28.671, limit 28.67");
    }

    @Test
    void aMissingShardIsRefusedAndLeavesNoOldReport() {
        project.write("target/mutcrap/report.json", full.text());

        Build merge = project.mutcrap("merge", "-Dmutcrap.reports=shards/1/report.json");

        merge.assertFailed();
        merge.assertNoReport();
        assertThat(merge.output()).contains("Missing shards: 2/2");
    }
}

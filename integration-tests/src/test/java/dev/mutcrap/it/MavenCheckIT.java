package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Xml;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One check of the example, in an awkward folder, beside JaCoCo's own report. */
class MavenCheckIT {
    private static final String PERCENT = "shop.Discounts#percent";
    private static final String REFUND = "shop.Returns#refund";
    private static final String MUTATIONS = "target/pit-reports/mutations.xml";

    private static Project project;
    private static Build build;
    private static Report report;

    @BeforeAll
    static void check() {
        project = Project.copyOf("example", "my café (2)");
        String jacoco = "org.jacoco:jacoco-maven-plugin:" + Checkout.property("it.jacoco");
        build = project.maven(
                jacoco + ":prepare-agent", "test", jacoco + ":report", Project.goal("check"), "-DoutputFormats=XML");
        report = build.report();
    }

    @Test
    void riskyMethodsFailTheBuildAfterAllReportsAreWritten() {
        build.assertFailed();
        assertThat(report.verdict()).isEqualTo("FAILED");
        assertThat(report.failing()).containsExactly(PERCENT, REFUND);
        assertThat(project.path("target/mutcrap/index.html")).isNotEmptyFile();
    }

    @Test
    void aScoreFollowsFromComplexityAndDetections() {
        assertThat(report.scores())
                .containsEntry("shop.Shipping#cents(IZZ)I", "C 4, 7/7, score 4.0")
                .containsEntry(REFUND + "(JIZ)J", "C 4, 0/7, score 20.0")
                .hasEntrySatisfying(PERCENT + "(IJZ)I", it -> assertThat(it).startsWith("C 6, 2/14, score 28.6705"));
    }

    @Test
    void everyMutantInPitsReportIsCountedExactlyOnce() {
        Map<String, String> pits = Xml.mutants(project.path(MUTATIONS));
        assertThat(report.results()).isNotEmpty().isEqualTo(pits);
        assertThat(report.statuses()).isEqualTo(Report.tally(pits.values()));
    }

    @Test
    void theConsoleCountsPerStatusAndAddsUpToPitsTotal() {
        Map<String, String> pits = Xml.mutants(project.path(MUTATIONS));
        assertThat(build.output()).containsPattern("Mutants: +" + pits.size() + " \\(");
        Report.tally(pits.values())
                .forEach((status, count) -> assertThat(build.output()).contains(count + " " + status));
    }

    @Test
    void theTunedRunnerAnswersEachCoveredMutantThatCountsOnceAndResultsArriveInBlocks() {
        assertThat(build.executions().total())
                .containsAllEntriesOf(Map.of("tuned", 19, "pit", 0, "known", 12, "skipped", 1))
                .hasEntrySatisfying("blocks", blocks -> assertThat(blocks).isBetween(2, 31));
    }

    @Test
    void pitIsKeptOutOfTheConsole() {
        assertThat(build.output()).doesNotContain("PIT >>", "\r\r").containsPattern("(\\d+) of \\1 mutants done");
    }

    @Test
    void everyComplexityEqualsThatInJacocosOwnReport() {
        Map<String, Integer> ours = report.methods()
                .filter(method -> method.hasNonNull("complexity"))
                .collect(Collectors.toMap(
                        method -> Report.name(method) + method.get("descriptor").asText(),
                        method -> method.get("complexity").asInt()));
        assertThat(ours).isNotEmpty().isEqualTo(Xml.complexities(project.path("target/site/jacoco/jacoco.xml")));
    }

    @Test
    void theConsoleNamesOffendersWorstFirstWithPlaceAdviceAndMutants() {
        assertThat(build.output())
                .containsSubsequence(
                        "src/main/java/shop/Discounts.java:6",
                        "score 28.67, limit 15",
                        "Make the tests detect 4 more mutants.",
                        "Discounts.java:7 ",
                        "survives",
                        "Discounts.java:9 ",
                        "uncovered",
                        "src/main/java/shop/Returns.java:6",
                        "Write a test",
                        "FAILED: 2 methods");
    }

    @Test
    void aSuppressedMutantIsLeftOutWithItsReason() {
        assertThat(report.scores()).containsEntry("shop.Shipping#days(I)I", "C 2, 2/2, score 2.0");
        assertThat(Report.texts(report.at("/suppressions"), "/reason")).containsExactly("at 1, both branches give 1");
        assertThat(report.at("/suppressions/0/mutants").asInt()).isEqualTo(1);
    }

    @Test
    void theReportHoldsNoAbsolutePath() {
        assertThat(report.text())
                .doesNotContain(project.folder().getParent().getFileName().toString());
    }

    @Test
    void theCommandLineToolGivesTheSameScoresFromTheXmlReports() {
        Build scored = project.run(Checkout.cli("score", "--out", "scored"), Map.of(), "scored");
        assertThat(scored.exitCode()).as(scored.output()).isEqualTo(1);
        assertThat(scored.report().scores()).isEqualTo(report.scores());
    }
}

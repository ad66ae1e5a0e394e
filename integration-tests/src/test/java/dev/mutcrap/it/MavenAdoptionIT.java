package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Sweep;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The example in git, with its debt recorded. Each test starts from that commit. */
class MavenAdoptionIT {
    private static final String BASELINE = "mutcrap-baseline.json";
    private static final String SINCE = "-Dmutcrap.since=HEAD";

    private static Project project;
    private static Build recording;

    @BeforeAll
    static void recordTheBaseline() {
        project = Project.copyOf("example");
        recording = project.mutcrap("baseline");
        recording.assertSucceeded();
        project.commit();
    }

    @AfterEach
    void undoTheEdits() {
        project.git("checkout", "--", ".");
    }

    private static void addAnUntestedMethodAboveTheOffender() {
        project.replace(
                "src/main/java/shop/Discounts.java",
                "public class Discounts {\n",
                "public class Discounts {\n    public int tier(int years) {\n"
                        + "        return years > 9 ? 3 : years > 4 ? 2 : years > 1 ? 1 : 0;\n    }\n\n");
    }

    @Test
    void theBaselineHoldsTheOffendersOnly() {
        assertThat(project.read(BASELINE)).contains("percent", "refund").doesNotContain("Shipping");
        assertThat(recording.output()).contains("Commit this file");
    }

    @Test
    void knownDebtPassesAlsoAfterItMovesOrIsRenamedAndANewOffenderFailsAlone() {
        addAnUntestedMethodAboveTheOffender();
        project.replace("src/main/java/shop/Returns.java", "refund(", "repay(");

        Report report = project.mutcrap("check").failed();

        assertThat(report.failing()).containsExactly("shop.Discounts#tier");
        assertThat(report.at("/baseline/known").asInt()).isEqualTo(2);
        assertThat(report.at("/baseline/new").asInt()).isEqualTo(1);
        assertThat(report.method("shop.Returns#repay")
                        .at("/baseline/recordedAs/name")
                        .asText())
                .isEqualTo("refund");
    }

    @Test
    @Sweep
    void fastRunsTheMutantsOfAChangedLineThoughItsMethodIsTooSimpleToFail() {
        project.replace("src/main/java/shop/Shipping.java", "promised < 1", "promised <= 0");

        Build build = project.mutcrap("check", "-Dmutcrap.diff=HEAD", "-Dmutcrap.fast", "-Dmutcrap.maxUndetected=9");

        assertThat(build.succeeded().at("/diff/detected").asInt()).isPositive();
        assertThat(build.report().at("/diff/open").asInt()).isZero();
    }

    @Test
    void recordingAgainAddsNoDebt() {
        String before = project.read(BASELINE);
        addAnUntestedMethodAboveTheOffender();

        project.mutcrap("baseline").assertSucceeded();

        assertThat(project.read(BASELINE)).isEqualTo(before);
    }

    @Test
    void sinceAnalysesOnlyTheEditedMethodAndKnowsItsDebt() {
        project.replace("src/main/java/shop/Returns.java", "days > 30", "days > 60");

        Report report = project.mutcrap("check", SINCE).succeeded();

        assertThat(report.namesWith("state", "SCORED")).containsExactly("shop.Returns#refund");
        assertThat(report.at("/diff/undetected").asInt()).isPositive();
        assertThat(report.method("shop.Returns#refund").at("/baseline/status").asText())
                .isEqualTo("known");
    }

    @Test
    void sinceCatchesAWeakenedTestThoughNoProductionLineChanged() {
        project.replace("src/test/java/shop/DiscountsTest.java", "> 0", "< 99");

        Build build = project.mutcrap("check", SINCE, "-Dmutcrap.fast");

        assertThat(build.failed().failing()).containsExactly("shop.Discounts#percent");
        assertThat(build.report().namesWith("state", "EXCLUDED")).contains("shop.Shipping#cents");
        assertThat(build.output()).contains("detected mutants went from 2/14 to 0/14");
    }

    @Test
    void sincePassesAtOnceWhenNothingChanged() {
        Build build = project.mutcrap("check", SINCE);

        assertThat(build.succeeded().verdict()).isEqualTo("PASSED");
        assertThat(build.report().statuses()).isEmpty();
        assertThat(build.executions().total()).as("no test ran").isEmpty();
    }

    @Test
    void anUnknownRevisionIsRefused() {
        Build build = project.mutcrap("check-no-fork", "-Dmutcrap.since=no-such-branch");

        build.assertFailed();
        build.assertNoReport();
        assertThat(build.output()).contains("Cannot analyse the changes since \"no-such-branch\"");
    }

    @Test
    void aBaselineFromAnotherPolicyIsRefusedWithTheCommandThatRenewsIt() {
        Build build = project.mutcrap("check-no-fork", "-Dmutcrap.policy=earned-v1");

        build.assertFailed();
        assertThat(build.output())
                .contains("mvn " + Project.goal("baseline") + " -Dmutcrap.policy=earned-v1 -Dmutcrap.acceptDebt");
    }
}

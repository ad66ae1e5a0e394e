package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Toolkit;
import java.util.List;
import org.junit.jupiter.api.Test;

class PitBlockTest extends PomTestBase {
    private Job job(String xml, String... commandLine) {
        Job job = new Job();
        new PitBlock(pom(xml, commandLine)).addTo(job, console);
        return job;
    }

    @Test
    void aManagedBlockCounts() {
        String block = plugin(PIT, "<version>1.25.0</version><configuration><threads>3</threads></configuration>");

        Job job = job("<build><pluginManagement><plugins>" + block + "</plugins></pluginManagement></build>");

        assertThat(job.pitVersion).isEqualTo("1.25.0");
        assertThat(job.pit).contains(entry("threads", List.of("3")));
    }

    @Test
    void aVersionThatIsTooOldGivesWayOnlyIfItIsMerelyManaged() {
        String block = plugin(PIT, "<version>1.9.0</version>");

        assertThat(job("<build><pluginManagement><plugins>" + block + "</plugins></pluginManagement></build>")
                        .pitVersion)
                .isEqualTo(Toolkit.DEFAULT_PIT);
        assertThat(warnings).singleElement().asString().contains("1.9.0 is too old");
        assertThat(job(build(block)).pitVersion).isEqualTo("1.9.0");
        assertThat(warnings).hasSize(1);
    }

    @Test
    void theCommandLineWinsOverTheBlockAndTheBlockOverThePomsProperties() {
        String xml = "<properties><mutators>ALL</mutators><pit.dryRun>true</pit.dryRun></properties>"
                + build(configured(PIT, "<targetClasses><p>a.*</p></targetClasses><mutators>MATH</mutators>"));

        assertThat(job(xml, "targetClasses=b.*, c.*").pit)
                .contains(
                        entry("targetClasses", List.of("b.*", "c.*")),
                        entry("mutators", List.of("MATH")),
                        entry("dryRun", List.of("true")));
    }

    @Test
    void extraFeaturesAddToTheFeaturesAndAnItemKeepsItsCommas() {
        Job job = job(build(configured(PIT, "<features><f>+A(x[1,2])</f></features>")), "extraFeatures=-B");
        assertThat(job.pit).contains(entry("features", List.of("+A(x[1,2])", "-B")));
    }

    @Test
    void onlyABuildThatHasSetPitUpGetsItsHtmlUnasked() {
        assertThat(job("").pit).isEmpty();
        assertThat(job(build(plugin(PIT, ""))).pit).containsOnly(entry("outputFormats", List.of("HTML", "XML")));
    }

    @Test
    void aGenericPropertyOfThePomIsPitsOnlyWhereThePomHasPit() {
        String properties = "<properties><features>a</features><excludedClasses>b</excludedClasses>"
                + "<threads>3</threads><mutators>MATH</mutators></properties>";

        assertThat(job(properties).pit).containsOnlyKeys("mutators");
        assertThat(job(properties, "threads=2").pit).containsEntry("threads", List.of("2"));
        assertThat(job(properties + build(plugin(PIT, ""))).pit).containsKeys("features", "excludedClasses", "threads");
    }

    @Test
    void aFileIsRelativeToTheModule() {
        assertThat(job("", "reportsDirectory=out").pit).containsOnly(entry("reportsDirectory", List.of(path("out"))));
    }

    @Test
    void withHistoryReplacesBothHistoryFiles() {
        Job job = job(
                "<groupId>g</groupId><artifactId>a</artifactId><version>1</version>",
                "withHistory=true",
                "historyInputFile=own");

        assertThat(job.pit.get("historyInputFile"))
                .isEqualTo(job.pit.get("historyOutputFile"))
                .allMatch(file -> file.endsWith("g.a.1_pitest_history.bin"));
    }

    @Test
    void onlyAnOptionThatIsLostGetsAWarning() {
        Job job = job(build(configured(
                PIT,
                "<maxMutationsPerClass>1</maxMutationsPerClass><crossModule>true</crossModule>"
                        + "<pluginConfiguration><key>value</key></pluginConfiguration>")));

        assertThat(warnings).singleElement().asString().contains("<maxMutationsPerClass>");
        assertThat(job.pluginConfiguration).containsOnly(entry("key", "value"));
    }

    @Test
    void pitsOwnSwitchesSkipTheModule() {
        assertThat(new PitBlock(pom("")).skipOption()).isEmpty();
        assertThat(new PitBlock(pom("", "skipPitest=true")).skipOption()).contains("skipPitest");
        assertThat(new PitBlock(pom(build(configured(PIT, "<skipTests>true</skipTests>")))).skipOption())
                .contains("skipTests");
    }

    @Test
    void thePomsPropertiesGiveTheEncodingsAndListsWithoutTheirBlanks() {
        Job job = job(
                "<properties><project.build.sourceEncoding>Cp1252</project.build.sourceEncoding>"
                        + "<project.reporting.outputEncoding>UTF-16</project.reporting.outputEncoding>"
                        + "<mutators>MATH, ,INCREMENTS</mutators></properties>",
                "timeoutFactor= ");

        assertThat(job.pit)
                .contains(
                        entry("inputEncoding", List.of("Cp1252")),
                        entry("outputEncoding", List.of("UTF-16")),
                        entry("mutators", List.of("MATH", "INCREMENTS")))
                .doesNotContainKey("timeoutFactor");
    }
}

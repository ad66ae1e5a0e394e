package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildReportsTest extends PomTestBase {
    @ParameterizedTest
    @CsvSource({
        "mutcrap:merge, true",
        "mutcrap:merge@shards, true",
        "dev.mutcrap:mutcrap-maven-plugin:merge, true",
        "dev.mutcrap:mutcrap-maven-plugin:0.1.0:merge, true",
        "jacoco:merge, false",
        "mutcrap:check, false"
    })
    void aMergeIsSeenHoweverTheCommandLineNamesIt(String goal, boolean merges) {
        MavenSession session = pom("").session;
        session.getRequest().setGoals(List.of("compile", goal));

        assertThat(BuildReports.willBeMerged(session)).isEqualTo(merges);
    }

    @ParameterizedTest
    @CsvSource({"<phase>verify</phase>, true", "<id>default-cli</id>, false"})
    void aPomMergesOnlyIfItBindsTheGoal(String execution, boolean merges) {
        String block = plugin(
                Settings.PLUGIN,
                "<executions><execution>" + execution + "<goals><goal>merge</goal></goals></execution></executions>");

        assertThat(BuildReports.willBeMerged(pom(build(block)).session)).isEqualTo(merges);
    }
}

package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.BuildLock;
import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;

class CleanMojoTest extends MojoTestBase {
    @SuppressWarnings("UnnecessaryAssignment") // This test stands in for Maven.
    private void clean(MojoExecution.Source source) throws MojoFailureException {
        CleanMojo mojo = new CleanMojo();
        mojo.session = session;
        mojo.project = core;
        mojo.execution = execution("clean", source);
        mojo.repositories = repositories;
        mojo.execute();
    }

    @Test
    void itDeletesTheReportsOnceInABuild() throws Exception {
        writeOldReport();
        clean(MojoExecution.Source.CLI);
        assertThat(report()).doesNotExist();

        writeOldReport();
        clean(MojoExecution.Source.CLI);
        assertThat(report()).exists();
    }

    @Test
    void beforeAMergeItLeavesTheShardsToThatOrToAWorker() throws Exception {
        session.getRequest().setGoals(List.of("mutcrap:clean", "mutcrap:merge"));
        writeOldReport();

        clean(MojoExecution.Source.CLI);
        assertThatThrownBy(() -> clean(MojoExecution.Source.LIFECYCLE)).hasMessageStartingWith(NO_WORKER);

        assertThat(report()).exists();
    }

    @Test
    void aSkippedBuildLeavesTheReportsOfARunningOneAlone() throws Exception {
        session.getUserProperties().setProperty("skipTests", "true");
        writeOldReport();

        try (BuildLock other = new BuildLock(folder.resolve("target/mutcrap-lock"), console)) {
            other.hold();
            clean(MojoExecution.Source.LIFECYCLE);
        }

        assertThat(report()).exists();
    }
}

package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.BuildLock;
import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.StoredRun;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisMojoTest extends MojoTestBase {
    private final MojoExecution execution = execution("check-no-fork", MojoExecution.Source.CLI);

    /** Called whenever a goal says something. */
    private Runnable meanwhile = () -> {};

    @SuppressWarnings("UnnecessaryAssignment") // This test stands in for Maven.
    private void check(MavenProject... projects) throws MojoFailureException {
        for (MavenProject project : projects) {
            CheckNoForkMojo mojo = new CheckNoForkMojo();
            mojo.session = session;
            mojo.project = project;
            mojo.execution = execution;
            mojo.repositories = repositories;
            mojo.setLog(new SystemStreamLog() {
                @Override
                public void info(CharSequence line) {
                    meanwhile.run();
                }
            });
            mojo.execute();
        }
    }

    /** In place of the goal in web. */
    private PendingVerdict join() {
        return PendingVerdict.join(session, execution, web, VerdictRequest.Goal.CHECK, null);
    }

    private VerdictRequest fates() throws IOException {
        VerdictRequest request = new VerdictRequest();
        join().fates(new Reactor(session)).addTo(request, folder);
        return request;
    }

    private void analyseWeb() throws IOException {
        write("run.json", "{}");
        join().record(web, Fate.analysed(StoredRun.of(folder.resolve("run.json")), Map.of()));
    }

    @Test
    void theFirstModuleClearsTheReportsAndNoLaterOne() throws Exception {
        writeOldReport();
        check(top);
        assertThat(report()).doesNotExist();

        writeOldReport();
        check(core);
        assertThat(report()).exists();
    }

    @Test
    void aModuleWithoutCodeIsNamedAndOneThatOnlyGroupsIsNot() throws Exception {
        check(top, core);

        assertThat(fates().skipped)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("core: it has no production code");
    }

    @Test
    void sourcesWithoutClassesBreakTheirModule() throws Exception {
        write("core/src/main/java/A.java", "");

        check(core);

        assertThat(fates().broken)
                .anyMatch(it -> it.module.equals("core") && it.reason.startsWith("There are sources but no classes"));
    }

    @Test
    void soDoClassesThatVanishDuringTheGoal() throws Exception {
        write("core/target/test-classes/ATest.class", "");
        meanwhile = () -> assertThat(new File(path("core/target/test-classes/ATest.class")).delete())
                .isTrue();

        check(core);

        assertThat(fates().broken).anyMatch(it -> it.module.equals("core") && it.reason.equals(StoredRun.TAKEN_AWAY));
    }

    @Test
    void aBuildThatIsSkippedGivesNoVerdictAndLeavesNoOldOne() throws Exception {
        session.getUserProperties().setProperty("mutcrap.skip", "true");
        writeOldReport();

        check(top, core, web);
        end();

        assertThat(requests).isEmpty();
        assertThat(report()).doesNotExist();
    }

    @Test
    void itLeavesTheReportsOfARunningBuildAlone() throws Exception {
        session.getUserProperties().setProperty("mutcrap.skip", "true");
        writeOldReport();

        try (BuildLock other = new BuildLock(folder.resolve("target/mutcrap-lock"), console)) {
            other.hold();
            check(top);
        }

        assertThat(report()).exists();
    }

    @Test
    void theLastModuleAsksForTheVerdictAndGivesUpTheLock() throws Exception {
        check(top, core);
        assertThat(requests).isEmpty();

        assertThatThrownBy(() -> check(web))
                .isInstanceOf(MojoFailureException.class)
                .hasMessageStartingWith(NO_WORKER);
        try (BuildLock other = new BuildLock(folder.resolve("target/mutcrap-lock"), console)) {
            assertThat(other.tryHold()).isTrue();
        }
        end();
        assertThat(requests).hasSize(1);
    }

    @Test
    void aBuildThatEndsBeforeItsLastModuleFails() throws Exception {
        check(top, core);

        end();

        assertThat(session.getResult().getExceptions())
                .singleElement()
                .asString()
                .contains(NO_WORKER);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBuildThatHasFailedGetsAVerdictOnlyIfAModuleWasAnalysed(boolean analysed) throws Exception {
        check(top);
        if (analysed) {
            analyseWeb();
        }
        session.getResult().addException(new IllegalStateException("core does not compile"));

        end();

        assertThat(requests).hasSize(analysed ? 1 : 0);
        assertThat(session.getResult().getExceptions()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void reportsThatACleanHasDeletedAreWrittenAgain(boolean cleaned) throws Exception {
        analyseWeb();
        assertThatThrownBy(() -> check(top, core)).hasMessageStartingWith(NO_WORKER);
        if (!cleaned) {
            writeOldReport();
        }

        end();

        assertThat(requests).hasSize(cleaned ? 2 : 1);
    }
}

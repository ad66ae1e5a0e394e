package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.VerdictRequest;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A build of a top project with the modules core and web, started in web. */
class RoundTest extends PomTestBase {
    private MavenProject top;
    private MavenProject core;
    private MavenProject web;
    private MavenSession session;

    private MavenProject project(String name, String folder, MavenProject parent) {
        MavenProject project = new MavenProject();
        project.setArtifactId(name);
        project.setFile(this.folder.resolve(folder).resolve("pom.xml").toFile());
        project.setParent(parent);
        return project;
    }

    @BeforeEach
    @SuppressWarnings("deprecation") // Maven has no other way to make a session.
    void start() {
        top = project("top", "", null);
        top.setPackaging("pom");
        top.getModules().addAll(List.of("core", "./web/pom.xml"));
        core = project("core", "core", top);
        web = project("web", "web", top);
        web.setExecutionRoot(true);
        session = new MavenSession(
                null,
                new DefaultRepositorySystemSession(),
                new DefaultMavenExecutionRequest(),
                new DefaultMavenExecutionResult());
        session.setProjects(List.of(top, core, web));
    }

    private Round join(MavenProject project) {
        MojoExecution execution = new MojoExecution(new MojoDescriptor(), "default-cli", MojoExecution.Source.CLI);
        return Round.join(session, execution, project, VerdictRequest.Goal.CHECK, null);
    }

    private Round finish(Outcome ofCore, Outcome ofWeb) {
        join(top).record(top, Outcome.empty(null));
        join(core).record(core, ofCore);
        Round round = join(web);
        round.record(web, ofWeb);
        return round;
    }

    private VerdictRequest gate(Round round) {
        VerdictRequest gate = new VerdictRequest();
        round.addModules(gate, new Reactor(session));
        return gate;
    }

    @Test
    void aModuleThatNeverGotItsTurnIsBroken() {
        Round round = join(core);
        round.record(core, Outcome.analysed("run.json", Map.of("limit", "9")));

        VerdictRequest gate = gate(round);

        assertThat(List.of(round.isComplete(), round.isAlone(), round.hasRuns()))
                .containsExactly(false, false, true);
        assertThat(gate.runs).containsExactly("run.json");
        assertThat(gate.modules).isEqualTo(Map.of("core", Map.of("limit", "9")));
        assertThat(gate.broken).map(it -> it.module).containsExactly("web");
        assertThat(gate.skipped).isEmpty();
    }

    @Test
    void onlyABuildInWhichNothingRanOrBrokeWasSkipped() {
        Outcome skipped = Outcome.skipped("skip is set");

        Round round = finish(skipped, Outcome.empty("it has no code"));

        assertThat(round.wasSkipped()).isTrue();
        assertThat(gate(round).skipped)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("core: skip is set", "web: it has no code");
        assertThat(finish(skipped, Outcome.broken("red")).wasSkipped()).isFalse();
        assertThat(finish(skipped, Outcome.analysed("run.json", Map.of())).wasSkipped())
                .isFalse();
        assertThat(finish(Outcome.empty(null), Outcome.empty(null)).wasSkipped())
                .isFalse();
    }

    @Test
    void modulesShareARoundUntilOneRunsTheGoalAgain() {
        Round first = join(core);
        Round same = join(web);
        Round second = join(core);

        assertThat(List.of(first.open(), same.open(), second.open())).containsExactly(true, false, true);
        assertThat(List.of(same.close(), first.close())).containsExactly(true, false);
        assertThat(List.of(same.workFolder(), second.workFolder())).containsExactly("mutcrap-work", "mutcrap-work-2");
    }

    @Test
    void aParentThatDoesNotListAProjectIsNotItsTop() {
        assertThat(new Reactor(session).top()).isSameAs(top);

        top.getModules().remove(1);
        assertThat(new Reactor(session).top()).isSameAs(web);
    }
}

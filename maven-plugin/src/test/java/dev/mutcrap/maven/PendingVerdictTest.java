package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.BuildLock;
import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.StoredRun;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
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
class PendingVerdictTest extends PomTestBase {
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

    private PendingVerdict join(MavenProject project) {
        MojoExecution execution = new MojoExecution(new MojoDescriptor(), "default-cli", MojoExecution.Source.CLI);
        return PendingVerdict.join(session, execution, project, VerdictRequest.Goal.CHECK, null);
    }

    @Test
    void aModuleThatNeverGotItsTurnIsBroken() throws IOException {
        write("run.json", "{}");
        PendingVerdict verdict = join(core);
        verdict.record(core, Fate.analysed(StoredRun.of(folder.resolve("run.json")), Map.of("limit", "9")));
        VerdictRequest request = new VerdictRequest();

        verdict.fates(new Reactor(session)).addTo(request, folder);

        assertThat(List.of(verdict.isComplete(), verdict.isAlone())).containsOnly(false);
        assertThat(request.runs).hasSize(1);
        assertThat(request.modules).isEqualTo(Map.of("core", Map.of("limit", "9")));
        assertThat(request.broken).map(it -> it.module).containsExactly("web");
        assertThat(request.skipped).isEmpty();
    }

    @Test
    void theLockIsKeptUntilTheLastPendingVerdictAndNeverOutlivesTheBuild() throws MutcrapException {
        top.getBuild().setDirectory(path("target"));
        TreeLock first = new TreeLock(session, console);
        TreeLock second = new TreeLock(session, console);
        first.keepFor("baseline");
        second.keepFor("check");
        first.hold(false);
        second.hold(false);

        first.release("baseline");
        assertThat(isLocked()).isTrue();
        first.release("check");
        assertThat(isLocked()).isFalse();

        second.hold(false);
        session.getRequest().getExecutionListener().sessionEnded(null);
        assertThat(isLocked()).isFalse();
    }

    private boolean isLocked() {
        try (BuildLock other = new BuildLock(folder.resolve("target/mutcrap-lock"), console)) {
            return !other.tryHold();
        }
    }

    @Test
    void modulesShareAVerdictUntilOneRunsTheGoalAgain() {
        PendingVerdict first = join(core);
        PendingVerdict same = join(web);
        PendingVerdict second = join(core);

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

package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.junit.jupiter.api.Test;

class PitReleaseTest extends PomTestBase {
    private static final String OLD = build(plugin(PIT, "<version>1.15.0</version>"));

    @Test
    void anOldPitIsRefusedOnlyInAModuleThatWouldBeAnalysed() throws IOException {
        assertThatCode(() -> PitRelease.check(List.of(pom(OLD)))).doesNotThrowAnyException();

        write("src/main/java/A.java", "");
        List<Pom> others = List.of(pom(""), pom("<packaging>pom</packaging>" + OLD), pom(OLD, "mutcrap.skip=true"));

        assertThatCode(() -> PitRelease.check(others)).doesNotThrowAnyException();
        assertThatThrownBy(() -> PitRelease.check(List.of(pom(""), pom(OLD))))
                .hasMessageContainingAll("needs PIT 1.22.1 or later", "1.15.0");
    }

    @Test
    void forAGoalOnTheCommandLineTheFirstModuleSpeaksForAll() {
        Pom first = pom("<artifactId>first</artifactId>");
        CleanMojo clean = new CleanMojo();
        clean.session = first.session;
        clean.project = first.project;
        clean.session.setProjects(List.of(first.project, pom(OLD).project));
        clean.execution = new MojoExecution(null, "clean", "default");

        assertThat(clean.modulesToCheck()).map(it -> it.project).containsExactly(first.project);

        clean.session.getRequest().setGoals(List.of("mutcrap:check"));

        assertThat(clean.modulesToCheck()).hasSize(2);

        clean.execution = new MojoExecution(null, "default-cli", MojoExecution.Source.CLI);

        assertThat(clean.modulesToCheck()).isEmpty();
    }
}

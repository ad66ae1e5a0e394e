package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobsTest extends PomTestBase {
    /** The pom declares no dependency, so the artifact came through another. Version 1 is an earlier release. */
    @ParameterizedTest
    @CsvSource({"true, 2, true", "true, 1, false", "false, 2, false"})
    void crossModuleReachesTheModulesOnTheClassPath(boolean crossModule, String version, boolean reached)
            throws Exception {
        Pom code = pom("<groupId>g</groupId><artifactId>code</artifactId><version>2</version>");
        code.project.getBuild().setOutputDirectory(path("code/classes"));
        write("code/classes/A.class", "");
        Pom tests = pom("<artifactId>tests</artifactId>", "crossModule=" + crossModule);
        DefaultArtifactHandler handler = new DefaultArtifactHandler("jar");
        handler.setAddedToClasspath(true);
        Artifact artifact = new DefaultArtifact("g", "code", version, "test", "jar", null, handler);
        artifact.setFile(folder.resolve("code/classes").toFile());
        tests.project.setArtifacts(Set.of(artifact));
        tests.session.setProjects(List.of(tests.project, code.project));

        Jobs jobs = new Jobs(tests, new Reactor(tests.session), other -> code, (ours, users) -> List.of(), console);

        assertThat(jobs.hasCode()).isEqualTo(reached);
    }

    @ParameterizedTest
    @CsvSource({"mutcrap.since=main, 4", "mutcrap.limit=9, 0"})
    void onlySinceLearnsOfAllModulesSourceSets(String setting, int sets) {
        Pom other = pom("<artifactId>other</artifactId>");
        Pom own = pom("<artifactId>own</artifactId>", setting);
        own.session.setProjects(List.of(own.project, other.project));

        Jobs jobs = new Jobs(own, new Reactor(own.session), it -> other, (ours, users) -> List.of(), console);

        assertThat(jobs.sourceSets()).hasSize(sets);
    }
}

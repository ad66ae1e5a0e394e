package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.DefaultDependencyNode;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.DependencyRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArtifactsTest extends MojoTestBase {
    private DependencyRequest request(List<String> ours, List<org.apache.maven.model.Dependency> users) {
        Artifacts artifacts = new Artifacts(repositories, session.getRepositorySession(), core);
        assertThatThrownBy(() -> artifacts.resolve(ours, users)).hasMessageStartingWith(NO_WORKER);
        return requests.get(requests.size() - 1);
    }

    @Test
    void aUsersVersionReplacesOursAndCountsAtRunTime() {
        org.apache.maven.model.Dependency user = new org.apache.maven.model.Dependency();
        user.setGroupId("g");
        user.setArtifactId("a");
        user.setVersion("2");
        user.setScope("test");

        assertThat(request(List.of("g:a:1", "g:b:1"), List.of(user))
                        .getCollectRequest()
                        .getDependencies())
                .map(Dependency::toString)
                .containsExactly("g:a:jar:2 (runtime)", "g:b:jar:1 (runtime)");
    }

    @ParameterizedTest
    @CsvSource({"system, 1, true", "runtime, 2, true", "compile, 2, true", "test, 2, false", "provided, 2, false"})
    void ofTheDependenciesOwnOnlyThoseForRunTimeAreTaken(String scope, int depth, boolean taken) {
        DependencyNode node = new DefaultDependencyNode(new Dependency(new DefaultArtifact("g:a:1"), scope));

        assertThat(request(List.of(), List.of()).getFilter().accept(node, Collections.nCopies(depth, node)))
                .isEqualTo(taken);
    }
}

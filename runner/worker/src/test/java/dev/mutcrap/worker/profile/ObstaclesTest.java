package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;

class ObstaclesTest {
    private static Optional<String> obstacle(Consumer<ReportOptions> setting) {
        ReportOptions pit = new ReportOptions();
        pit.setClassPathElements(List.of("quarkus/classes", "quarkus/mockito-core.jar", "quarkus-shop"));
        setting.accept(pit);
        return Obstacles.find(pit, PluginServices.makeForContextLoader());
    }

    @Test
    void pitsOwnPluginsAndFolderNamesAreNoObstacle() {
        assertThat(obstacle(pit -> {})).isEmpty();
    }

    @Test
    void aMatrixAndAnotherEngineAreLeftToPit() {
        assertThat(obstacle(pit -> pit.setFullMutationMatrix(true))).isPresent();
        assertThat(obstacle(pit -> pit.setMutationEngine("descartes"))).isPresent();
    }

    @Test
    void aLibraryThatReloadsClassesIsNamed() {
        assertThat(obstacle(pit -> pit.setClassPathElements(List.of("lib/powermock-core-2.0.9.jar"))))
                .contains("the tests use powermock");
    }
}

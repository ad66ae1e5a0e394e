package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolkitTest {
    private static final String API = "org.junit.jupiter:junit-jupiter-api";
    private static final String PLATFORM = "org.junit.platform:junit-platform-";

    @Test
    void junit4NeedsNoAdapter() throws MutcrapException {
        Toolkit toolkit = new Toolkit(Map.of("junit:junit", "4.13.2"));

        assertThat(toolkit.hasFramework()).isTrue();
        assertThat(toolkit.worker("1.25.0"))
                .contains(Toolkit.WORKER, "org.pitest:pitest-entry:1.25.0")
                .noneMatch(artifact -> artifact.contains("-plugin:"));
        assertThat(toolkit.testRuntime()).isEmpty();
    }

    @Test
    void jupitersApiAloneGetsAnAdapterAnEngineAndALauncherAtItsOwnVersions() throws MutcrapException {
        Toolkit toolkit = new Toolkit(Map.of(API, "5.9.1", PLATFORM + "commons", "1.9.1"));

        assertThat(toolkit.worker(Toolkit.DEFAULT_PIT)).anyMatch(it -> it.contains(":pitest-junit5-plugin:"));
        assertThat(toolkit.testRuntime())
                .containsExactly("org.junit.jupiter:junit-jupiter-engine:5.9.1", PLATFORM + "launcher:1.9.1");
    }

    @Test
    void theProjectsOwnLauncherIsKept() {
        assertThat(new Toolkit(Map.of(PLATFORM + "engine", "6.0.0", PLATFORM + "launcher", "6.0.0")).testRuntime())
                .isEmpty();
    }

    @Test
    void testNgGetsItsAdapter() throws MutcrapException {
        assertThat(new Toolkit(Map.of("org.testng:testng", "7.11.0")).worker(Toolkit.DEFAULT_PIT))
                .anyMatch(it -> it.contains(":pitest-testng-plugin:"));
    }

    @Test
    void anAssertionLibraryIsNoFramework() {
        assertThat(new Toolkit(Map.of("org.assertj:assertj-core", "3.27.7")).hasFramework())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.22.0", "1.9.11", "1.20.0-SNAPSHOT", "0.33"})
    void aPitThatIsTooOldIsRefusedWithTheFix(String version) {
        assertThatThrownBy(() -> new Toolkit(Map.of()).worker(version))
                .hasMessageContainingAll(version, "1.22.1", Toolkit.DEFAULT_PIT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.22.1", "1.100.0", "2.0.0", "dev-SNAPSHOT"})
    void anyOtherPitIsUsed(String version) throws MutcrapException {
        assertThat(new Toolkit(Map.of()).worker(version)).contains("org.pitest:pitest-entry:" + version);
    }
}

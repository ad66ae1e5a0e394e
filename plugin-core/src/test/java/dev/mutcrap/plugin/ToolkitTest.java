package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.JUnitException;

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
    void aBuildThatNamesItsFrameworkGetsThatAdapterAndLauncherAlone() throws MutcrapException {
        Toolkit toolkit = new Toolkit(Map.of(API, "5.9.1", PLATFORM + "commons", "1.9.1", "junit:junit", "4.13.2"));

        assertThat(toolkit.frameworks()).containsExactly(Launcher.PLATFORM, Launcher.JUNIT4);
        assertThat(toolkit.launcher(Launcher.PLATFORM)).containsExactly(PLATFORM + "launcher:1.9.1");
        assertThat(toolkit.launcher(Launcher.JUNIT4)).isEmpty();
        assertThat(toolkit.launcher(Launcher.TESTNG)).isEmpty();
        assertThat(Toolkit.worker(Toolkit.DEFAULT_PIT, List.of(Launcher.JUNIT4)))
                .noneMatch(it -> it.contains("-plugin:"));
    }

    @Test
    void junit3IsLaunchedByJUnit4() {
        assertThat(new Toolkit(Map.of("junit:junit", "3.8.2")).launcher(Launcher.JUNIT4))
                .containsExactly("junit:junit:4.13.2");
    }

    @Test
    void jarsTellTheirFrameworkAndVersionUnderAnyName(@TempDir Path folder) throws IOException, URISyntaxException {
        File api = Files.copy(jarOf(Test.class), folder.resolve("a.jar")).toFile();
        File commons =
                Files.copy(jarOf(JUnitException.class), folder.resolve("b.zip")).toFile();
        File text =
                Files.writeString(folder.resolve("junit-4.13.2.jar"), "no jar").toFile();

        Toolkit toolkit = Toolkit.ofJars(List.of(text, new File("missing.jar"), folder.toFile(), api, commons));

        assertThat(toolkit.frameworks()).containsExactly(Launcher.PLATFORM);
        assertThat(toolkit.canLaunch(Launcher.PLATFORM)).isFalse();
        assertThat(toolkit.launcher(Launcher.PLATFORM))
                .containsExactly(PLATFORM + "launcher:"
                        + JUnitException.class.getPackage().getImplementationVersion());
    }

    private static Path jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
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

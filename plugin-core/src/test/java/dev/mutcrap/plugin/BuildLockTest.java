package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The other builds are real processes, because the operating system's locks belong to a process. */
class BuildLockTest {
    private static final String HELD = "held";

    private final RecordingConsole console = new RecordingConsole();
    private final List<Process> others = new ArrayList<>();
    private Path file;

    /** Says in one line whether it got the lock at once, and keeps it until its input ends. */
    static final class OtherBuild {
        private OtherBuild() {}

        public static void main(String[] arguments) throws IOException {
            try (BuildLock lock = impatient(Path.of(arguments[0]), new RecordingConsole())) {
                lock.hold();
                System.out.println(HELD);
                System.in.readAllBytes();
            } catch (MutcrapException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    private static BuildLock impatient(Path file, Console console) {
        return new BuildLock(file, console, new AtomicReference<>(), Duration.ZERO);
    }

    @BeforeEach
    void name(@TempDir Path folder) {
        file = folder.resolve("target/mutcrap-lock");
    }

    @AfterEach
    void endOthers() throws InterruptedException {
        for (Process other : others) {
            other.destroyForcibly().waitFor();
        }
    }

    private String startOther(Map<String, String> environment) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), OtherBuild.class.getName(), file.toString());
        builder.environment().putAll(environment);
        Process other = builder.start();
        others.add(other);
        return new BufferedReader(new InputStreamReader(other.getInputStream(), UTF_8)).readLine();
    }

    @Test
    void aBuildSaysWhomItWaitsForAndGoesOnWhenThatOneIsKilled() throws Exception {
        assertThat(startOther(Map.of())).isEqualTo(HELD);
        RecordingConsole killing = new RecordingConsole() {
            @Override
            public void info(String line) {
                super.info(line);
                others.get(0).destroyForcibly();
            }
        };

        try (BuildLock lock = new BuildLock(file, killing)) {
            assertThat(lock.tryHold()).isFalse();
            lock.hold();

            assertThat(killing.lines)
                    .singleElement()
                    .asString()
                    .contains(
                            "Waiting for another mutcrap build",
                            "process " + others.get(0).pid(),
                            file.toString());
            assertThat(startOther(Map.of())).isNotEqualTo(HELD);
        }
        assertThat(startOther(Map.of())).isEqualTo(HELD);
    }

    @Test
    void theWaitHasAnEnd() throws Exception {
        assertThat(startOther(Map.of())).isEqualTo(HELD);

        assertThatThrownBy(impatient(file, console)::hold).hasMessageContainingAll("still holds", file.toString());
    }

    @Test
    void aBuildThatTheHolderStartedIsRefusedAtOnce() throws Exception {
        try (BuildLock lock = new BuildLock(file, console)) {
            lock.hold();
            lock.hold();

            assertThat(startOther(Map.of())).contains("runs inside another mutcrap build", "copy of the project");
            assertThatThrownBy(impatient(file, console)::hold).hasMessageContaining("runs inside");
        }
    }

    @Test
    void aDaemonRecognisesTheHolderByItsEnvironment() throws Exception {
        assertThat(startOther(Map.of())).isEqualTo(HELD);

        assertThat(startOther(Map.of())).contains("still holds");
        assertThat(startOther(Map.of(BuildProcess.VARIABLE, Files.readString(file))))
                .contains("runs inside");
    }

    @Test
    void aLockWhoseFileWasCleanedAwayIsNoLongerHeld() throws Exception {
        try (BuildLock lock = new BuildLock(file, console)) {
            lock.hold();
            Files.delete(file);
            assertThat(startOther(Map.of())).isEqualTo(HELD);

            assertThat(lock.tryHold()).isFalse();
        }
    }

    @Test
    void whereNothingCanBeLockedTheBuildWarnsAndGoesOn() throws Exception {
        Files.createDirectories(file);

        new BuildLock(file, console).hold();

        assertThat(console.lines).singleElement().asString().startsWith("warn Cannot lock " + file);
    }
}

package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmArgumentsTest {
    private final Suite suite = new Suite();

    @ParameterizedTest
    @CsvSource({
        "-ea,-Xss8192k",
        "-Xss256k,-Xss8192k",
        "-Xss4M,-Xss32768k",
        "-Xss4194304,-Xss32768k",
        "-XX:ThreadStackSize=2048,-Xss16384k",
        "-Xss512m,-Xss1048576k",
        "-Dflags=-Xss4m,-Xss8192k"
    })
    void theStackIsLargerThanTheBuildsOwn(String given, String last) throws IOException {
        suite.jvmArgs.add(given);

        assertThat(JvmArguments.of(suite)).endsWith(given, last);
    }

    @Test
    void anArgumentFileIsTakenInAndJacocoIsLeftOut(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("more"), List.of("-ea", "-Xss2m"));
        suite.workingDirectory = folder.toString();
        suite.jvmArgs.addAll(List.of("-Da=b c", "-javaagent:jacoco.jar", "@more"));

        assertThat(JvmArguments.of(suite)).endsWith("\"-Da=b c\"", "-ea", "-Xss2m", "-Xss16384k");
    }
}

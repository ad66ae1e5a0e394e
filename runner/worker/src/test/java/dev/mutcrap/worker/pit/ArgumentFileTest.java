package dev.mutcrap.worker.pit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentFileTest {
    @TempDir
    Path folder;

    @Test
    void onlyWhatTheLauncherWouldSplitOrCutIsQuoted() {
        assertThat(ArgumentFile.quote("-Da=C:\\b")).isEqualTo("-Da=C:\\b");
        assertThat(ArgumentFile.quote("@a b")).isEqualTo("@a b");
        assertThat(ArgumentFile.quote("-Da=#")).isEqualTo("\"-Da=#\"");
        assertThat(ArgumentFile.quote("\\ \"\n\r")).isEqualTo("\"\\\\ \\\"\\n\\r\"");
    }

    @Test
    void anAccentIsWrittenEvenUnderALocaleWithoutAccents() throws IOException {
        Path file = folder.resolve("arguments");
        List<String> lines = List.of("-Dshop=café");

        ArgumentFile.write(file, lines, US_ASCII);
        assertThat(Files.readAllLines(file, UTF_8)).isEqualTo(lines);
        ArgumentFile.write(file, lines, ISO_8859_1);
        assertThat(Files.readAllLines(file, ISO_8859_1)).isEqualTo(lines);
    }
}

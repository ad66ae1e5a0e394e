package dev.mutcrap.shim.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryFileTest {
    /** Its header announces three sections of 64 bytes at 100, so a whole file has 292 bytes. */
    @ParameterizedTest
    @CsvSource({"E, 64, true", "E, 291, true", "E, 292, false", "E, 63, false", "X, 291, false"})
    void onlyAnElfFileThatEndsBeforeItsSectionsDoIsCutShort(
            char letter, int length, boolean cutShort, @TempDir Path folder) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(292).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(new byte[] {0x7f, (byte) letter, 'L', 'F', 2, 1});
        bytes.putLong(0x28, 100).putChar(0x3a, (char) 64).putChar(0x3c, (char) 3);
        Path file = Files.write(folder.resolve("library"), Arrays.copyOf(bytes.array(), length));

        assertThat(LibraryFile.isCutShort(file.toFile())).isEqualTo(cutShort);
    }
}

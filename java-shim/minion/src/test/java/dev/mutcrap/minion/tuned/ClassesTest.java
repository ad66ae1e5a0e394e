package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassesTest {
    @Test
    void anotherClassOfTheSameNameIsLeftAsItIs(@TempDir Path folder) throws IOException {
        byte[] compiled = {1};
        byte[] instrumented = {1, 2};
        Path archive = folder.resolve("instrumented.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            ZipEntry entry = new ZipEntry("a/Cart");
            entry.setComment(Classes.checksum(compiled));
            zip.putNextEntry(entry);
            zip.write(instrumented);
        }

        try (ZipFile zip = new ZipFile(archive.toFile())) {
            Classes classes = new Classes(zip);
            assertThat(classes.transform(null, "a/Cart", null, null, compiled)).isEqualTo(instrumented);
            assertThat(classes.transform(null, "a/Cart", null, null, new byte[] {3}))
                    .isNull();
            assertThat(classes.transform(null, "a/Other", null, null, compiled)).isNull();
        }
    }
}

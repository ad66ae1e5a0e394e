package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @TempDir
    Path root;

    @Test
    void aModuleIsNamedByItsPathFromTheTopProject() {
        assertThat(Folders.name(root, root.resolve("a/.."))).isEqualTo(".");
        assertThat(Folders.name(root, root.resolve("libs").resolve("core"))).isEqualTo("libs/core");
        assertThat(Folders.name(root, root.resolveSibling("flat"))).isEqualTo("../flat");
    }

    @Test
    void deletingAFolderDoesNotFollowItsLinks() throws IOException {
        Path outside =
                Files.createFile(Files.createDirectory(root.resolve("outside")).resolve("file"));
        Path work = Files.createDirectory(root.resolve("work"));
        Files.createSymbolicLink(work.resolve("link"), outside.getParent());

        Folders.delete(work);

        assertThat(work).doesNotExist();
        assertThat(outside).exists();
    }
}

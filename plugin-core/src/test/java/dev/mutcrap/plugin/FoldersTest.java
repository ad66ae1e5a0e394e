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
    void clearingReportsSparesSubfolders() throws Exception {
        Path report = Files.createFile(root.resolve("report.json"));
        Path shard =
                Files.createFile(Files.createDirectory(root.resolve("shard")).resolve("report.json"));

        Folders.clearReports(root);

        assertThat(report).doesNotExist();
        assertThat(shard).exists();
    }

    @Test
    void reportsAreClearedBehindALinkedFolder() throws Exception {
        Path report =
                Files.createFile(Files.createDirectory(root.resolve("real")).resolve("report.json"));

        Folders.clearReports(Files.createSymbolicLink(root.resolve("link"), report.getParent()));

        assertThat(report).doesNotExist();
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

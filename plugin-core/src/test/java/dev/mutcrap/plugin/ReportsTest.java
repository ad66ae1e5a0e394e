package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
    @TempDir
    Path out;

    @Test
    void clearingDeletesWhatAVerdictWritesAndNothingElse() throws Exception {
        for (String name : List.of("report.json", "index.html", "mutcrap.sarif", "shard-1.json", "notes.txt")) {
            Files.createFile(out.resolve(name));
        }
        Files.createFile(Files.createDirectory(out.resolve("shard")).resolve("report.json"));

        Reports.clear(out);

        assertThat(out.toFile().list()).containsExactlyInAnyOrder("shard-1.json", "notes.txt", "shard");
        assertThat(out.resolve("shard/report.json")).exists();
    }

    @Test
    void reportsAreClearedBehindALinkedFolder() throws Exception {
        Path report =
                Files.createFile(Files.createDirectory(out.resolve("real")).resolve("report.json"));

        Reports.clear(Files.createSymbolicLink(out.resolve("link"), report.getParent()));

        assertThat(report).doesNotExist();
    }
}

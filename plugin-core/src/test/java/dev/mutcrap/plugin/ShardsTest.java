package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardsTest {
    private static final String SHARD = "{\"schemaVersion\": 1, \"methods\": [], \"facts\": {}}";
    private static final String MERGED = "{\"schemaVersion\": 1, \"methods\": []}";

    private Path root;

    @BeforeEach
    void resolveLinks(@TempDir Path folder) throws IOException {
        root = folder.toRealPath();
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }

    private List<String> take(String... places) throws MutcrapException {
        List<Path> paths = Arrays.stream(places).map(root::resolve).collect(Collectors.toList());
        return Shards.takeFrom(paths, root.resolve("out"), new RecordingConsole()).files("-D").stream()
                .map(file -> Folders.name(root, Path.of(file)))
                .collect(Collectors.toList());
    }

    @Test
    void aFolderGivesItsShardsByAnyNameAndItsDamagedReports() throws Exception {
        write("in/1/report.json", SHARD);
        write("in/1/stryker.json", "{\"schemaVersion\": \"2\"}");
        write("in/1/gitlab.json", "[]");
        write("in/1/notes.txt", SHARD);
        write("in/1/other.json", "{\"facts\": {}}");
        write("in/2.json", SHARD);
        write("in/3/report.json", "{\"schemaVer");

        assertThat(take("in", "in/2.json")).containsExactly("in/1/report.json", "in/2.json", "in/3/report.json");
    }

    @Test
    void anEarlierResultIsClearedButAnInputBesideItIsNot() throws Exception {
        write("out/report.json", MERGED);
        write("out/1.json", SHARD);

        assertThat(take("out")).containsExactly("out/1.json");
        assertThat(root.resolve("out/report.json")).doesNotExist();
        assertThat(root.resolve("out/1.json")).hasContent(SHARD);
    }

    @Test
    void aShardThatTheResultWouldOverwriteIsMovedAside() throws Exception {
        write("out/report.json", SHARD);

        assertThat(take("out/report.json")).containsExactly("out/shard/report.json");
        assertThat(root.resolve("out/shard/report.json")).hasContent(SHARD);
    }

    @Test
    void aPlaceWithoutAShardIsNamed() throws Exception {
        write("in/report.json", SHARD);

        assertThatThrownBy(() -> take("in", "absent"))
                .hasMessageContaining("no shard report at " + root.resolve("absent"));
        assertThatThrownBy(this::take).hasMessageContainingAll("nothing to merge", "as in -Dmutcrap.reports=shards");
    }
}

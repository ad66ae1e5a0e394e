package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingTableTest {
    /** Gson reads a word that it does not know as null. */
    @Test
    void everyWordOfTheTableIsKnownHere() {
        assertThat(SettingTable.all()).isNotEmpty().allSatisfy(setting -> {
            assertThat(setting).hasNoNullFieldsOrProperties();
            assertThat(setting.affects).doesNotContainNull();
        });
    }

    @Test
    void anUnknownSettingIsPassedOnAndSpoilsTheCache() {
        Map<String, String> given = Map.of("limt", "1", "reports", "in", "testTasks", "it", "library", "a.so");

        assertThat(SettingTable.forWorker(given, Setting.Reader.PLUGINS))
                .containsOnlyKeys("limt", "testTasks", "library");
        assertThat(SettingTable.valuesDecidingFacts(given)).containsOnlyKeys("limt", "testTasks");
    }

    @Test
    void onlyTheMeasureOfABaselineDecidesAFullRun(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("old.json"), "{\"schemaVersion\": 1}");
        Files.writeString(root.resolve("new.json"), "{\r\n  \"measure\": \"written\",\r\n}");

        assertThat(SettingTable.hasClassicBaseline(Map.of("baseline", "old.json"), root))
                .isTrue();
        assertThat(SettingTable.hasClassicBaseline(Map.of("baseline", "new.json"), root))
                .isFalse();
        assertThat(SettingTable.hasClassicBaseline(Map.of(), root)).isFalse();
        assertThat(SettingTable.hasClassicBaseline(Map.of("baseline", "old.json", "useBaseline", "false"), root))
                .isFalse();
    }

    @Test
    void theBaselineDecidesFactsOnlyUnderFastAndTheLibraryAlways() {
        assertThat(SettingTable.filesDecidingFacts(Map.of("baseline", "debt.json", "library", "a.so")))
                .containsExactly("a.so");
        assertThat(SettingTable.filesDecidingFacts(Map.of("baseline", "debt.json", "fast", "true")))
                .containsExactly("debt.json");
        assertThat(SettingTable.filesDecidingFacts(Map.of("baseline", " ", "fast", " true")))
                .containsExactly("mutcrap-baseline.json");
    }

    @Test
    void onlyARevisionMakesARunDependOnGit() {
        assertThat(SettingTable.dependOnGit(Map.of("since", "main"))).isTrue();
        assertThat(SettingTable.dependOnGit(Map.of("diff", "main"))).isFalse();
        assertThat(SettingTable.dependOnGit(Map.of("diff", "main", "fast", "true")))
                .isTrue();
        assertThat(SettingTable.dependOnGit(Map.of("since", "", "shard", "1/2")))
                .isFalse();
    }
}

package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;

class UserHistoryTest {
    private final ReportOptions pit = new ReportOptions();
    private final List<String> warnings = new ArrayList<>();

    private boolean isInUse() {
        SettingsFactory settings = new SettingsFactory(pit, PluginServices.makeForContextLoader());
        try (UserHistory history = new UserHistory(pit, settings, null, warnings::add)) {
            return history.isInUse();
        }
    }

    @Test
    void withoutAFileThereIsNoHistory() {
        assertThat(isInUse()).isFalse();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aHistoryWithoutItsPluginIsNeitherReadNorOverwritten(@TempDir Path folder) throws IOException {
        Path own = Files.writeString(folder.resolve("own"), "kept");
        pit.setHistoryInputLocation(own.toFile());
        pit.setHistoryOutputLocation(own.toFile());

        assertThat(isInUse()).isFalse();
        assertThat(warnings).singleElement().asString().contains("no history plugin");
        assertThat(own).hasContent("kept");
    }
}

package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;

class ExtensionsTest {
    private final ReportOptions pit = new ReportOptions();

    private List<String> warnings() {
        Job job = new Job();
        job.work = "work";
        List<String> warnings = new ArrayList<>();
        assertThat(new Extensions(pit, PluginServices.makeForContextLoader(), job, warnings)
                        .createHistory()
                        .description())
                .contains("mutcrap");
        return warnings;
    }

    @Test
    void withoutAHistoryPitGetsAFileSoThatItAsksMutcrap() {
        assertThat(warnings()).isEmpty();
        assertThat(pit.getHistoryOutputLocation()).isEqualTo(new File("work", "history"));
    }

    @Test
    void aHistoryWithoutItsPluginIsNeitherReadNorOverwritten() {
        pit.setHistoryInputLocation(new File("own"));
        pit.setHistoryOutputLocation(new File("own"));

        assertThat(warnings()).singleElement().asString().contains("no history plugin");
        assertThat(pit.getHistoryInputLocation()).isNull();
        assertThat(pit.getHistoryOutputLocation()).isEqualTo(new File("work", "history"));
    }
}

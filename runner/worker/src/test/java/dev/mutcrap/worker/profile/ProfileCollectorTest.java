package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.CoverageResult;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;
import org.pitest.mutationtest.engine.Location;
import org.pitest.testapi.Description;

class ProfileCollectorTest {
    private ProfileCollector collector;

    @BeforeEach
    void watchPit(@TempDir Path reports) {
        ReportOptions pit = new ReportOptions();
        pit.setReportDir(reports.toString());
        SettingsFactory settings = new SettingsFactory(pit, PluginServices.makeForContextLoader());
        collector = new ProfileCollector(settings.createTestStatListener(), Set.of("a.ChangedTest"));
    }

    private void ran(String testClass, boolean green, String method) {
        Location location = Location.location(ClassName.fromString("a.Cart"), method, "()V");
        collector.accept(new CoverageResult(
                new Description("runs", testClass),
                1,
                green,
                List.of(new BlockLocation(location, 0), new BlockLocation(location, 1))));
    }

    @Test
    void everyTestIsNotedAndTheRedOnesAreNamed() {
        ran("a.GreenTest", true, "add");
        ran("a.RedTest", false, "add");

        assertThat(collector.tests()).extracting(it -> it.testClass).containsExactly("a.GreenTest", "a.RedTest");
        assertThat(Profile.failed(collector.tests())).containsExactly("a.RedTest.runs");
    }

    @Test
    void onlyWhatChangedTestsCoverIsKept() {
        ran("a.ChangedTest", true, "add");
        ran("a.OtherTest", true, "remove");

        assertThat(collector.tests().get(0).methods).contains(Set.of(new MethodId("a.Cart", "add", "()V")));
        assertThat(collector.tests().get(1).methods).isEmpty();
    }
}

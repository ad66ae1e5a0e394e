package dev.mutcrap.worker.pit;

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

class CoverageWatchTest {
    private CoverageWatch watch;

    @BeforeEach
    void watchPit(@TempDir Path reports) {
        ReportOptions pit = new ReportOptions();
        pit.setReportDir(reports.toString());
        SettingsFactory settings = new SettingsFactory(pit, PluginServices.makeForContextLoader());
        watch = new CoverageWatch(settings.createTestStatListener(), Set.of("a.ChangedTest"));
    }

    private void ran(String testClass, boolean green, String method) {
        Location location = Location.location(ClassName.fromString("a.Cart"), method, "()V");
        watch.accept(new CoverageResult(
                new Description("runs", testClass), 1, green, List.of(new BlockLocation(location, 0))));
    }

    @Test
    void testsAreCountedOnlyOnceAllHaveRunAndTheRedOnesAreNamed() {
        ran("a.GreenTest", true, "add");
        ran("a.RedTest", false, "add");
        assertThat(watch.tests()).isNull();

        watch.end();
        assertThat(watch.tests()).isEqualTo(2);
        assertThat(watch.failed()).containsExactly("a.RedTest.runs");
    }

    @Test
    void onlyWhatChangedTestsCoverIsKept() {
        ran("a.ChangedTest", true, "add");
        ran("a.ChangedTest", true, "add");
        ran("a.OtherTest", true, "remove");

        assertThat(watch.covered().tests).containsExactly("a.ChangedTest");
        assertThat(watch.covered().methods).containsExactly(new MethodId("a.Cart", "add", "()V"));
    }
}

package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.worker.MadeUpModule;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneSuiteTest {
    static class Base {
        void inherited() {}
    }

    static final class Heir extends Base {}

    @ParameterizedTest
    @CsvSource({"GRADLE, *.inherited, true", "GRADLE, *.absent, false", "SUREFIRE, *.absent, true"})
    void pitGetsAClassIfGradlesPatternsLeaveAMethodOfIt(
            TestRules.Tool tool, String pattern, boolean taken, @TempDir Path folder) throws IOException {
        MadeUpModule module = new MadeUpModule(folder, Base.class, Heir.class);
        module.suite.classes.add(Heir.class.getName());
        module.suite.rules.tool = tool;
        module.suite.rules.includedNames.add(pattern);

        assertThat(new OneSuite(module.job).classes().test(Heir.class.getName()))
                .isEqualTo(taken);
    }
}

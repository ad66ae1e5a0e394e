package dev.mutcrap.minion.stock;

import dev.mutcrap.minion.Orphan;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.help.PitHelpError;
import org.pitest.junit.NullConfiguration;
import org.pitest.mutationtest.config.ClientPluginServices;
import org.pitest.mutationtest.config.MinionSettings;
import org.pitest.mutationtest.config.TestPluginArguments;
import org.pitest.testapi.Configuration;
import org.pitest.testapi.Description;
import org.pitest.testapi.TestGroupConfig;
import org.pitest.testapi.TestPluginFactory;
import org.pitest.testapi.TestSuiteFinder;
import org.pitest.testapi.TestUnit;
import org.pitest.testapi.TestUnitExecutionListener;
import org.pitest.testapi.TestUnitFinder;

/** Stands in front of PIT's adapters for the test frameworks, and records the failures of the tests that they find. */
public final class RecordingPlugin implements TestPluginFactory {
    /** Asking PIT for the other adapters asks this one again. */
    private static final AtomicBoolean asked = new AtomicBoolean();

    public RecordingPlugin() {}

    @Override
    public Configuration createTestFrameworkConfiguration(
            TestGroupConfig groups,
            ClassByteArraySource source,
            Collection<String> excludedRunners,
            Collection<String> methods) {
        Orphan.watch();
        if (!Journal.Writer.isWanted() || asked.getAndSet(true)) {
            return new NullConfiguration();
        }
        return new Recording(new MinionSettings(ClientPluginServices.makeForContextLoader())
                .getTestFrameworkPlugin(new TestPluginArguments(groups, excludedRunners, methods, false), source));
    }

    @Override
    public String name() {
        return "mutcrap";
    }

    @Override
    public String description() {
        return "Records why tests fail for mutcrap";
    }

    private static final class Recording implements Configuration {
        private final Configuration adapters;

        Recording(Configuration adapters) {
            this.adapters = adapters;
        }

        @Override
        public int priority() {
            return Integer.MIN_VALUE;
        }

        @Override
        public TestUnitFinder testUnitFinder() {
            return (type, listener) -> adapters.testUnitFinder().findTestUnits(type, new Discovery(listener)).stream()
                    .<TestUnit>map(RecordedTest::new)
                    .collect(Collectors.toList());
        }

        @Override
        public TestSuiteFinder testSuiteFinder() {
            return adapters.testSuiteFinder();
        }

        @Override
        public Optional<PitHelpError> verifyEnvironment() {
            return adapters.verifyEnvironment();
        }
    }

    /** The JUnit Platform's adapter finds tests by running them, on unmutated code. */
    private static final class Discovery implements TestUnitExecutionListener {
        private final TestUnitExecutionListener pit;

        Discovery(TestUnitExecutionListener pit) {
            this.pit = pit;
        }

        @Override
        public void executionStarted(Description test, boolean suppressParallelWarning) {
            pit.executionStarted(test, suppressParallelWarning);
        }

        @Override
        public void executionFinished(Description test, boolean passed, Throwable failure) {
            if (!passed) {
                Journal.Writer.failedUnmutated(test.getQualifiedName());
            }
            pit.executionFinished(test, passed, failure);
        }
    }
}

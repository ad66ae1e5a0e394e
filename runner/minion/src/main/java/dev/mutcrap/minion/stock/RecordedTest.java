package dev.mutcrap.minion.stock;

import dev.mutcrap.minion.FailFast;
import org.pitest.testapi.Description;
import org.pitest.testapi.ResultCollector;
import org.pitest.testapi.TestUnit;

/** A test that notes its failures in the journal, and tells PIT exactly what it would have told it anyway. */
final class RecordedTest implements TestUnit {
    private final TestUnit test;

    RecordedTest(TestUnit test) {
        this.test = test;
    }

    @Override
    public Description getDescription() {
        return test.getDescription();
    }

    @Override
    public void execute(ResultCollector pit) {
        try {
            test.execute(new Collector(pit));
        } catch (Throwable escaped) {
            // JUnit lets an OutOfMemoryError through.
            Journal.Writer.failed(escaped);
            throw escaped;
        }
    }

    private final class Collector implements ResultCollector {
        private final ResultCollector pit;

        Collector(ResultCollector pit) {
            this.pit = pit;
        }

        @Override
        public void notifyEnd(Description description, Throwable failure) {
            if (failure != null) {
                Journal.Writer.failed(failure);
                FailFast.goOnIfWanted(test);
            }
            pit.notifyEnd(description, failure);
        }

        @Override
        public void notifyEnd(Description description) {
            pit.notifyEnd(description);
        }

        @Override
        public void notifyStart(Description description) {
            pit.notifyStart(description);
        }

        @Override
        public void notifySkipped(Description description) {
            pit.notifySkipped(description);
        }

        @Override
        public boolean shouldExit() {
            return pit.shouldExit();
        }
    }
}

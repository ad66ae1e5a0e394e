package dev.mutcrap.minion.framework;

import static dev.mutcrap.minion.framework.Run.mark;

import java.util.List;
import junit.framework.TestCase;
import junit.framework.TestSuite;
import org.junit.AfterClass;
import org.junit.Assume;
import org.junit.BeforeClass;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.experimental.runners.Enclosed;
import org.junit.runner.Description;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.BlockJUnit4ClassRunner;
import org.junit.runners.Parameterized;
import org.junit.runners.model.InitializationError;

@SuppressWarnings({"UnusedVariable", "DoNotCallSuggester"})
public final class JUnit4Samples {
    public interface Slow {}

    public interface Glacial extends Slow {}

    public interface Remote {}

    public static class Plain {
        public Plain() {
            mark("new");
        }

        @BeforeClass
        public static void before() {
            mark("before");
        }

        @Test
        public void one() {
            mark("one");
        }

        @Test
        @Category(Glacial.class)
        public void two() {
            mark("two");
        }

        @Test
        @Ignore
        public void off() {}
    }

    @Category(Remote.class)
    public abstract static class Base {
        @Test
        public void inherited() {}
    }

    @Category(Slow.class)
    public static class Heir extends Base {}

    @RunWith(Parameterized.class)
    public static class Cases {
        @Parameterized.Parameter
        public int number;

        @Parameterized.Parameters
        public static List<Integer> numbers() {
            mark("numbers");
            return List.of(1, 2);
        }

        @Test
        public void each() {
            mark("case " + number);
        }
    }

    /** Takes no filter. */
    public static class Wrapper extends Runner {
        private final Runner wrapped;

        public Wrapper(Class<?> type) throws InitializationError {
            wrapped = new BlockJUnit4ClassRunner(type);
        }

        @Override
        public Description getDescription() {
            return wrapped.getDescription();
        }

        @Override
        public void run(RunNotifier notifier) {
            wrapped.run(notifier);
        }
    }

    @RunWith(Wrapper.class)
    public static class Wrapped {
        @Test
        public void wrapped() {
            mark("wrapped");
        }
    }

    public static class Old extends TestCase {
        public void testOld() {
            mark("old");
        }
    }

    public static class OnlySuite {
        public static junit.framework.Test suite() {
            return new TestSuite(Old.class);
        }
    }

    public static class Helper {}

    public static class Invalid {
        @Test
        public void takes(int parameter) {}
    }

    public static class Aborted {
        @BeforeClass
        public static void before() {
            Assume.assumeTrue(false);
        }

        @Test
        public void never() {}
    }

    public static class Red {
        @Test
        public void fails() {
            throw new AssertionError();
        }

        @Test
        public void aborts() {
            Assume.assumeTrue(false);
        }

        @AfterClass
        public static void after() {
            throw new IllegalStateException();
        }
    }

    @RunWith(Enclosed.class)
    public abstract static class Around {
        public static class Within {
            @Test
            public void within() {
                mark("within");
            }
        }
    }

    public static class Listener extends RunListener {
        @Override
        public void testRunStarted(Description all) {
            mark("heard");
        }
    }
}

package dev.mutcrap.minion.framework;

import static dev.mutcrap.minion.framework.Run.mark;

import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

@SuppressWarnings({"ClassCanBeStatic", "DoNotCallSuggester"})
final class JupiterSamples {
    static class Kinds {
        @BeforeAll
        static void before() {
            mark("before");
        }

        @Test
        void plain() {
            mark("plain");
        }

        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void cases(int number) {
            mark("case " + number);
        }

        @TestFactory
        Stream<DynamicTest> factory() {
            return Stream.of(DynamicTest.dynamicTest("made", () -> mark("made")));
        }

        @Test
        @Disabled
        void off() {}

        @AfterAll
        static void after() {
            mark("after");
        }
    }

    static class Outer {
        @Test
        @Tag("slow")
        void slow() {
            mark("slow");
        }

        @Test
        void quick() {
            mark("quick");
        }

        @Nested
        class Inner {
            @Test
            void inner() {
                mark("inner");
            }
        }
    }

    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    static class Template {
        private final int number;

        Template(int number) {
            this.number = number;
        }

        @Test
        void each() {
            mark("each " + number);
        }
    }

    static class Aborted {
        @BeforeAll
        static void before() {
            Assumptions.abort();
        }

        @Test
        void never() {}
    }

    static class Red {
        @Test
        void fails() {
            throw new AssertionError();
        }

        @Test
        void aborts() {
            Assumptions.abort();
        }

        @AfterAll
        static void after() {
            throw new IllegalStateException();
        }
    }

    static class NeedsOneInstance {
        @BeforeAll
        void before() {}

        @Test
        void first() {
            mark("first");
        }

        @Test
        void second() {}
    }

    @Suite
    @SelectClasses(NeedsOneInstance.class)
    @ConfigurationParameter(key = "junit.jupiter.testinstance.lifecycle.default", value = "per_class")
    static class Configured {}

    @Execution(ExecutionMode.CONCURRENT)
    static class Concurrent {
        @Test
        void thread() {
            mark(Thread.currentThread().getName());
        }
    }
}

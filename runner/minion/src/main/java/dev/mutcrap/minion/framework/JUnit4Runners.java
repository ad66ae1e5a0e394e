package dev.mutcrap.minion.framework;

import org.junit.runner.RunWith;
import org.junit.runners.BlockJUnit4ClassRunner;

/** What a JUnit 4 class's runner can do, whether JUnit 4 or the Vintage engine starts it. */
final class JUnit4Runners {
    private JUnit4Runners() {}

    /**
     * Whether a filter for one method leaves it the same test. Other runners may ignore the filter or, as Mockito's
     * does with unused stubs, check less under it.
     */
    static boolean runsMethodsApart(Class<?> type) {
        RunWith runWith = type.getAnnotation(RunWith.class);
        return runWith == null
                ? !Classes.hasSuiteMethod(type)
                : BlockJUnit4ClassRunner.class.isAssignableFrom(runWith.value());
    }
}

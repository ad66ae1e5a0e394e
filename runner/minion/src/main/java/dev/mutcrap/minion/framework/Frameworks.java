package dev.mutcrap.minion.framework;

import java.util.List;

/** Opens the adapter that the rules name. No other is loaded, since its framework may be missing. */
public final class Frameworks {
    private Frameworks() {}

    /**
     * Call it once for each loader of tests, and close the result.
     *
     * @param tests the loader of the test classes, which must be the context loader now and during each run
     * @param allClasses this JVM's share of the suite; TestNG takes the suite's set-up from them, whichever tests run
     */
    public static Framework open(TestRules rules, ClassLoader tests, List<String> allClasses) {
        switch (rules.launcher) {
            case PLATFORM:
                return new PlatformFramework(rules, tests, allClasses);
            case JUNIT4:
                return new JUnit4Framework(rules, tests, allClasses);
            case TESTNG:
                return new TestNgFramework(rules, tests, allClasses);
            case POJO:
                return new PojoFramework(rules, tests, allClasses);
            default:
                throw new IllegalArgumentException("No test can run without a test framework.");
        }
    }
}

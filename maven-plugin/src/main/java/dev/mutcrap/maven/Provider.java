package dev.mutcrap.maven;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of Surefire that drives one test framework. */
enum Provider {
    PLATFORM("JUnit Platform", "JUnitPlatformProvider", Launcher.PLATFORM),
    TESTNG("TestNG", "TestNGProvider", Launcher.TESTNG),
    /** Unlike {@link #JUNIT4} it knows categories. */
    JUNIT47("JUnit 4", "JUnitCoreProvider", Launcher.JUNIT4),
    JUNIT4("JUnit 4", "JUnit4Provider", Launcher.JUNIT4),
    JUNIT3("JUnit 3", "JUnit3Provider", Launcher.JUNIT4),
    /** The other half of Surefire's last resort, which runs the public test methods of plain classes. */
    POJO("plain classes", "JUnit3Provider", Launcher.POJO);

    final String label;
    final Launcher launcher;
    private final String simpleName;

    Provider(String label, String simpleName, Launcher launcher) {
        this.label = label;
        this.simpleName = simpleName;
        this.launcher = launcher;
    }

    /** By the simple name, since JUnit had a provider of its own for the Platform, and Surefire has a shaded copy. */
    static List<Provider> named(String className) {
        return Stream.of(values())
                .filter(provider -> className.endsWith("." + provider.simpleName))
                .collect(Collectors.toList());
    }
}

package dev.mutcrap.minion.framework;

import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testng.annotations.AfterGroups;
import org.testng.annotations.AfterSuite;
import org.testng.annotations.AfterTest;
import org.testng.annotations.BeforeGroups;
import org.testng.annotations.BeforeSuite;
import org.testng.annotations.BeforeTest;
import org.testng.annotations.Factory;
import org.testng.annotations.Listeners;
import org.testng.annotations.ObjectFactory;
import org.testng.annotations.Test;

/** The classes that the build gives TestNG, and those of them that a run of a few tests needs. */
final class TestNgClasses {
    private static final Set<Class<? extends Annotation>> SUITE_LEVEL = Set.of(
            BeforeSuite.class,
            AfterSuite.class,
            BeforeTest.class,
            AfterTest.class,
            BeforeGroups.class,
            AfterGroups.class,
            Factory.class);

    private final TestRules rules;
    private final ClassLoader tests;
    private final Set<String> listed;
    private List<Class<?>> all;
    private final Set<Class<?>> shared = new HashSet<>();
    private final Set<String> factories = new HashSet<>();

    TestNgClasses(TestRules rules, ClassLoader tests, List<String> listed) {
        this.rules = rules;
        this.tests = tests;
        this.listed = new LinkedHashSet<>(listed);
    }

    boolean areAll(List<String> classes) {
        return new HashSet<>(classes).containsAll(listed);
    }

    /** The class to name for a test's own class. TestNG finds nested classes by itself. */
    String owner(String className) {
        for (String name = className; ; name = name.substring(0, name.lastIndexOf('$'))) {
            if (listed.contains(name)) {
                return name;
            }
            if (!name.contains("$")) {
                return className;
            }
        }
    }

    /** Whether running these classes runs that one's tests. One that is not listed has come from a factory. */
    boolean brings(List<String> classes, String className) {
        String owner = owner(className);
        return classes.contains(owner)
                || (!listed.contains(owner) && classes.stream().anyMatch(factories::contains));
    }

    /** These, and those that act on other classes' tests. TestNG builds an instance of each class that it is given. */
    List<Class<?>> neededFor(List<String> classes) {
        if (all == null) {
            scan();
        }
        Set<String> wanted = new HashSet<>(classes);
        return all.stream()
                .filter(type -> shared.contains(type) || wanted.contains(type.getName()))
                .collect(Collectors.toList());
    }

    private void scan() {
        GradleNames names = new GradleNames(rules);
        boolean detect = rules.tool == TestRules.Tool.GRADLE && rules.scanForTestClasses;
        List<Class<?>> types = listed.stream()
                .filter(names::mayInclude)
                .<Class<?>>map(name -> Classes.load(name, tests))
                .filter(type -> !detect || gradleDetects(type))
                .collect(Collectors.toList());
        for (Class<?> type : types) {
            Stream.concat(Stream.of(type), Stream.of(type.getClasses()))
                    .flatMap(Classes::annotationsWithin)
                    .forEach(annotation -> {
                        if (annotation instanceof Test && reachesOtherClasses((Test) annotation)) {
                            shared.addAll(types);
                        } else if (SUITE_LEVEL.contains(annotation.annotationType())
                                || annotation instanceof Listeners
                                || annotation instanceof ObjectFactory) {
                            shared.add(type);
                        }
                        if (annotation instanceof Factory) {
                            factories.add(type.getName());
                        }
                    });
        }
        all = types;
    }

    private static boolean reachesOtherClasses(Test test) {
        return test.dependsOnGroups().length > 0
                || Stream.of(test.dependsOnMethods()).anyMatch(name -> name.contains("."));
    }

    /** Gradle does not look at the methods of an abstract superclass. */
    private static boolean gradleDetects(Class<?> type) {
        return !Classes.isAbstract(type)
                && Classes.lineage(type)
                        .anyMatch(it -> it.getDeclaredAnnotation(Test.class) != null
                                || (!Classes.isAbstract(it)
                                        && (Classes.declaresMethodWith(it, Set.of(Test.class))
                                                || Classes.declaresMethodWith(it, SUITE_LEVEL))));
    }
}

package dev.mutcrap.minion.framework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;

/** The filters that the build gives the JUnit Platform. */
final class PlatformFilters {
    private PlatformFilters() {}

    static List<Filter<?>> of(TestRules rules) {
        List<Filter<?>> filters = new ArrayList<>();
        if (!rules.includedEngines.isEmpty()) {
            filters.add(EngineFilter.includeEngines(rules.includedEngines));
        }
        if (!rules.excludedEngines.isEmpty()) {
            filters.add(EngineFilter.excludeEngines(rules.excludedEngines));
        }
        if (!rules.includedGroups.isEmpty()) {
            filters.add(TagFilter.includeTags(rules.includedGroups));
        }
        if (!rules.excludedGroups.isEmpty()) {
            filters.add(TagFilter.excludeTags(rules.excludedGroups));
        }
        if (!rules.includedMethods.isEmpty()) {
            filters.add(methods((className, method) -> rules.includedMethods.contains(method)));
        }
        if (Surefire.hasNames(rules)) {
            filters.add(methods(Surefire.names(rules)));
        }
        GradleNames names = new GradleNames(rules);
        if (!names.isEmpty()) {
            boolean gradle8 = rules.toolVersion.matches("[1-8]\\..*");
            filters.add(keeping(test -> matchesAround(names, test, gradle8) || matches(names, test)));
        }
        return filters;
    }

    static PostDiscoveryFilter keeping(Predicate<TestDescriptor> kept) {
        return test -> FilterResult.includedIf(kept.test(test));
    }

    private static PostDiscoveryFilter methods(BiPredicate<String, String> kept) {
        return keeping(test -> source(test, MethodSource.class)
                .map(method -> kept.test(method.getClassName(), method.getMethodName()))
                .orElse(true));
    }

    /** Whether a class around the test matches. Gradle 9 adds the test's method to it, and stops at an excluded one. */
    private static boolean matchesAround(GradleNames names, TestDescriptor test, boolean gradle8) {
        String method = null;
        for (TestDescriptor at = test;
                at.getParent().isPresent();
                at = at.getParent().get()) {
            String className = className(at).orElse(null);
            if (className != null && names.matches(className, method)) {
                return true;
            }
            if (!gradle8) {
                if (className != null && names.excludesWhole(className)) {
                    return false;
                }
                method = source(at, MethodSource.class)
                        .map(MethodSource::getMethodName)
                        .orElse(method);
            }
        }
        return false;
    }

    /** The Platform asks about leaves only. Gradle keeps one that is neither a method nor a class, such as a scenario. */
    private static boolean matches(GradleNames names, TestDescriptor test) {
        Optional<String> className = className(test);
        if (className.isPresent()) {
            return names.matches(className.get(), null)
                    || names.matches(className.get(), test.getLegacyReportingName());
        }
        for (TestDescriptor at = test; at != null; at = at.getParent().orElse(null)) {
            if (at.getSource().isEmpty() || className(at).isPresent()) {
                return true;
            }
            MethodSource method = source(at, MethodSource.class).orElse(null);
            if (method != null) {
                // An inherited method may have its declaring class as its source.
                return names.matches(method.getClassName(), method.getMethodName())
                        || at.getParent()
                                .flatMap(PlatformFilters::className)
                                .filter(heir -> names.matches(heir, method.getMethodName()))
                                .isPresent();
            }
        }
        return false;
    }

    private static Optional<String> className(TestDescriptor test) {
        return source(test, ClassSource.class).map(ClassSource::getClassName);
    }

    private static <T extends TestSource> Optional<T> source(TestDescriptor test, Class<T> kind) {
        return test.getSource().filter(kind::isInstance).map(kind::cast);
    }
}

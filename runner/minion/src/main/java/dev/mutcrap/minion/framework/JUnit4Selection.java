package dev.mutcrap.minion.framework;

import java.lang.annotation.Inherited;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.RunWith;

/** Which JUnit 4 classes the build runs, and which of their tests. */
final class JUnit4Selection {
    private final TestRules rules;
    private final ClassLoader tests;
    private final boolean gradle;
    private final GradleNames gradleNames;
    private final BiPredicate<String, String> surefireNames;
    private final Predicate<Class<?>[]> categories;

    JUnit4Selection(TestRules rules, ClassLoader tests) {
        this.rules = rules;
        this.tests = tests;
        gradle = rules.tool == TestRules.Tool.GRADLE;
        gradleNames = new GradleNames(rules);
        surefireNames = Surefire.hasNames(rules) ? Surefire.names(rules) : null;
        categories = Surefire.hasGroupExpressions(rules) ? Surefire.categories(rules, tests) : this::hasNamedCategory;
    }

    boolean mayInclude(String className) {
        return gradleNames.mayInclude(className);
    }

    boolean isTestClass(Class<?> type) {
        if (gradle) {
            return !Classes.isWithinEnclosed(type) && (!rules.scanForTestClasses || gradleDetects(type));
        }
        if (Classes.isAbstract(type)) {
            // Only the provider that Surefire takes for categories knows of this.
            return rules.hasGroups() && Classes.runsEnclosed(type);
        }
        return junit.framework.Test.class.isAssignableFrom(type) || isAnnotated(type) || Classes.hasSuiteMethod(type);
    }

    private static boolean gradleDetects(Class<?> type) {
        return !Classes.isAbstract(type)
                && !Classes.isInner(type)
                && (junit.framework.TestCase.class.isAssignableFrom(type) || isAnnotated(type));
    }

    private static boolean isAnnotated(Class<?> type) {
        return type.isAnnotationPresent(RunWith.class)
                || Classes.lineage(type).anyMatch(it -> Classes.declaresMethodWith(it, Set.of(Test.class)));
    }

    /** Whether the build starts the runner, which matters for one that takes no filter. */
    boolean starts(Description runner, List<Predicate<Description>> filters) {
        if (gradle) {
            return filters.stream().allMatch(filter -> filter.test(runner));
        }
        return !rules.hasGroups() || inCategory(runner, null);
    }

    /** What the tests of the class must pass. */
    List<Predicate<Description>> filters(Class<?> type, Description runner) {
        List<Predicate<Description>> filters = new ArrayList<>();
        if (rules.hasGroups()) {
            filters.add(test -> inCategory(test, null));
        }
        if (surefireNames != null) {
            filters.add(test -> test.isSuite()
                    || (test.getMethodName() != null && surefireNames.test(test.getClassName(), test.getMethodName())));
        }
        if (!gradleNames.isEmpty() && !(runner.isSuite() && gradleNames.matches(type.getName(), null))) {
            filters.add(
                    test -> within(test).anyMatch(it -> gradleNames.matches(it.getClassName(), it.getMethodName())));
        }
        if (!rules.includedMethods.isEmpty()) {
            filters.add(test -> within(test).anyMatch(this::isIncludedMethod));
        }
        return filters;
    }

    private boolean isIncludedMethod(Description test) {
        String name = test.getMethodName();
        return name != null && rules.includedMethods.contains(name.split("\\[", -1)[0]);
    }

    private static Stream<Description> within(Description test) {
        return Stream.concat(Stream.of(test), test.getChildren().stream().flatMap(JUnit4Selection::within));
    }

    private boolean inCategory(Description test, Description parent) {
        List<Category> annotations = new ArrayList<>();
        annotations.add(test.getAnnotation(Category.class));
        if (parent != null) {
            annotations.add(parent.getAnnotation(Category.class));
        }
        // The description itself might take the class from JUnit's loader, and initialise it.
        Class<?> type = Classes.exists(test.getClassName(), tests) ? Classes.load(test.getClassName(), tests) : null;
        if (type != null && (!gradle || (parent == null && test.isTest()))) {
            annotations.add(type.getAnnotation(Category.class));
        }
        if (type != null && !gradle && parent == null && Category.class.isAnnotationPresent(Inherited.class)) {
            // For Surefire, a class's own categories add to those of its superclasses. For Gradle they replace them.
            Classes.lineage(type).forEach(it -> annotations.add(it.getAnnotation(Category.class)));
        }
        List<Class<?>> found = new ArrayList<>();
        annotations.stream().filter(it -> it != null).forEach(it -> Collections.addAll(found, it.value()));
        return categories.test(found.toArray(new Class<?>[0]))
                || test.getChildren().stream().anyMatch(child -> inCategory(child, test));
    }

    private boolean hasNamedCategory(Class<?>[] found) {
        Predicate<String> has = name -> Stream.of(found).anyMatch(category -> Classes.isA(category, name));
        return (rules.includedGroups.isEmpty() || rules.includedGroups.stream().anyMatch(has))
                && rules.excludedGroups.stream().noneMatch(has);
    }
}

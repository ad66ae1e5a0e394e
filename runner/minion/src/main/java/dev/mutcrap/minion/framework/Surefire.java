package dev.mutcrap.minion.framework;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Surefire's own matchers, from a loader that the tests never see. */
final class Surefire {
    private static final String PACKAGE = "org.apache.maven.surefire.";
    private static final Map<List<String>, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    private Surefire() {}

    static boolean hasNames(TestRules rules) {
        return rules.tool == TestRules.Tool.SUREFIRE
                && !(rules.includedNames.isEmpty() && rules.excludedNames.isEmpty());
    }

    /** Without Surefire's jars, groups are PIT's plain names. */
    static boolean hasGroupExpressions(TestRules rules) {
        return rules.tool == TestRules.Tool.SUREFIRE && rules.hasGroups() && !rules.toolClasspath.isEmpty();
    }

    /** Whether a method of a class is to run. */
    static BiPredicate<String, String> names(TestRules rules) {
        Object resolver = call(() -> type(rules, "api.testset.TestListResolver")
                .getConstructor(Collection.class, Collection.class)
                .newInstance(rules.includedNames, rules.excludedNames));
        Method shouldRun = call(() -> resolver.getClass().getMethod("shouldRun", String.class, String.class));
        return (className, method) ->
                (Boolean) call(() -> shouldRun.invoke(resolver, className.replace('.', '/') + ".class", method));
    }

    /** Whether a test with these JUnit 4 categories is to run. */
    static Predicate<Class<?>[]> categories(TestRules rules, ClassLoader tests) {
        return Surefire.<Class<?>[]>matcher(rules, Class[].class, tests);
    }

    /** Whether a method in these TestNG groups is to run. */
    static Predicate<String[]> groups(TestRules rules) {
        return matcher(rules, String[].class, null);
    }

    private static <T> Predicate<T> matcher(TestRules rules, Class<?> argument, ClassLoader categories) {
        Object included = parse(rules, rules.includedGroups, categories);
        Object excluded = parse(rules, rules.excludedGroups, categories);
        Method enabled = call(() -> type(rules, "group.match.GroupMatcher").getMethod("enabled", argument));
        return groups -> call(() -> (included == null || (Boolean) enabled.invoke(included, groups))
                && (excluded == null || !(Boolean) enabled.invoke(excluded, groups)));
    }

    private static Object parse(TestRules rules, List<String> expressions, ClassLoader categories) {
        if (expressions.isEmpty()) {
            return null;
        }
        return call(() -> {
            Class<?> parser = type(rules, "group.parse.GroupMatcherParser");
            Object matcher = parser.getMethod("parse")
                    .invoke(parser.getConstructor(String.class).newInstance(String.join(",", expressions)));
            if (categories != null) {
                type(rules, "group.match.GroupMatcher")
                        .getMethod("loadGroupClasses", ClassLoader.class)
                        .invoke(matcher, categories);
            }
            return matcher;
        });
    }

    private static Class<?> type(TestRules rules, String name) throws ClassNotFoundException {
        return LOADERS.computeIfAbsent(List.copyOf(rules.toolClasspath), jars -> call(() -> loader(jars)))
                .loadClass(PACKAGE + name);
    }

    private static ClassLoader loader(List<String> jars) throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String jar : jars) {
            urls.add(Path.of(jar).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
    }

    private static <T> T call(Callable<T> call) {
        try {
            return call.call();
        } catch (InvocationTargetException refused) {
            throw new IllegalArgumentException(
                    "Surefire refuses its test patterns or groups: " + refused.getCause(), refused.getCause());
        } catch (Exception missing) {
            throw new IllegalStateException("Surefire's matchers could not be loaded: " + missing, missing);
        }
    }
}

package dev.mutcrap.minion.framework;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.testng.ITestNGMethod;

/** Which of TestNG's methods depend on each other. Neither end of a dependency is a test by itself. */
final class TestNgDependencies {
    private final Map<String, List<String>> links = new HashMap<>();

    TestNgDependencies(Collection<ITestNGMethod> methods) {
        for (ITestNGMethod method : methods) {
            if (method.getGroupsDependedUpon().length + method.getMethodsDependedUpon().length > 0) {
                link(method, method);
                methods.stream().filter(other -> dependsOn(method, other)).forEach(other -> {
                    link(method, other);
                    link(other, method);
                });
            }
        }
    }

    /** It stands for the method's overloads and for all instances of its class. */
    static String id(ITestNGMethod method) {
        return className(method) + "#" + method.getMethodName();
    }

    static String className(ITestNGMethod method) {
        return method.getTestClass().getRealClass().getName();
    }

    boolean standsAlone(ITestNGMethod method) {
        return !links.containsKey(id(method));
    }

    /** These ids, with all that they depend on and all that depend on them. */
    Set<String> withLinked(Collection<String> ids) {
        Set<String> found = new HashSet<>();
        Deque<String> left = new ArrayDeque<>(ids);
        while (!left.isEmpty()) {
            String id = left.remove();
            if (found.add(id)) {
                left.addAll(links.getOrDefault(id, List.of()));
            }
        }
        return found;
    }

    private void link(ITestNGMethod from, ITestNGMethod to) {
        links.computeIfAbsent(id(from), id -> new ArrayList<>()).add(id(to));
    }

    private static boolean dependsOn(ITestNGMethod method, ITestNGMethod other) {
        return Stream.of(method.getGroupsDependedUpon())
                        .anyMatch(group -> Stream.of(other.getGroups()).anyMatch(it -> it.matches(group)))
                || Stream.of(method.getMethodsDependedUpon()).anyMatch(name -> names(name, method, other));
    }

    /** A name is a regular expression, which TestNG may have put behind the class that declares the dependency. */
    private static boolean names(String name, ITestNGMethod method, ITestNGMethod other) {
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            String holder = name.substring(0, dot);
            if (Classes.isA(other.getTestClass().getRealClass(), holder)) {
                boolean own = Classes.isA(method.getTestClass().getRealClass(), holder);
                return (!own || className(method).equals(className(other)))
                        && matches(other.getMethodName(), name.substring(dot + 1));
            }
        }
        return matches(className(other) + "." + other.getMethodName(), name)
                || (className(method).equals(className(other)) && matches(other.getMethodName(), name));
    }

    private static boolean matches(String name, String expression) {
        return name.matches(expression.replace("$", "\\$"));
    }
}

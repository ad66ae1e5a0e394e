package dev.mutcrap.minion.framework;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs what Surefire does without a framework: public {@code test…} methods, between setUp and tearDown. */
final class PojoFramework implements Framework {
    private final TestRules rules;
    private final ClassLoader tests;
    private final List<String> allClasses;

    PojoFramework(TestRules rules, ClassLoader tests, List<String> allClasses) {
        this.rules = rules;
        this.tests = tests;
        this.allClasses = allClasses;
    }

    @Override
    public void runClasses(List<String> classes, Reporter reporter) {
        launch(classes == null ? allClasses : classes, id -> true, reporter);
    }

    @Override
    public void runTests(List<String> classes, List<String> ids, Reporter reporter) {
        launch(classes, ids::contains, reporter);
    }

    private void launch(List<String> classes, Predicate<String> wanted, Reporter reporter) {
        Progress progress = new Progress(reporter);
        for (String name : classes) {
            try {
                Class<?> type = Classes.load(name, tests);
                for (Method test : isPojo(type) ? methods(type, it -> it.startsWith("test")) : List.<Method>of()) {
                    Place place = new Place(name, name + "#" + test.getName());
                    if (wanted.test(place.id)
                            && (rules.includedMethods.isEmpty() || rules.includedMethods.contains(test.getName()))) {
                        run(type, test, place, progress);
                    }
                }
            } catch (RuntimeException | LinkageError failure) {
                progress.failed(new Place(name, null), name, failure);
            }
        }
        progress.moveTo(Place.OUTSIDE);
    }

    private static boolean isPojo(Class<?> type) {
        return !Classes.isAbstract(type)
                && Stream.of(type.getConstructors()).anyMatch(it -> it.getParameterCount() == 0)
                && !Classes.isA(type, "junit.framework.Test")
                && !Classes.hasSuiteMethod(type);
    }

    /** By name, where Surefire's order is the JVM's whim. */
    private static List<Method> methods(Class<?> type, Predicate<String> name) {
        return Stream.of(type.getMethods())
                .filter(it -> name.test(it.getName())
                        && !Modifier.isStatic(it.getModifiers())
                        && it.getReturnType() == void.class
                        && it.getParameterCount() == 0)
                .sorted(Comparator.comparing(Method::getName))
                .collect(Collectors.toList());
    }

    private static void run(Class<?> type, Method test, Place place, Progress progress) {
        progress.moveTo(place);
        try {
            Object instance = type.getConstructor().newInstance();
            call(type, "setUp", instance);
            try {
                test.invoke(instance);
            } finally {
                call(type, "tearDown", instance);
            }
        } catch (ReflectiveOperationException failure) {
            progress.failed(
                    place,
                    type.getName() + " > " + test.getName(),
                    failure instanceof InvocationTargetException ? failure.getCause() : failure);
        }
        progress.ran(type.getName(), test.getName());
    }

    private static void call(Class<?> type, String name, Object instance) throws ReflectiveOperationException {
        for (Method method : methods(type, name::equals)) {
            method.invoke(instance);
        }
    }

    @Override
    public void close() {}
}

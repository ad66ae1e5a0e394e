package dev.mutcrap.minion.framework;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Questions about test classes. None needs a framework that the class itself does not use. */
final class Classes {
    private Classes() {}

    static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException missing) {
            throw new IllegalArgumentException("The class " + name + " is not on the tests' class path.", missing);
        }
    }

    static boolean exists(String name, ClassLoader loader) {
        try {
            Class.forName(name, false, loader);
            return true;
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            return false;
        }
    }

    static boolean isAbstract(Class<?> type) {
        return Modifier.isAbstract(type.getModifiers());
    }

    static boolean isInner(Class<?> type) {
        return type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
    }

    /** Whether the type, or one that it extends or implements, has this name. */
    static boolean isA(Class<?> type, String name) {
        return hierarchy(type).stream().anyMatch(it -> it.getName().equals(name));
    }

    /** The class and its superclasses. */
    static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, it -> it != null && it != Object.class, Class::getSuperclass);
    }

    /** The annotations on the class, its supertypes, and their methods and constructors. */
    static Stream<Annotation> annotationsWithin(Class<?> type) {
        return hierarchy(type).stream()
                .flatMap(it -> Stream.<AnnotatedElement[]>of(
                        new Class<?>[] {it}, it.getDeclaredMethods(), it.getDeclaredConstructors()))
                .flatMap(Stream::of)
                .flatMap(element -> Stream.of(element.getDeclaredAnnotations()));
    }

    /** Whether a method that the class itself declares has one of these annotations. */
    static boolean declaresMethodWith(Class<?> type, Set<Class<? extends Annotation>> annotations) {
        return Stream.of(type.getDeclaredMethods())
                .anyMatch(method -> annotations.stream().anyMatch(method::isAnnotationPresent));
    }

    private static List<Class<?>> hierarchy(Class<?> type) {
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (int next = 0; next < types.size(); next++) {
            Class<?> parent = types.get(next).getSuperclass();
            if (parent != null && parent != Object.class) {
                types.add(parent);
            }
            Collections.addAll(types, types.get(next).getInterfaces());
        }
        return types;
    }

    /** JUnit 3's way to list a class's tests. */
    static boolean hasSuiteMethod(Class<?> type) {
        return Stream.of(type.getMethods())
                .anyMatch(method -> method.getName().equals("suite")
                        && method.getParameterCount() == 0
                        && Modifier.isStatic(method.getModifiers())
                        && isA(method.getReturnType(), "junit.framework.Test"));
    }

    /** The runner that JUnit 4's {@code @RunWith} names; empty if none. */
    static String runner(Class<?> type) {
        for (Annotation annotation : type.getAnnotations()) {
            if (annotation.annotationType().getName().equals("org.junit.runner.RunWith")) {
                return ((org.junit.runner.RunWith) annotation).value().getName();
            }
        }
        return "";
    }

    static boolean runsEnclosed(Class<?> type) {
        return runner(type).equals("org.junit.experimental.runners.Enclosed");
    }

    /** Gradle leaves such a class to the runner of its outermost class. */
    static boolean isWithinEnclosed(Class<?> type) {
        Class<?> outermost = type;
        while (outermost.getEnclosingClass() != null) {
            outermost = outermost.getEnclosingClass();
        }
        return outermost != type && runsEnclosed(outermost);
    }
}

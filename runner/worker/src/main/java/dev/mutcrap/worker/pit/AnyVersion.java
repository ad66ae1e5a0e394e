package dev.mutcrap.worker.pit;

import dev.mutcrap.plugin.Toolkit;
import dev.mutcrap.shim.bridge.RefusedException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Calls the few methods of PIT that gained parameters between the versions that mutcrap supports. Each parameter gets the
 * first of the offered values that fits its type.
 */
final class AnyVersion {
    private AnyVersion() {}

    static boolean has(Object target, String name) {
        return method(target, name).isPresent();
    }

    static Object call(Object target, String name, Object... offered) {
        Method method = method(target, name).orElseThrow(() -> unsupported(target.getClass() + " lacks " + name));
        try {
            return method.invoke(target, arguments(method, offered));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static <T> T create(Class<T> type, Object... offered) {
        Constructor<?> constructor = longest(Stream.of(type.getConstructors())).orElseThrow();
        try {
            return type.cast(constructor.newInstance(arguments(constructor, offered)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Optional<Method> method(Object target, String name) {
        return longest(Stream.of(target.getClass().getMethods())
                .filter(it -> it.getName().equals(name)));
    }

    private static <T extends Executable> Optional<T> longest(Stream<T> overloads) {
        return overloads.max(Comparator.comparingInt(Executable::getParameterCount));
    }

    private static Object[] arguments(Executable callee, Object[] offered) {
        return Stream.of(callee.getParameterTypes())
                .map(type -> Stream.of(offered)
                        .filter(type::isInstance)
                        .findFirst()
                        .orElseThrow(() -> unsupported(callee.getName() + " takes a " + type.getName())))
                .toArray();
    }

    private static RefusedException unsupported(String detail) {
        return new RefusedException(
                "mutcrap cannot drive this version of PIT: " + detail + ". Use PIT " + Toolkit.DEFAULT_PIT + ".");
    }
}

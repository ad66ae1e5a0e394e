package dev.mutcrap.gradle.internal;

import dev.mutcrap.gradle.MutcrapExtension;
import dev.mutcrap.gradle.PitSettings;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Provider;

/** Goes through the properties of a build script's block, such as {@code mutcrap} or {@code pitest}. */
final class Blocks {
    private Blocks() {}

    /** A list starts empty, which would hide what it inherits. */
    static void leaveUnset(MutcrapExtension extension) {
        Stream.concat(
                        properties(MutcrapExtension.class, extension).values().stream(),
                        properties(PitSettings.class, extension.getPit()).values().stream())
                .filter(property -> property instanceof ListProperty)
                .forEach(list -> unset((ListProperty<?>) list));
    }

    private static <T> void unset(ListProperty<T> list) {
        list.convention((Iterable<T>) null);
    }

    /** The block within another plugin's block that this getter gives, if that plugin's version has it. */
    static Optional<Object> inner(Object block, String getter) {
        try {
            Method method = block.getClass().getMethod(getter);
            method.setAccessible(true);
            return Optional.ofNullable(method.invoke(block));
        } catch (NoSuchMethodException absent) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + getter + " of " + block, e);
        }
    }

    /** The properties that {@code type} declares, by name. */
    static Map<String, Provider<?>> properties(Class<?> type, Object block) {
        Map<String, Provider<?>> properties = new TreeMap<>();
        for (Method getter : type.getMethods()) {
            String name = getter.getName();
            if (name.startsWith("get")
                    && getter.getParameterCount() == 0
                    && Provider.class.isAssignableFrom(getter.getReturnType())) {
                try {
                    // Another plugin's block may be of a private class.
                    getter.setAccessible(true);
                    properties.put(Character.toLowerCase(name.charAt(3)) + name.substring(4), (Provider<?>)
                            getter.invoke(block));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException("Cannot call " + getter, e);
                }
            }
        }
        return properties;
    }
}

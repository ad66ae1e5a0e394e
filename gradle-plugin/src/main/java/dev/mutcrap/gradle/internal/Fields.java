package dev.mutcrap.gradle.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** Looks into what a build script gave to a task. Gradle keeps that in wrappers, which have no getters. */
final class Fields {
    private Fields() {}

    /** What the wrapper holds under this name. Any other object stands for itself. */
    static Object unwrap(Object wrapper, String field) {
        boolean gradles = wrapper.getClass().getName().startsWith("org.gradle.api.");
        return gradles ? of(wrapper).getOrDefault(field, wrapper) : wrapper;
    }

    /** Those that the object's own class declares, by name. For a closure or a lambda, they are what it has captured. */
    static Map<String, Object> of(Object object) {
        Map<String, Object> values = new HashMap<>();
        for (Field field : object.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers())) {
                try {
                    field.setAccessible(true);
                    values.put(field.getName(), field.get(object));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException("Cannot read " + field, e);
                }
            }
        }
        return values;
    }
}

package dev.mutcrap.gradle.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import org.gradle.api.GradleException;

/** Looks into what a build script gave to a task. Gradle keeps that in wrappers, which have no getters. */
final class Fields {
    private Fields() {}

    /** What the wrapper holds under this name. Any other object stands for itself. */
    static Object unwrap(Object wrapper, String field) {
        boolean gradles = wrapper.getClass().getName().startsWith("org.gradle.api.");
        return gradles ? of(wrapper).getOrDefault(field, wrapper) : wrapper;
    }

    /** The field of this name, in whichever of the object's classes declares it. */
    static Object inherited(Object object, String name) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return read(field, object);
                }
            }
        }
        throw new GradleException("mutcrap cannot read this version of Gradle, in which "
                + object.getClass().getName() + " has no field " + name
                + ". Use a version that mutcrap is tested with.");
    }

    /** Those that the object's own class declares, by name. For a closure or a lambda, they are what it has captured. */
    static Map<String, Object> of(Object object) {
        Map<String, Object> values = new HashMap<>();
        for (Field field : object.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers())) {
                values.put(field.getName(), read(field, object));
            }
        }
        return values;
    }

    private static Object read(Field field, Object object) {
        try {
            field.setAccessible(true);
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }
}

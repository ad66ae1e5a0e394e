package dev.mutcrap.minion.boot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers which methods of a class JUnit has found to bear an annotation. JUnit searches a class's methods six times for each
 * launch, which takes longer than most single tests.
 */
public final class AnnotatedMethods extends ClassValue<Map<List<Object>, List<Object>>> {
    private static final AnnotatedMethods KNOWN = new AnnotatedMethods();

    private AnnotatedMethods() {}

    /** Null if this search has not been made. */
    public static List<Object> recall(Class<?> type, Class<?> annotation, Object order) {
        List<Object> known = type == null ? null : KNOWN.get(type).get(Arrays.asList(annotation, order));
        return known == null ? null : new ArrayList<>(known);
    }

    /** Returns {@code found}. */
    public static List<Object> keep(List<Object> found, Class<?> type, Class<?> annotation, Object order) {
        KNOWN.get(type).put(Arrays.asList(annotation, order), new ArrayList<>(found));
        return found;
    }

    @Override
    protected Map<List<Object>, List<Object>> computeValue(Class<?> type) {
        return new ConcurrentHashMap<>();
    }
}

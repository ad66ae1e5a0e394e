package dev.mutcrap.minion.boot;

import java.lang.reflect.Member;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers what JUnit has found by reflection: a class's methods and fields, and their annotations. It repeats these searches for
 * each launch and each case, which takes longer than most tests.
 */
public final class Searches extends ClassValue<Map<List<Object>, Object>> {
    /** Not in the profile, which must see each test's own reflection. */
    public static boolean areKept;

    private static final Searches KNOWN = new Searches();

    private Searches() {}

    /** Takes a search's name and arguments. Null if it has not been made. */
    public static Object recall(String search, Object element, Object second, Object third) {
        Class<?> owner = ownerOf(element);
        return owner == null ? null : copy(KNOWN.get(owner).get(Arrays.asList(search, element, second, third)));
    }

    /** Takes a list or an {@code Optional}. */
    public static void keep(Object found, String search, Object element, Object second, Object third) {
        Class<?> owner = ownerOf(element);
        if (owner != null) {
            KNOWN.get(owner).put(Arrays.asList(search, element, second, third), copy(found));
        }
    }

    /** What is kept with it goes when its class loader does. Null if nothing is to be kept. */
    private static Class<?> ownerOf(Object element) {
        Object member = element instanceof Parameter ? ((Parameter) element).getDeclaringExecutable() : element;
        Object owner = member instanceof Member ? ((Member) member).getDeclaringClass() : member;
        return areKept && owner instanceof Class ? (Class<?>) owner : null;
    }

    /** JUnit sorts and extends some of the lists. */
    private static Object copy(Object found) {
        return found instanceof List ? new ArrayList<>((List<?>) found) : found;
    }

    @Override
    protected Map<List<Object>, Object> computeValue(Class<?> type) {
        return new ConcurrentHashMap<>();
    }
}

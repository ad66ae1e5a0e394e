package dev.mutcrap.worker.changes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the public methods of a sample return, throw and log, for each combination of some inputs. */
final class Behaviour extends ClassLoader {
    private static final Map<Class<?>, List<?>> INPUTS = Map.ofEntries(
            Map.entry(int.class, List.of(-3, -1, 0, 1, 2, 3, 4, 5, 6, 12)),
            Map.entry(long.class, List.of(-1L, 0L, 1L, 5L, 6L)),
            Map.entry(double.class, List.of(-1.0, 0.0, 1.0, 2.5, Double.NaN)),
            Map.entry(char.class, List.of('/', '0', '9', ':', 'a', 'z', '{')),
            Map.entry(boolean.class, List.of(false, true)),
            Map.entry(Integer.class, Arrays.asList(null, 0, 3)),
            Map.entry(String.class, Arrays.asList(null, "", " ", "a", "bc")),
            Map.entry(Object.class, Arrays.asList(null, "", "a", 3, List.of(1), BigDecimal.TEN)),
            Map.entry(BigDecimal.class, List.of(BigDecimal.valueOf(-2), BigDecimal.ONE, BigDecimal.TEN)),
            Map.entry(int[].class, Arrays.asList(null, new int[0], new int[] {4, -1, 2})),
            Map.entry(List.class, List.of(List.of(), List.of(0), List.of(3, -1, 2), List.of(5, 6, 1))));

    private final Path folder;
    private final Map<String, byte[]> replaced;

    private Behaviour(Path folder, Map<String, byte[]> replaced) {
        super(Behaviour.class.getClassLoader());
        this.folder = folder;
        this.replaced = replaced;
    }

    /** Of the class {@code name} in {@code folder}, with the {@code replaced} classes in place of those there. */
    static List<String> of(Path folder, String name, Map<String, byte[]> replaced) throws ReflectiveOperationException {
        Class<?> sample = new Behaviour(folder, replaced).loadClass(name);
        Method[] methods = sample.getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        List<String> seen = new ArrayList<>();
        for (Method method : methods) {
            if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) {
                for (List<Object> inputs : combinations(method.getParameterTypes())) {
                    seen.add(method.getName() + Arrays.deepToString(inputs.toArray()) + ": " + call(method, inputs));
                }
            }
        }
        return seen;
    }

    private static List<List<Object>> combinations(Class<?>[] types) {
        List<List<Object>> all = List.of(List.of());
        for (Class<?> type : types) {
            all = all.stream()
                    .flatMap(begun -> INPUTS.get(type).stream().map(next -> {
                        List<Object> longer = new ArrayList<>(begun);
                        longer.add(next instanceof int[] ? ((int[]) next).clone() : next);
                        return longer;
                    }))
                    .collect(Collectors.toList());
        }
        return all;
    }

    private static String call(Method method, List<Object> inputs) throws ReflectiveOperationException {
        Log.entries.clear();
        try {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            AccessibleObject.setAccessible(new AccessibleObject[] {constructor, method}, true);
            return method.invoke(constructor.newInstance(), inputs.toArray()) + " " + Log.entries;
        } catch (InvocationTargetException e) {
            // No source can name that class, so a change throws its superclass.
            String thrown = e.getCause().getClass().getSimpleName();
            return thrown.replace("KotlinNothingValueException", "RuntimeException") + " " + Log.entries;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Path file = folder.resolve(name.replace('.', '/') + ".class");
        if (!Files.exists(file)) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] bytes = replaced.containsKey(name) ? replaced.get(name) : Files.readAllBytes(file);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.mutcrap.minion.mutators;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;

/** One of the {@link CompiledSamples}, whose static methods take one argument each. */
final class Sample {
    private final Path folder;
    private final String name;
    private final Mutater mutater;

    Sample(String file) throws Exception {
        folder = CompiledSamples.of(file);
        name = file.substring(0, file.indexOf('.'));
        ClassByteArraySource libraries = ClassloaderByteArraySource.fromContext();
        mutater = new OwnMutater(type -> CompiledSamples.read(folder, type).or(() -> libraries.getBytes(type)));
    }

    byte[] bytes() {
        return CompiledSamples.read(folder, name).orElseThrow();
    }

    List<MutationDetails> find(Mutator mutator, String method) {
        return mutater.findMutations(ClassName.fromString(name)).stream()
                .filter(it ->
                        it.getMutator().equals(mutator.id()) && it.getMethod().equals(method))
                .collect(Collectors.toList());
    }

    /** For each mutant of the method: its description, and as {@code input=result} where it gives another result. */
    List<String> mutants(Mutator mutator, String method, Object... inputs) throws ReflectiveOperationException {
        return seenFrom(method, find(mutator, method), inputs);
    }

    /** The same for mutants in what {@code method} calls. */
    List<String> seenFrom(String method, List<MutationDetails> mutants, Object... inputs)
            throws ReflectiveOperationException {
        Method original = load(bytes(), method);
        List<String> all = new ArrayList<>();
        for (MutationDetails mutant : mutants) {
            Method mutated = load(mutater.getMutation(mutant.getId()).getBytes(), method);
            StringBuilder text = new StringBuilder(mutant.getDescription()).append(':');
            for (Object input : inputs) {
                String result = call(mutated, input);
                if (!result.equals(call(original, input))) {
                    text.append(' ').append(input).append('=').append(result);
                }
            }
            all.add(text.toString());
        }
        return all;
    }

    private static String call(Method method, Object input) throws IllegalAccessException {
        try {
            return String.valueOf(method.invoke(null, input));
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getSimpleName();
        }
    }

    private Method load(byte[] classFile, String method) throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(Sample.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String type) throws ClassNotFoundException {
                byte[] bytes = type.equals(name)
                        ? classFile
                        : CompiledSamples.read(folder, type).orElseThrow(ClassNotFoundException::new);
                return defineClass(type, bytes, 0, bytes.length);
            }
        };
        Method found = Stream.of(loader.loadClass(name).getDeclaredMethods())
                .filter(it -> it.getName().equals(method))
                .findFirst()
                .orElseThrow();
        found.setAccessible(true);
        return found;
    }
}

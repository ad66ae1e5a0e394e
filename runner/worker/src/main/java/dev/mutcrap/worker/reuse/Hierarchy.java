package dev.mutcrap.worker.reuse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** What the build's classes inherit. They go by their internal names. */
final class Hierarchy {
    /** Of these, a class can inherit no code but that of {@link #OF_OBJECT}. */
    private static final Set<String> WITHOUT_CODE = Set.of(
            "java/lang/Object",
            "java/lang/Record",
            "java/lang/Cloneable",
            "java/lang/Comparable",
            "java/lang/AutoCloseable",
            "java/lang/Runnable",
            "java/io/Closeable",
            "java/io/Serializable");

    private static final Set<String> OF_OBJECT = Set.of("equals", "hashCode", "toString", "clone", "finalize");

    private final Map<String, List<String>> supertypes = new HashMap<>();

    /** The names and descriptors of the methods that can override or be overridden. */
    private final Map<String, List<String>> methods = new HashMap<>();

    void add(String name, ClassNode type) {
        List<String> supers = new ArrayList<>(type.interfaces);
        Optional.ofNullable(type.superName).ifPresent(supers::add);
        supertypes.put(name, supers);
        methods.put(
                name,
                type.methods.stream()
                        .filter(it -> (it.access & Opcodes.ACC_PRIVATE) == 0 && !it.name.startsWith("<"))
                        .map(it -> it.name + it.desc)
                        .collect(Collectors.toList()));
    }

    List<String> directlyAbove(String name) {
        return supertypes.getOrDefault(name, List.of());
    }

    /** Those that are the build's own, the nearest first. */
    Stream<String> withSupertypes(String name) {
        return withAllSupertypes(name).filter(supertypes::containsKey);
    }

    private Stream<String> withAllSupertypes(String name) {
        return Stream.concat(Stream.of(name), directlyAbove(name).stream().flatMap(this::withAllSupertypes));
    }

    /**
     * The methods that a call on this class may have a choice of, each with the types that declare it. Adding any other changes no
     * call that there was. A library's class is not read, so it is taken to declare every method.
     */
    Set<String> contested(String name) {
        Set<String> all = withAllSupertypes(name).collect(Collectors.toCollection(LinkedHashSet::new));
        boolean extendsLibrary = all.stream().anyMatch(it -> !supertypes.containsKey(it) && !WITHOUT_CODE.contains(it));
        Map<String, Set<String>> declarers = new TreeMap<>();
        all.forEach(type -> methods.getOrDefault(type, List.of())
                .forEach(method -> declarers
                        .computeIfAbsent(method, unused -> new TreeSet<>())
                        .add(type)));
        return declarers.entrySet().stream()
                .filter(it -> extendsLibrary || it.getValue().size() > 1 || isOfObject(it.getKey()))
                .map(Object::toString)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isOfObject(String method) {
        return OF_OBJECT.contains(method.substring(0, method.indexOf('(')));
    }
}

package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.boot.Agent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gives every class loader the instrumented form of the project's classes, and one class its mutants. */
final class Classes implements ClassFileTransformer {
    private final ZipFile instrumented;

    /** The class that holds mutants, by internal name. */
    private volatile Map<String, byte[]> mutated = Map.of();

    private Classes(ZipFile instrumented) {
        this.instrumented = instrumented;
    }

    /** The archive holds one entry for each class, under its internal name. */
    static Classes install(String archive) throws IOException {
        Classes classes = new Classes(new ZipFile(archive));
        Agent.transformer = classes;
        return classes;
    }

    @Override
    public byte[] transform(
            ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] compiled) {
        byte[] withMutants = mutated.get(name);
        return withMutants != null ? withMutants : plain(name);
    }

    private byte[] plain(String name) {
        ZipEntry entry = instrumented.getEntry(name);
        if (entry == null) {
            return null;
        }
        try (InputStream in = instrumented.getInputStream(entry)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces a class, and gives the one replaced before its plain form back, in one pause of the JVM. */
    boolean define(String name, byte[] bytes) {
        try {
            String wanted = name.replace('/', '.');
            // Redefining verifies the bytes, which loading alone would put off until a test trips over them.
            Class.forName(wanted, false, ClassLoader.getSystemClassLoader());
            String before = mutated.keySet().stream().findAny().orElse("");
            String restored = before.replace('/', '.');
            List<ClassDefinition> definitions = new ArrayList<>();
            for (Class<?> loaded : Agent.instrumentation.getAllLoadedClasses()) {
                if (loaded.getName().equals(wanted)) {
                    definitions.add(new ClassDefinition(loaded, bytes));
                } else if (loaded.getName().equals(restored)) {
                    definitions.add(new ClassDefinition(loaded, plain(before)));
                }
            }
            Agent.instrumentation.redefineClasses(definitions.toArray(new ClassDefinition[0]));
            mutated = Map.of(name, bytes);
            return true;
        } catch (ClassNotFoundException
                | UnmodifiableClassException
                | LinkageError
                | InternalError
                | RuntimeException e) {
            System.err.println("mutcrap cannot redefine " + name + ": " + e);
            return false;
        }
    }
}

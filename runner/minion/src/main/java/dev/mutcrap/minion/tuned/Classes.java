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
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gives every class loader the instrumented form of the project's classes, and one class its mutants. */
public final class Classes implements ClassFileTransformer {
    private volatile ZipFile instrumented;

    /** The class that holds mutants, by internal name. */
    private volatile Map<String, byte[]> mutated = Map.of();

    Classes(ZipFile instrumented) {
        this.instrumented = instrumented;
    }

    /** The archive holds one entry for each class, under its internal name, with its {@link #checksum} as the comment. */
    static Classes install(String archive) throws IOException {
        Classes classes = new Classes(new ZipFile(archive));
        Agent.transformer = classes;
        return classes;
    }

    /** Tells a class as it was compiled from another of the same name. */
    public static String checksum(byte[] compiled) {
        CRC32 checksum = new CRC32();
        checksum.update(compiled);
        return Long.toHexString(checksum.getValue());
    }

    @Override
    public byte[] transform(
            ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] compiled) {
        byte[] withMutants = mutated.get(name);
        if (withMutants != null) {
            return withMutants;
        }
        // A test may load another version of a class, or weave it in a class loader of its own.
        ZipEntry entry = instrumented.getEntry(name);
        return entry != null && checksum(compiled).equals(entry.getComment()) ? plain(name) : null;
    }

    boolean has(String className) {
        return instrumented.getEntry(className.replace('.', '/')) != null;
    }

    private byte[] plain(String name) {
        try (InputStream in = instrumented.getInputStream(instrumented.getEntry(name))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes another archive of the same classes. False if one that is loaded cannot change, which makes this JVM useless. */
    boolean convert(ZipFile other) {
        ZipFile before = instrumented;
        instrumented = other;
        List<ClassDefinition> definitions = new ArrayList<>();
        for (Class<?> loaded : Agent.instrumentation.getAllLoadedClasses()) {
            String name = loaded.getName().replace('.', '/');
            ZipEntry entry = other.getEntry(name);
            if (entry != null && entry.getCrc() != before.getEntry(name).getCrc()) {
                if (!ClassLoader.getSystemClassLoader().equals(loaded.getClassLoader())) {
                    // It may be another version.
                    return false;
                }
                definitions.add(new ClassDefinition(loaded, plain(name)));
            }
        }
        return redefine(definitions, "the profile's classes");
    }

    private static boolean redefine(List<ClassDefinition> definitions, String what) {
        try {
            Agent.instrumentation.redefineClasses(definitions.toArray(new ClassDefinition[0]));
            return true;
        } catch (ClassNotFoundException
                | UnmodifiableClassException
                | LinkageError
                | InternalError
                | RuntimeException e) {
            System.err.println("mutcrap cannot redefine " + what + ": " + e);
            return false;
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
                if (loaded.getClassLoader() instanceof FreshLoader) {
                    // Its one run is over.
                    continue;
                }
                if (loaded.getName().equals(wanted)) {
                    definitions.add(new ClassDefinition(loaded, bytes));
                } else if (loaded.getName().equals(restored)) {
                    definitions.add(new ClassDefinition(loaded, plain(before)));
                }
            }
            boolean taken = redefine(definitions, name);
            mutated = taken ? Map.of(name, bytes) : mutated;
            return taken;
        } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
            System.err.println("mutcrap cannot redefine " + name + ": " + e);
            return false;
        }
    }
}

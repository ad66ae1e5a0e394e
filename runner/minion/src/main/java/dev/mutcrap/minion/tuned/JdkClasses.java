package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.boot.Agent;
import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.boot.WrittenFiles;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lets the worker rewrite classes of this JVM's own JDK, since the minion has no bytecode library. */
final class JdkClasses {
    private JdkClasses() {}

    static byte[] read(String internalName) throws IOException {
        try (InputStream in = Object.class.getResourceAsStream("/" + internalName + ".class")) {
            return in == null ? new byte[0] : in.readAllBytes();
        }
    }

    /** Whether the JVM took the classes, which are given by their internal names. */
    static boolean replace(Map<String, byte[]> classes) {
        try {
            Agent.instrumentation.redefineModule(
                    Object.class.getModule(),
                    Set.of(WrittenFiles.class.getModule()),
                    Map.of(),
                    Map.of(),
                    Set.of(),
                    Map.of());
            // Loading these must not be what first calls them.
            WrittenFiles.take();
            Reads.reflect(Object.class);
            List<ClassDefinition> definitions = new ArrayList<>();
            for (Map.Entry<String, byte[]> each : classes.entrySet()) {
                Class<?> type = Class.forName(each.getKey().replace('/', '.'), false, null);
                definitions.add(new ClassDefinition(type, each.getValue()));
            }
            Agent.instrumentation.redefineClasses(definitions.toArray(new ClassDefinition[0]));
            return true;
        } catch (ClassNotFoundException | UnmodifiableClassException | LinkageError | RuntimeException e) {
            System.err.println("mutcrap cannot redefine " + classes.keySet() + ": " + e);
            return false;
        }
    }
}

package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.boot.Agent;
import dev.mutcrap.minion.boot.WrittenFiles;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Map;
import java.util.Set;

/** Lets the worker rewrite classes of this JVM's own JDK, since the minion has no bytecode library. */
final class JdkClasses {
    private JdkClasses() {}

    static byte[] read(String internalName) throws IOException {
        try (InputStream in = Object.class.getResourceAsStream("/" + internalName + ".class")) {
            return in.readAllBytes();
        }
    }

    /** Whether the JVM took the class. */
    static boolean replace(String internalName, byte[] bytes) {
        try {
            Agent.instrumentation.redefineModule(
                    Object.class.getModule(),
                    Set.of(WrittenFiles.class.getModule()),
                    Map.of(),
                    Map.of(),
                    Set.of(),
                    Map.of());
            // Loading this must not be what first calls it.
            WrittenFiles.take();
            Agent.instrumentation.redefineClasses(
                    new ClassDefinition(Class.forName(internalName.replace('/', '.')), bytes));
            return true;
        } catch (ClassNotFoundException | UnmodifiableClassException | LinkageError | RuntimeException e) {
            System.err.println("mutcrap cannot redefine " + internalName + ": " + e);
            return false;
        }
    }
}

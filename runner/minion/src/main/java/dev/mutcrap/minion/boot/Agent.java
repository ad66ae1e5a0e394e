package dev.mutcrap.minion.boot;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.IllegalClassFormatException;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** The tuned minion's Java agent. Its transformer is the first of all, so it sees classes as they were compiled. */
public final class Agent {
    public static volatile Instrumentation instrumentation;

    /** Null until the minion has started. */
    public static volatile ClassFileTransformer transformer;

    /** What each class was last redefined with. */
    private static final Map<Class<?>, byte[]> definitions = Collections.synchronizedMap(new WeakHashMap<>());

    /** Stands in {@link #definitions} while a redefinition is on its way from {@link First} to {@link Keeper}. */
    private static final byte[] UNDER_WAY = new byte[0];

    private Agent() {}

    public static void premain(String arguments, Instrumentation given) {
        instrumentation = given;
        given.addTransformer(new First());
        given.addTransformer(new Keeper(), true);
    }

    /** Holds the first place for the minion's transformer. */
    public static final class First implements ClassFileTransformer {
        First() {}

        @Override
        public byte[] transform(
                ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes)
                throws IllegalClassFormatException {
            if (isRedefined(name, redefined)) {
                definitions.put(redefined, UNDER_WAY);
            }
            ClassFileTransformer current = transformer;
            boolean projectLoad = current != null && loader != null && name != null && redefined == null;
            return projectLoad ? current.transform(loader, name, null, domain, bytes) : null;
        }
    }

    /**
     * Keeps the mutants in a class that a mocking library retransforms. Java 17, for one, starts each retransformation
     * from the bytes of the first, whatever has been defined since. Unlike {@link First}, this is called for both.
     */
    public static final class Keeper implements ClassFileTransformer {
        Keeper() {}

        @Override
        public byte[] transform(
                ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
            if (!isRedefined(name, redefined) || definitions.replace(redefined, UNDER_WAY, bytes)) {
                return null;
            }
            return definitions.get(redefined);
        }
    }

    /** A class that is loaded in the course of another's redefinition can come with that other class. */
    private static boolean isRedefined(String name, Class<?> redefined) {
        return redefined != null && redefined.getName().replace('.', '/').equals(name);
    }
}

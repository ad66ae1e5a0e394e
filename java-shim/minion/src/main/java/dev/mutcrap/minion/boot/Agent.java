package dev.mutcrap.minion.boot;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.IllegalClassFormatException;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;

/** The tuned minion's Java agent. Its transformer is the first of all, so it sees classes as they were compiled. */
public final class Agent {
    public static volatile Instrumentation instrumentation;

    /** Null until the minion has started. */
    public static volatile ClassFileTransformer transformer;

    private Agent() {}

    public static void premain(String arguments, Instrumentation given) {
        instrumentation = given;
        given.addTransformer(new First());
    }

    /** Holds the first place for the minion's transformer. */
    public static final class First implements ClassFileTransformer {
        First() {}

        @Override
        public byte[] transform(
                ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes)
                throws IllegalClassFormatException {
            ClassFileTransformer current = transformer;
            boolean projectLoad = current != null && loader != null && name != null && redefined == null;
            return projectLoad ? current.transform(loader, name, null, domain, bytes) : null;
        }
    }
}

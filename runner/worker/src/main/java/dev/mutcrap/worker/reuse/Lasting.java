package dev.mutcrap.worker.reuse;

import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Which fields can carry something from one test to the next. */
public final class Lasting {
    private static final Pattern HOLDERS = Pattern.compile("java/util/(?!regex/).*|java/lang/ThreadLocal");

    private Lasting() {}

    /** Takes an internal name. */
    public static boolean isHolder(String type) {
        return HOLDERS.matcher(type).matches();
    }

    public static boolean hasHolderType(String descriptor) {
        return descriptor.startsWith("L") && isHolder(Type.getType(descriptor).getInternalName());
    }

    /** Whether this field makes a singleton of its class, whose other fields then last too. */
    public static boolean isOwnInstance(String owner, int access, String descriptor) {
        return (access & Opcodes.ACC_STATIC) != 0 && descriptor.equals("L" + owner + ";");
    }
}

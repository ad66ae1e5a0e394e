package dev.mutcrap.worker.jvm;

import dev.mutcrap.worker.reuse.Lasting;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds where a method changes state that outlives a test: static fields, static collections, the fields of a singleton, and the
 * JDK's defaults. Its subclasses add code there, which may take one more slot of the stack.
 */
abstract class StateChanges extends MethodVisitor {
    private static final Pattern CHANGERS = Pattern.compile(
            "(put|add|remove|clear|set|compute|merge|replace|offer|push|pop|poll|retain|compareAndSet|getAnd|incr|decr).*");

    private static final Pattern OF_THE_JDK = Pattern.compile("java/lang/System\\.(set|clear).*|java/.*\\.setDefault.*"
            + "|java/sql/DriverManager\\.(de)?registerDriver|java/security/Security\\.(add|insert|remove|set).*");

    private final boolean ofSingleton;

    /** The fields read so far whose object may outlive a test. Which object a call changes is not followed. */
    private final Set<List<String>> holders = new LinkedHashSet<>();

    StateChanges(MethodVisitor next, boolean ofSingleton) {
        super(Opcodes.ASM9, next);
        this.ofSingleton = ofSingleton;
    }

    /** One of these fields, each given by its owner and name, is about to change. */
    abstract void onChange(Set<List<String>> fields);

    abstract void onJdkChange();

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean lasts = ofSingleton || opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        if (lasts && (opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD)) {
            onChange(Set.of(List.of(owner, name)));
        } else if (lasts && Lasting.hasHolderType(descriptor)) {
            holders.add(List.of(owner, name));
        }
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (opcode == Opcodes.INVOKESTATIC) {
            if (owner.startsWith("java/")
                    && OF_THE_JDK.matcher(owner + "." + name).matches()) {
                onJdkChange();
            }
        } else if (!holders.isEmpty()
                && Lasting.isHolder(owner)
                && CHANGERS.matcher(name).matches()) {
            onChange(holders);
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    /** Each body in a method with many mutants begins with a NOP, and must count as it would by itself. */
    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.NOP) {
            holders.clear();
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        super.visitMaxs(maxStack + 1, maxLocals);
    }
}

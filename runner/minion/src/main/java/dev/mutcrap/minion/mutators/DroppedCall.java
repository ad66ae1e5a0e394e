package dev.mutcrap.minion.mutators;

import java.util.List;
import java.util.stream.Collectors;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;

/** Removes a call that is made for its effect but is not {@code void}: its result is dropped, or is a suspend function's Unit. */
final class DroppedCall implements Mutator {
    private static final String SUSPEND = "Lkotlin/coroutines/Continuation;)Ljava/lang/Object;";
    private static final String SUSPEND_UNIT = "Lkotlin/coroutines/Continuation<-Lkotlin/Unit;>;)Ljava/lang/Object;";

    @Override
    public List<Change> find(Code code) {
        return code.all()
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .filter(call -> !call.desc.endsWith(")V") && !isImplicitNullCheck(call) && isDropped(call, code))
                .map(call -> new Change(
                        call,
                        "removed call to " + call.owner + "::" + call.name,
                        () -> code.replace(call, instead(call))))
                .collect(Collectors.toList());
    }

    /** javac checks the receiver of a method reference and the subject of a pattern switch in this way. */
    private static boolean isImplicitNullCheck(MethodInsnNode call) {
        return (call.name.equals("requireNonNull") || call.name.equals("getClass"))
                && Code.previous(call).getOpcode() == Opcodes.DUP;
    }

    private static boolean isDropped(MethodInsnNode call, Code code) {
        AbstractInsnNode use = Code.next(call);
        if (call.desc.endsWith(SUSPEND)) {
            use = afterSuspension(use);
            if (use.getOpcode() == Opcodes.ARETURN) {
                return code.method.signature != null && code.method.signature.endsWith(SUSPEND_UNIT);
            }
        }
        use = use.getOpcode() == Opcodes.CHECKCAST ? Code.next(use) : use;
        // The arms of an if or a when can share one POP.
        use = use.getOpcode() == Opcodes.GOTO ? Code.next(((JumpInsnNode) use).label) : use;
        return use.getOpcode() == Opcodes.POP || use.getOpcode() == Opcodes.POP2;
    }

    /** The caller compares the result with the marker for "suspended", and only then uses it. */
    private static AbstractInsnNode afterSuspension(AbstractInsnNode first) {
        AbstractInsnNode test = Code.next(Code.next(first));
        boolean compares = first.getOpcode() == Opcodes.DUP && test.getOpcode() == Opcodes.IF_ACMPNE;
        return compares ? Code.next(((JumpInsnNode) test).label) : first;
    }

    private static InsnList instead(MethodInsnNode call) {
        InsnList code = Code.pops(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            code.add(new InsnNode(Opcodes.POP));
        }
        code.add(
                call.desc.endsWith(SUSPEND) && afterSuspension(Code.next(call)).getOpcode() == Opcodes.ARETURN
                        ? new FieldInsnNode(Opcodes.GETSTATIC, "kotlin/Unit", "INSTANCE", "Lkotlin/Unit;")
                        : new InsnNode(zero(Type.getReturnType(call.desc))));
        return code;
    }

    private static int zero(Type type) {
        switch (type.getSort()) {
            case Type.LONG:
                return Opcodes.LCONST_0;
            case Type.FLOAT:
                return Opcodes.FCONST_0;
            case Type.DOUBLE:
                return Opcodes.DCONST_0;
            case Type.ARRAY:
            case Type.OBJECT:
                return Opcodes.ACONST_NULL;
            default:
                return Opcodes.ICONST_0;
        }
    }
}

package dev.mutcrap.minion.mutators;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.TypeInsnNode;
import org.pitest.reloc.asm.tree.VarInsnNode;

/** Removes a call that is made for its effect but is not {@code void}: its result is dropped, or is a suspend function's Unit. */
final class DroppedCall implements Mutator {
    private static final String SUSPEND = "Lkotlin/coroutines/Continuation;)Ljava/lang/Object;";
    private static final String SUSPEND_UNIT = "Lkotlin/coroutines/Continuation<-Lkotlin/Unit;>;)Ljava/lang/Object;";

    private static final Pattern CONVERSION = Pattern.compile(
            "java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number)\\.(valueOf|[a-z]+Value)|kotlin/coroutines/jvm/internal/Boxing\\..*");

    /** The compiler keeps what these give for a loop, a destructuring or a property, used or not. */
    private static final Pattern READS =
            Pattern.compile("next\\w*|iterator|size|length|component\\d+|get.*|access\\$get.*");

    @Override
    public List<Change> find(Code code) {
        return withResults(code)
                .filter(call -> !isImplicitNullCheck(call) && !converts(call) && isDropped(call, code))
                .map(call -> removal(call, code))
                .collect(Collectors.toList());
    }

    static Stream<MethodInsnNode> withResults(Code code) {
        return code.all()
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .filter(call -> !call.desc.endsWith(")V"));
    }

    static Change removal(MethodInsnNode call, Code code) {
        return new Change(
                call,
                "removed call to " + call.owner + "::" + call.name,
                () -> code.replace(call, instead(call, code)));
    }

    /** javac checks the receiver of a method reference and the subject of a pattern switch in this way. */
    private static boolean isImplicitNullCheck(MethodInsnNode call) {
        return (call.name.equals("requireNonNull") || call.name.equals("getClass"))
                && Code.previous(call).getOpcode() == Opcodes.DUP;
    }

    /** Whether it only casts, boxes or unboxes. */
    private static boolean converts(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.CHECKCAST
                || (at instanceof MethodInsnNode
                        && CONVERSION
                                .matcher(((MethodInsnNode) at).owner + "." + ((MethodInsnNode) at).name)
                                .matches());
    }

    /** A suspend lambda is called as any other, so only the code after it tells. */
    private static boolean maySuspend(MethodInsnNode call) {
        return call.desc.endsWith(SUSPEND) || call.owner.startsWith("kotlin/jvm/functions/");
    }

    private static boolean returnsUnit(MethodInsnNode call, Code code) {
        return maySuspend(call)
                && useOf(call).getOpcode() == Opcodes.ARETURN
                && code.method.signature != null
                && code.method.signature.endsWith(SUSPEND_UNIT);
    }

    static boolean isDropped(MethodInsnNode call, Code code) {
        AbstractInsnNode use = useOf(call);
        while (converts(use)) {
            use = Code.next(use);
        }
        // The arms of an if or a when can share one POP.
        use = use.getOpcode() == Opcodes.GOTO ? Code.next(((JumpInsnNode) use).label) : use;
        return isPop(use)
                || returnsUnit(call, code)
                || (code.isKotlin() && !READS.matcher(call.name).matches() && isKeptInVain(use, code));
    }

    private static boolean isPop(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.POP || at.getOpcode() == Opcodes.POP2;
    }

    /** The lambda of {@code use} or {@code withLock} leaves its result in a variable of the compiler's, even if nobody wants it. */
    private static boolean isKeptInVain(AbstractInsnNode store, Code code) {
        if (!code.storesTemporary(store)) {
            return false;
        }
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(Code.next(store)));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            boolean same = Code.uses(at, ((VarInsnNode) store).var);
            if (Switch.isSwitch(at) || (same && at.getOpcode() < Opcodes.ISTORE && !isPop(Code.next(at)))) {
                return false;
            }
            if (at.getOpcode() >= 0 && seen.add(at) && !(same && at.getOpcode() >= Opcodes.ISTORE)) {
                if (at instanceof JumpInsnNode) {
                    open.push(Code.next(((JumpInsnNode) at).label));
                }
                if (Code.goesOn(at)) {
                    open.push(Code.next(at));
                }
            }
        }
        return true;
    }

    /** What takes its result. The caller of a suspend function first compares that with the marker for "suspended". */
    private static AbstractInsnNode useOf(MethodInsnNode call) {
        AbstractInsnNode first = Code.next(call);
        if (!maySuspend(call)) {
            return first;
        }
        AbstractInsnNode test = Code.next(Code.next(first));
        boolean compares = first.getOpcode() == Opcodes.DUP && test.getOpcode() == Opcodes.IF_ACMPNE;
        return compares ? Code.next(((JumpInsnNode) test).label) : first;
    }

    private static InsnList instead(MethodInsnNode call, Code code) {
        InsnList instead = Code.pops(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            instead.add(new InsnNode(Opcodes.POP));
        }
        AbstractInsnNode use = useOf(call);
        String cast = use.getOpcode() == Opcodes.CHECKCAST
                ? ((TypeInsnNode) use).desc
                : Type.getReturnType(call.desc).getInternalName();
        if (returnsUnit(call, code)) {
            instead.add(new FieldInsnNode(Opcodes.GETSTATIC, "kotlin/Unit", "INSTANCE", "Lkotlin/Unit;"));
        } else if (cast.startsWith("java/lang/")
                && converts(use.getOpcode() == Opcodes.CHECKCAST ? Code.next(use) : use)) {
            // It is unboxed before it is dropped, which null would not survive.
            instead.add(new InsnNode(Opcodes.ACONST_NULL));
            instead.add(OtherValues.of(cast.equals("java/lang/Number") ? "java/lang/Integer" : cast, call, code));
        } else {
            instead.add(new InsnNode(zero(Type.getReturnType(call.desc))));
        }
        return instead;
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

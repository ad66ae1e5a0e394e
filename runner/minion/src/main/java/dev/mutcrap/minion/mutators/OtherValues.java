package dev.mutcrap.minion.mutators;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.LdcInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.TypeInsnNode;

/** Code that turns the value on the stack into another of its type. Null comes last: any test notices the exception that follows. */
final class OtherValues {
    private static final int UNUSUAL = 83;

    /** An int may be a boolean, so only its last bit changes. */
    private static final Map<Object, List<Integer>> PRIMITIVES = Map.of(
            Opcodes.INTEGER, List.of(Opcodes.ICONST_1, Opcodes.IXOR),
            Opcodes.LONG, List.of(Opcodes.LCONST_1, Opcodes.LXOR),
            Opcodes.FLOAT, List.of(Opcodes.FCONST_1, Opcodes.FADD),
            Opcodes.DOUBLE, List.of(Opcodes.DCONST_1, Opcodes.DADD));

    /** Each has a constructor that takes a number's digits. */
    private static final Pattern FROM_TEXT = Pattern.compile(
            "java/lang/(String|StringBuilder|Byte|Short|Integer|Long|Float|Double)|java/math/Big(Decimal|Integer)");

    private static final Map<String, String> EMPTY = Map.of(
            "java/lang/Iterable", "java/util/ArrayList",
            "java/util/Collection", "java/util/ArrayList",
            "java/util/List", "java/util/ArrayList",
            "java/util/Set", "java/util/HashSet",
            "java/util/Map", "java/util/HashMap");

    private OtherValues() {}

    /** {@code type} is as a frame names it. {@code source} has given the value. */
    static InsnList of(Object type, AbstractInsnNode source, Code code) {
        InsnList other = new InsnList();
        if (PRIMITIVES.containsKey(type)) {
            PRIMITIVES.get(type).forEach(opcode -> other.add(new InsnNode(opcode)));
            return other;
        }
        String name = type.toString();
        other.add(new InsnNode(Opcodes.POP));
        if (FROM_TEXT.matcher(name).matches() || EMPTY.containsKey(name)) {
            String made = EMPTY.getOrDefault(name, name);
            other.add(new TypeInsnNode(Opcodes.NEW, made));
            other.add(new InsnNode(Opcodes.DUP));
            if (!EMPTY.containsKey(name)) {
                other.add(new LdcInsnNode(Integer.toString(UNUSUAL)));
            }
            String descriptor = EMPTY.containsKey(name) ? "()V" : "(Ljava/lang/String;)V";
            other.add(new MethodInsnNode(Opcodes.INVOKESPECIAL, made, "<init>", descriptor, false));
        } else {
            other.add(anotherConstant(name, source, code).orElseGet(() -> new InsnNode(Opcodes.ACONST_NULL)));
        }
        return other;
    }

    private static Optional<AbstractInsnNode> anotherConstant(String type, AbstractInsnNode source, Code code) {
        boolean wasTrue = Code.previous(source).getOpcode() == Opcodes.ICONST_1;
        String own = source instanceof FieldInsnNode ? ((FieldInsnNode) source).name : "";
        Stream<String> constants =
                type.equals("java/lang/Boolean") ? Stream.of(wasTrue ? "FALSE" : "TRUE") : code.constantsOf(type);
        return constants
                .filter(name -> !name.equals(own))
                .findFirst()
                .map(name -> new FieldInsnNode(Opcodes.GETSTATIC, type, name, "L" + type + ";"));
    }
}

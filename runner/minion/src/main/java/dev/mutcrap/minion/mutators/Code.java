package dev.mutcrap.minion.mutators;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.analysis.Block;
import org.pitest.coverage.analysis.ControlFlowAnalyser;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.reloc.asm.ClassReader;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LabelNode;
import org.pitest.reloc.asm.tree.LineNumberNode;
import org.pitest.reloc.asm.tree.LocalVariableNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.MethodNode;
import org.pitest.reloc.asm.tree.VarInsnNode;

/** One method's instructions, with the steps that mutators take through them. Labels, lines and frames are passed over. */
final class Code {
    /** Stands before the first instruction and after the last. */
    private static final AbstractInsnNode NONE = new InsnNode(-1);

    final MethodNode method;
    final InsnList list;

    private final ClassNode type;
    private final ClassByteArraySource classes;
    private int[] blocks;

    Code(ClassNode type, MethodNode method, ClassByteArraySource classes) {
        this.type = type;
        this.method = method;
        this.list = method.instructions;
        this.classes = classes;
    }

    static ClassNode parse(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }

    boolean isKotlin() {
        return type.sourceFile != null && type.sourceFile.endsWith(".kt");
    }

    /** The names of an enum's constants; none for another type. */
    Stream<String> constantsOf(String internalName) {
        return classes.getBytes(internalName.replace('/', '.')).stream()
                .flatMap(bytes -> parse(bytes).fields.stream())
                .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                .map(field -> field.name);
    }

    /** The descriptor of the variable in that slot, whose scope holds the store or is the next to begin. */
    Optional<String> declaredType(VarInsnNode store) {
        return variables(store)
                .findFirst()
                .map(it -> it.desc)
                .filter(it -> Type.getType(it).getOpcode(Opcodes.ISTORE) == store.getOpcode());
    }

    /** Whether it stores into a variable of the compiler's, rather than one of the source. */
    boolean storesTemporary(AbstractInsnNode node) {
        return storesVariable(node) && !isNamed((VarInsnNode) node);
    }

    boolean loadsTemporary(AbstractInsnNode node) {
        return node.getOpcode() >= Opcodes.ILOAD
                && node.getOpcode() <= Opcodes.ALOAD
                && variables((VarInsnNode) node).noneMatch(it -> index(it.start) < index(node));
    }

    static boolean storesVariable(AbstractInsnNode node) {
        return node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE;
    }

    /** Whether it loads or stores the variable in that slot. */
    static boolean uses(AbstractInsnNode node, int slot) {
        return node instanceof VarInsnNode && ((VarInsnNode) node).var == slot;
    }

    private boolean isNamed(VarInsnNode store) {
        // The scope of an inline function's parameter begins only after all its arguments.
        AbstractInsnNode use = Stream.iterate(next(store), it -> it.getOpcode() >= 0, Code::next)
                .filter(it -> uses(it, store.var))
                .findFirst()
                .filter(it -> it.getOpcode() < Opcodes.ISTORE)
                .orElse(next(store));
        return variables(store).anyMatch(it -> index(it.start) < index(use));
    }

    private Stream<LocalVariableNode> variables(VarInsnNode store) {
        return Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(it -> it.index == store.var && index(it.end) > index(store))
                .sorted(Comparator.comparingInt(it -> index(it.start)));
    }

    Stream<AbstractInsnNode> all() {
        return Stream.of(list.toArray()).filter(it -> it.getOpcode() >= 0);
    }

    Stream<AbstractInsnNode> between(int from, int to, int opcode) {
        return all().filter(it -> it.getOpcode() == opcode && index(it) > from && index(it) < to);
    }

    /** The first instruction after {@code node}. */
    static AbstractInsnNode next(AbstractInsnNode node) {
        return step(node, AbstractInsnNode::getNext);
    }

    static AbstractInsnNode previous(AbstractInsnNode node) {
        return step(node, AbstractInsnNode::getPrevious);
    }

    private static AbstractInsnNode step(AbstractInsnNode from, UnaryOperator<AbstractInsnNode> direction) {
        AbstractInsnNode at = direction.apply(from);
        while (at != null && at.getOpcode() < 0) {
            at = direction.apply(at);
        }
        return at == null ? NONE : at;
    }

    static boolean calls(AbstractInsnNode node, String name) {
        return node instanceof MethodInsnNode && ((MethodInsnNode) node).name.equals(name);
    }

    /** Whether the instruction after it can run next. */
    static boolean goesOn(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        return (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN) && opcode != Opcodes.ATHROW;
    }

    /** Whether it is a conditional jump. */
    static boolean branches(AbstractInsnNode node) {
        return node instanceof JumpInsnNode && goesOn(node);
    }

    /** Takes values of these types off the stack, the last one first. */
    static InsnList pops(List<Type> types) {
        InsnList pops = new InsnList();
        types.forEach(type -> pops.insert(new InsnNode(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP)));
        return pops;
    }

    void replace(AbstractInsnNode old, InsnList by) {
        list.insert(old, by);
        list.remove(old);
    }

    LabelNode labelOf(AbstractInsnNode start) {
        LabelNode label = new LabelNode();
        list.insertBefore(start, label);
        return label;
    }

    /** Whatever gets to {@code from} goes on at {@code to} instead. */
    void divert(AbstractInsnNode from, LabelNode to) {
        list.insertBefore(from, new JumpInsnNode(Opcodes.GOTO, to));
    }

    /** PIT counts from 1, with labels, lines and frames. */
    int index(AbstractInsnNode node) {
        return list.indexOf(node) + 1;
    }

    MutationDetails describe(Mutator mutator, Change change) {
        Location location = Location.location(ClassName.fromString(type.name), method.name, method.desc);
        MutationIdentifier id = new MutationIdentifier(location, index(change.at), mutator.id());
        return new MutationDetails(id, type.sourceFile, change.description, line(change.at), block(change.at));
    }

    static int line(AbstractInsnNode node) {
        AbstractInsnNode at = node;
        while (at != null && !(at instanceof LineNumberNode)) {
            at = at.getPrevious();
        }
        return at == null ? 0 : ((LineNumberNode) at).line;
    }

    private int block(AbstractInsnNode node) {
        if (blocks == null) {
            blocks = ControlFlowAnalyser.analyze(method).stream()
                    .mapToInt(Block::getFirstInstruction)
                    .toArray();
        }
        int found = Arrays.binarySearch(blocks, list.indexOf(node));
        return found >= 0 ? found : -found - 2;
    }
}

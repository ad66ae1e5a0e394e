package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.InvokeDynamicInsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LabelNode;
import org.pitest.reloc.asm.tree.LdcInsnNode;
import org.pitest.reloc.asm.tree.LookupSwitchInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.TableSwitchInsnNode;

/** A switch or a when as it was written: its arms, and the jumps that lead to each. */
final class Switch {
    /** In the order of the code, without the default. */
    final List<Arm> arms;

    final Arm otherwise;
    final AbstractInsnNode instruction;

    private final Code code;
    private final List<LabelNode> labels;
    private final Map<AbstractInsnNode, Arm> byStart = new HashMap<>();

    /** The jumps that only serve to choose an arm. */
    private final Set<AbstractInsnNode> choosing = new HashSet<>();

    static final class Arm {
        final AbstractInsnNode start;
        final Course course;

        /** Each sends one way into this arm elsewhere. */
        final List<Consumer<LabelNode>> ways = new ArrayList<>();

        Arm(AbstractInsnNode start) {
            this.start = start;
            this.course = new Course(start);
        }
    }

    Switch(AbstractInsnNode instruction, Code code) {
        this.instruction = instruction;
        this.code = code;
        if (instruction instanceof TableSwitchInsnNode) {
            TableSwitchInsnNode table = (TableSwitchInsnNode) instruction;
            labels = table.labels;
            otherwise = add(table.dflt, other -> table.dflt = other);
        } else {
            LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instruction;
            labels = lookup.labels;
            otherwise = add(lookup.dflt, other -> lookup.dflt = other);
        }
        for (int key = 0; key < labels.size(); key++) {
            int position = key;
            if (isOverHash() && comparesText(Code.next(labels.get(key)))) {
                addTexts(Code.next(labels.get(key)));
            } else {
                add(labels.get(key), other -> labels.set(position, other));
            }
        }
        AbstractInsnNode nullTest = Code.previous(Code.previous(instruction));
        if (isOverHash() && nullTest.getOpcode() == Opcodes.IFNULL) {
            // Kotlin's arm for null begins by dropping the subject.
            AbstractInsnNode drop = Code.next(((JumpInsnNode) nullTest).label);
            if (drop.getOpcode() == Opcodes.POP && new Course(Code.next(drop)).differsFrom(otherwise.course)) {
                add(drop, other -> code.list.insert(drop, new JumpInsnNode(Opcodes.GOTO, other)));
            }
        }
        arms = byStart.values().stream()
                .filter(arm -> !arm.equals(otherwise))
                .sorted(Comparator.comparingInt(arm -> code.index(arm.start)))
                .collect(Collectors.toList());
    }

    private Arm add(AbstractInsnNode before, Consumer<LabelNode> way) {
        Arm arm = byStart.computeIfAbsent(Code.next(before), Arm::new);
        arm.ways.add(way);
        return arm;
    }

    private boolean isOverHash() {
        return Code.calls(Code.previous(instruction), "hashCode");
    }

    private static boolean comparesText(AbstractInsnNode load) {
        AbstractInsnNode equals = Code.next(Code.next(load));
        return Code.next(load) instanceof LdcInsnNode
                && Code.calls(equals, "equals")
                && Code.next(equals) instanceof JumpInsnNode;
    }

    /** Follows the comparisons with the strings that have one hash. */
    private void addTexts(AbstractInsnNode first) {
        for (AbstractInsnNode at = first; comparesText(at) && choosing.add(at); ) {
            JumpInsnNode test = (JumpInsnNode) Code.next(Code.next(Code.next(at)));
            AbstractInsnNode after = Code.next(test);
            choosing.add(test);
            if (after.getOpcode() == Opcodes.GOTO) {
                choosing.add(after);
            }
            if (test.getOpcode() == Opcodes.IFNE) {
                add(test.label, other -> test.label = other);
                at = after;
            } else {
                add(
                        after.getOpcode() == Opcodes.GOTO ? ((JumpInsnNode) after).label : test,
                        other -> code.list.insert(test, new JumpInsnNode(Opcodes.GOTO, other)));
                at = Code.next(test.label);
                if (at.equals(otherwise.start)) {
                    break;
                }
            }
        }
    }

    /** Sends everything that would choose {@code arm} to {@code other}. */
    void redirect(Arm arm, Arm other) {
        LabelNode target = code.labelOf(other.start);
        arm.ways.forEach(way -> way.accept(target));
        if (arm.equals(otherwise)) {
            // A string can also miss its arm after the switch, when it is compared.
            choosing.stream().filter(it -> leadsTo(it, arm)).forEach(jump -> ((JumpInsnNode) jump).label = target);
        }
    }

    private static boolean leadsTo(AbstractInsnNode jump, Arm arm) {
        return jump instanceof JumpInsnNode
                && Code.next(((JumpInsnNode) jump).label).equals(arm.start);
    }

    /** Whether nobody wrote it: a coroutine's state machine, or the first half of javac's switch over strings. */
    boolean isPlumbing() {
        AbstractInsnNode subject = Code.previous(instruction);
        AbstractInsnNode second = Code.next(otherwise.start);
        return (subject.getOpcode() == Opcodes.GETFIELD
                        && ((FieldInsnNode) subject).name.equals("label")
                        && otherwise.course.onlyThrows
                        && code.method.desc.endsWith(")Ljava/lang/Object;"))
                || (isOverHash() && otherwise.start.getOpcode() == Opcodes.ILOAD && isSwitch(second));
    }

    static boolean isSwitch(AbstractInsnNode node) {
        return node instanceof TableSwitchInsnNode || node instanceof LookupSwitchInsnNode;
    }

    /** Whether its arms match patterns, and so cannot stand in for each other. */
    boolean isOverPatterns() {
        AbstractInsnNode subject = Code.previous(instruction);
        return subject instanceof InvokeDynamicInsnNode
                && ((InvokeDynamicInsnNode) subject).bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps");
    }

    /** Whether its default is an arm that some value can reach, rather than the code after the switch. */
    boolean hasOwnDefault() {
        AbstractInsnNode before = Code.previous(otherwise.start);
        return !otherwise.course.isCompilers()
                && (!Code.goesOn(before) || choosing.contains(before))
                && code.all().noneMatch(it -> leadsTo(it, otherwise) && !choosing.contains(it) && !precedesSwitch(it))
                && !namesEveryConstant();
    }

    /** As the test for a null subject does. */
    private boolean precedesSwitch(AbstractInsnNode jump) {
        return code.index(jump) < code.index(instruction);
    }

    private boolean namesEveryConstant() {
        long named = labels.stream()
                .filter(label -> !Code.next(label).equals(otherwise.start))
                .count();
        return Stream.iterate(instruction, Code::previous)
                .limit(6)
                .filter(it -> Code.calls(it, "ordinal"))
                .findFirst()
                .filter(call -> code.constantsOf(((MethodInsnNode) call).owner).count() == named)
                .isPresent();
    }
}

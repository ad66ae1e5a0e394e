package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;

/**
 * Passes over an arm of a when that is a chain of conditions, or runs the arm before its else. A class file cannot tell such a
 * when from an if, so this offers mutants for both, and Rust takes those on the lines of arms.
 */
final class WhenArm implements Mutator {
    private static final String SKIPPED = "skipped this arm";

    @Override
    public List<Change> find(Code code) {
        List<JumpInsnNode> tests = code.isKotlin() ? tests(code) : List.of();
        Map<AbstractInsnNode, Change> changes = new LinkedHashMap<>();
        for (JumpInsnNode test : tests) {
            Stream.concat(ofArm(test, code), ofElse(test, tests, code)).forEach(it -> changes.putIfAbsent(it.at, it));
        }
        return new ArrayList<>(changes.values());
    }

    /** The last jump of each condition. It leaves for another line, which those within a condition do not. */
    private static List<JumpInsnNode> tests(Code code) {
        List<JumpInsnNode> tests = new ArrayList<>();
        Map<Integer, JumpInsnNode> byLine = new HashMap<>();
        code.all().filter(WhenArm::leavesLine).map(JumpInsnNode.class::cast).forEach(jump -> {
            JumpInsnNode earlier = byLine.get(Code.line(jump));
            boolean withinArm = earlier != null && code.index(jump) < code.index(earlier.label);
            if (withinArm && target(earlier).equals(target(jump))) {
                tests.remove(earlier);
            } else if (withinArm) {
                return;
            }
            tests.add(jump);
            byLine.put(Code.line(jump), jump);
        });
        return tests;
    }

    /** In {@code a || b}, the first jump goes into the arm, right behind the second. */
    private static boolean leavesLine(AbstractInsnNode at) {
        return Code.branches(at)
                && Code.line(lined(target(at))) != Code.line(at)
                && !(Code.branches(Code.previous(target(at))) && Code.line(Code.previous(target(at))) == Code.line(at));
    }

    private static AbstractInsnNode target(AbstractInsnNode jump) {
        return Code.next(((JumpInsnNode) jump).label);
    }

    /** For {@code error(text)}, the line begins only after the exception is allocated. */
    private static AbstractInsnNode lined(AbstractInsnNode start) {
        boolean allocates = start.getOpcode() == Opcodes.NEW && Code.next(start).getOpcode() == Opcodes.DUP;
        return allocates ? Code.next(Code.next(start)) : start;
    }

    private static Stream<Change> ofArm(JumpInsnNode test, Code code) {
        AbstractInsnNode start = Code.next(test);
        // Right behind the test, it has the condition's line.
        Change withCode = new Change(test.getNext(), SKIPPED, () -> code.divert(start, test.label));
        // An arm without code is mostly just the test's jump, turned round.
        boolean turned = start.getOpcode() != Opcodes.GOTO
                && !(start instanceof FieldInsnNode && ((FieldInsnNode) start).owner.equals("kotlin/Unit"));
        Change bare = new Change(test, SKIPPED, turned ? () -> test.label = code.labelOf(start) : withCode.make);
        return Stream.of(withCode, bare).filter(it -> new Course(start).differsFrom(new Course(target(test))));
    }

    private static Stream<Change> ofElse(JumpInsnNode test, List<JumpInsnNode> tests, Code code) {
        AbstractInsnNode start = target(test);
        AbstractInsnNode before = Code.next(test);
        boolean isElse = code.index(start) > code.index(test)
                && !Code.goesOn(Code.previous(start))
                && tests.stream().noneMatch(it -> Code.line(it) == Code.line(lined(start)))
                && new Course(start).differsFrom(new Course(before));
        return Stream.of(new Change(
                        lined(start),
                        "replaced this arm with the one before it",
                        () -> code.divert(start, code.labelOf(before))))
                .filter(it -> isElse);
    }
}

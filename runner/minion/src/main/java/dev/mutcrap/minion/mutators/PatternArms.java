package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LabelNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;

/**
 * The mutants of a switch over patterns. An arm gives another value if it has one. If it is empty, throws or answers a
 * condition, the default runs in its place, which alone needs no cast.
 */
final class PatternArms {
    /** The instructions with which javac tries the next pattern when a record's component does not match. */
    private static final int RESTART = 3;

    private final Code code;
    private final Switch choice;
    private final ArmValues values;

    /** With the default, in the order of the code. */
    private final List<Switch.Arm> arms;

    private final int from;
    private final int beforeLast;
    private final Optional<LabelNode> join;

    PatternArms(Switch choice, Code code) {
        this.code = code;
        this.choice = choice;
        values = new ArmValues(code);
        arms = Stream.concat(choice.arms.stream(), Stream.of(choice.otherwise))
                .sorted(Comparator.comparingInt(arm -> code.index(arm.start)))
                .collect(Collectors.toList());
        from = code.index(choice.instruction);
        beforeLast = code.index(Code.previous(arms.get(arms.size() - 1).start));
        // The arms meet at the nearest place that an earlier one jumps to, beyond the last one's start.
        join = code.between(from, beforeLast + 1, Opcodes.GOTO)
                .map(jump -> ((JumpInsnNode) jump).label)
                .filter(label -> code.index(label) > beforeLast)
                .min(Comparator.comparingInt(code::index));
    }

    Stream<Change> changes() {
        List<Change> changes = new ArrayList<>();
        join.ifPresent(it -> values.into(it, from).forEach(changes::add));
        code.between(from, beforeLast + 1, Opcodes.RETURN)
                .flatMap(it -> values.ofStore(Code.previous(it)))
                .forEach(changes::add);
        for (int at = 0; at < arms.size(); at++) {
            List<AbstractInsnNode> body = bodyOf(at);
            if (!body.isEmpty() && changes.stream().noneMatch(it -> body.contains(it.at))) {
                Switch.Arm arm = arms.get(at);
                (arm.equals(choice.otherwise) ? ofDefault(body) : ofArm(arm, body)).ifPresent(changes::add);
            }
        }
        return changes.stream();
    }

    /** Where no arm goes on after the switch, the last one is taken to end with its first jump. */
    private List<AbstractInsnNode> bodyOf(int at) {
        AbstractInsnNode start = arms.get(at).start;
        Optional<AbstractInsnNode> end =
                at + 1 < arms.size() ? Optional.of(arms.get(at + 1).start) : join.map(Code::next);
        List<AbstractInsnNode> body = Stream.iterate(start, it -> it.getOpcode() >= 0, Code::next)
                .takeWhile(it ->
                        end.isPresent() ? !it.equals(end.get()) : it.equals(start) || Code.goesOn(Code.previous(it)))
                .collect(Collectors.toList());
        return body.size() >= RESTART && restarts(lastOf(body)) ? body.subList(0, body.size() - RESTART) : body;
    }

    private static AbstractInsnNode lastOf(List<AbstractInsnNode> body) {
        return body.get(body.size() - 1);
    }

    private boolean restarts(AbstractInsnNode jump) {
        return jump.getOpcode() == Opcodes.GOTO
                && Code.next(Code.next(Code.next(Code.next(((JumpInsnNode) jump).label))))
                        .equals(choice.instruction);
    }

    private Optional<Change> ofArm(Switch.Arm arm, List<AbstractInsnNode> body) {
        AbstractInsnNode last = lastOf(body);
        boolean throwing = last.getOpcode() == Opcodes.ATHROW;
        boolean binds = Code.next(arm.start).getOpcode() == Opcodes.CHECKCAST;
        Course own = throwing
                ? new Course(binds ? Code.next(Code.next(Code.next(arm.start))) : arm.start)
                : new Course(Code.goesOn(last) ? Code.next(last) : last);
        boolean wanted = (throwing || body.stream().noneMatch(this::hasOwnMutant))
                && body.stream().noneMatch(Switch::isSwitch)
                && own.differsFrom(choice.otherwise.course);
        return wanted ? Optional.of(SwitchArm.replacement(choice, arm, choice.otherwise)) : Optional.empty();
    }

    private Optional<Change> ofDefault(List<AbstractInsnNode> body) {
        Switch.Arm arm = choice.otherwise;
        if (lastOf(body).getOpcode() == Opcodes.ATHROW && choice.hasOwnDefault()) {
            // Another arm fails on its cast, which a test that expects the default's exception can tell.
            return choice.arms.stream().findFirst().map(other -> SwitchArm.replacement(choice, arm, other));
        }
        // In a condition, a constant answer is only a jump. The other answer is where another arm jumps to.
        return IntStream.range(0, arms.size())
                .mapToObj(this::bodyOf)
                .filter(other -> arm.start.getOpcode() == Opcodes.GOTO && !other.isEmpty())
                .map(PatternArms::lastOf)
                .filter(jump -> jump.getOpcode() == Opcodes.GOTO)
                .filter(jump -> new Course(jump).differsFrom(arm.course))
                .findFirst()
                .map(jump -> new Change(
                        arm.start,
                        "replaced this arm with another",
                        () -> code.divert(arm.start, ((JumpInsnNode) jump).label)));
    }

    private boolean hasOwnMutant(AbstractInsnNode at) {
        if (at instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) at;
            return call.desc.endsWith(")V") ? !call.name.equals("<init>") : DroppedCall.isDropped(call, code);
        }
        return at.getOpcode() >= Opcodes.IRETURN && at.getOpcode() <= Opcodes.ARETURN;
    }
}

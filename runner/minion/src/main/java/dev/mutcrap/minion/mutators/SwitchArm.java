package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pitest.reloc.asm.tree.AbstractInsnNode;

/** Gives each arm of a switch or a when a mutant: another arm runs in its place. */
final class SwitchArm implements Mutator {
    @Override
    public List<Change> find(Code code) {
        Map<AbstractInsnNode, Change> changes = new LinkedHashMap<>();
        ArmValues values = new ArmValues(code);
        code.all()
                .filter(Switch::isSwitch)
                .map(at -> new Switch(at, code))
                .filter(choice -> !choice.isPlumbing())
                .flatMap(choice ->
                        choice.isOverPatterns() ? new PatternArms(choice, code).changes() : replacements(choice))
                .forEach(change -> changes.putIfAbsent(change.at, change));
        if (code.isKotlin()) {
            code.all().flatMap(values::ofChain).forEach(change -> changes.putIfAbsent(change.at, change));
        }
        return new ArrayList<>(changes.values());
    }

    private static Stream<Change> replacements(Switch choice) {
        return Stream.concat(choice.arms.stream(), Stream.of(choice.otherwise).filter(it -> choice.hasOwnDefault()))
                .flatMap(arm -> standIn(arm, choice).stream().map(other -> replacement(choice, arm, other)));
    }

    static Change replacement(Switch choice, Switch.Arm arm, Switch.Arm other) {
        String by = other.equals(choice.otherwise) ? "the default" : "another";
        return new Change(arm.start, "replaced this arm with " + by, () -> choice.redirect(arm, other));
    }

    /** One that does something else, and if possible does not throw: any test would notice that, even one that checks nothing. */
    static Optional<Switch.Arm> standIn(Switch.Arm arm, Switch choice) {
        List<Switch.Arm> others = new ArrayList<>(choice.arms);
        Collections.rotate(others, -others.indexOf(arm) - 1);
        others.add(0, choice.otherwise);
        others.removeIf(other -> other.course.isCompilers() || !other.course.differsFrom(arm.course));
        return others.stream()
                .filter(other -> !other.course.onlyThrows)
                .findFirst()
                .or(() -> others.stream().findFirst());
    }
}

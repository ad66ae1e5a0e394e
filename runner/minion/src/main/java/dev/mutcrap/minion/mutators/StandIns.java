package dev.mutcrap.minion.mutators;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.MethodNode;

/** Tells which arm each mutant of {@link SwitchArm} runs, so that a report can show it. */
public final class StandIns {
    private final ClassNode type;

    public StandIns(byte[] classFile) {
        type = Code.parse(classFile);
    }

    /** For the index of each arm of that method, the line on which its stand-in begins. */
    public Map<Integer, Integer> of(String name, String descriptor) {
        Map<Integer, Integer> lines = new HashMap<>();
        for (MethodNode method : type.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                Code code = new Code(type, method, other -> Optional.empty());
                code.all()
                        .filter(Switch::isSwitch)
                        .map(at -> new Switch(at, code))
                        .filter(choice -> !choice.isPlumbing() && !choice.isOverPatterns())
                        .forEach(choice -> Stream.concat(choice.arms.stream(), Stream.of(choice.otherwise))
                                .forEach(arm -> SwitchArm.standIn(arm, choice)
                                        .ifPresent(
                                                it -> lines.putIfAbsent(code.index(arm.start), Code.line(it.start)))));
            }
        }
        return lines;
    }
}

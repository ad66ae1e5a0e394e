package dev.mutcrap.minion.mutators;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.MethodInsnNode;

/** Removes a call that changes something, though its result is used. Rust takes those whose result is only logged. */
final class LoggedCall implements Mutator {
    /** Only a name tells. Were it to take any call, a removed query would change nothing but the log. */
    private static final Pattern CHANGES = Pattern.compile(
            "(add|put|remove|retain|offer|poll|push|pop|insert|update|delete|save|persist|store|write|create|mkdirs?|rename|move"
                    + "|send|publish|emit|execute|cancel|register|unregister|increment|decrement|getAnd|compareAnd"
                    + "|try(Send|Emit))([A-Z].*)?");

    /** Their methods of such names give a new value. */
    private static final Pattern IMMUTABLE =
            Pattern.compile("java/(lang|math|time)/.*|kotlinx/collections/immutable/.*");

    private static final Pattern STATIC_CHANGES = Pattern.compile("java/nio/file/Files|kotlin/(collections|io)/.*");

    @Override
    public List<Change> find(Code code) {
        return DroppedCall.withResults(code)
                .filter(call -> changes(call) && !DroppedCall.isDropped(call, code))
                .map(call -> DroppedCall.removal(call, code))
                .collect(Collectors.toList());
    }

    private static boolean changes(MethodInsnNode call) {
        return CHANGES.matcher(call.name).matches()
                && (call.getOpcode() == Opcodes.INVOKESTATIC
                        ? STATIC_CHANGES.matcher(call.owner).matches()
                        : !IMMUTABLE.matcher(call.owner).matches());
    }
}

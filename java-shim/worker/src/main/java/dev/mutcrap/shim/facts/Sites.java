package dev.mutcrap.shim.facts;

import dev.mutcrap.shim.bridge.Messages.Mutation;
import dev.mutcrap.shim.bridge.Messages.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes each instruction of a Kotlin method, so that the rules can tell artefacts and copies. */
final class Sites {
    private final Site[] sites;

    /** For each instruction, the last line of the method's own file: for a copy, the line of the call. */
    private final int[] ownLines;

    Sites(KotlinClass kotlin, MethodNode method) {
        AbstractInsnNode[] instructions = method.instructions.toArray();
        IgnoredInstructions ignored = new IgnoredInstructions(kotlin, method);
        int[] copies = innermostCopies(method);
        Map<List<Object>, Integer> seen = new HashMap<>();
        sites = new Site[instructions.length];
        ownLines = new int[instructions.length];
        int line = 0;
        int ownLine = 0;
        for (int at = 0; at < instructions.length; at++) {
            AbstractInsnNode instruction = instructions[at];
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
                ownLine = kotlin.origin(line) == null ? line : ownLine;
            }
            Site site = new Site();
            site.opcode = Math.max(0, instruction.getOpcode());
            site.ignoredBy = ignored.filterOf(instruction);
            site.origin = kotlin.origin(line);
            String callee = "";
            if (instruction instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) instruction;
                site.calls = call.owner.replace('/', '.');
                callee = call.owner + "." + call.name;
            }
            // A state machine is woven into each copy anew, so its instructions would shift the others' ordinals.
            List<Object> key = List.of(copies[at], line, site.opcode, callee, site.ignoredBy == null);
            site.ordinal = seen.merge(key, 1, Integer::sum) - 1;
            sites[at] = site;
            ownLines[at] = ownLine;
        }
    }

    /** For each instruction, where the innermost inline body around it starts. Two copies can share their line numbers. */
    private static int[] innermostCopies(MethodNode method) {
        int[] starts = new int[method.instructions.size()];
        for (LocalVariableNode local :
                method.localVariables == null ? List.<LocalVariableNode>of() : method.localVariables) {
            if (local.name.startsWith(KotlinClass.INLINE_MARKER)) {
                int start = method.instructions.indexOf(local.start);
                for (int at = start; at < method.instructions.indexOf(local.end); at++) {
                    starts[at] = Math.max(starts[at], start);
                }
            }
        }
        return starts;
    }

    /** Gives {@code mutation} its site, and a line of its own file. PIT counts instructions from 1. */
    void describe(Mutation mutation) {
        int at = mutation.indexes.stream().min(Integer::compare).orElse(0) - 1;
        if (at >= 0 && at < sites.length) {
            mutation.site = sites[at];
            mutation.line = sites[at].origin == null ? mutation.line : ownLines[at];
        }
    }
}

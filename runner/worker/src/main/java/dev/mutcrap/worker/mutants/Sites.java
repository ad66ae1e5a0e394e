package dev.mutcrap.worker.mutants;

import dev.mutcrap.shim.bridge.Messages.Mutation;
import dev.mutcrap.shim.bridge.Messages.Origin;
import dev.mutcrap.shim.bridge.Messages.Site;
import dev.mutcrap.worker.scan.Codebase;
import dev.mutcrap.worker.scan.KotlinClass;
import dev.mutcrap.worker.scan.Lambdas;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes each instruction of a method, so that the rules can tell artefacts, copies and logging. */
final class Sites {
    private final Site[] sites;

    /** For each instruction, the last line of the method's own file: for a copy, the line of the call. */
    private final int[] ownLines;

    final MethodNode method;

    private final IgnoredInstructions ignored;

    Sites(ClassNode type, Optional<KotlinClass> kotlin, MethodNode method, Codebase codebase) {
        IntFunction<Origin> origins = line -> kotlin.map(it -> it.origin(line)).orElse(null);
        BitSet logging = codebase.logging.positions(type, method);
        AbstractInsnNode[] instructions = method.instructions.toArray();
        this.method = method;
        ignored = new IgnoredInstructions(type, kotlin, method, codebase.written);
        Copies copies = new Copies(method, ignored);
        Map<List<Object>, Integer> seen = new HashMap<>();
        sites = new Site[instructions.length];
        ownLines = new int[instructions.length];
        int line = 0;
        int ownLine = 0;
        for (int at = 0; at < instructions.length; at++) {
            AbstractInsnNode instruction = instructions[at];
            if (instruction instanceof LineNumberNode) {
                line = ((LineNumberNode) instruction).line;
                ownLine = origins.apply(line) == null ? line : ownLine;
            }
            Site site = new Site();
            site.opcode = kind(instruction.getOpcode());
            site.ignoredBy = ignored.filterOf(instruction);
            if (site.ignoredBy == null && codebase.written) {
                site.ignoredBy = Plumbing.kindOf(instruction, ignored);
            }
            site.logging = logging.get(at);
            site.inFinally = codebase.written ? original(instruction) : null;
            site.origin = isOwnReturn(site.opcode, type) ? null : origins.apply(line);
            String callee = "";
            if (instruction instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) instruction;
                site.calls = call.owner.replace('/', '.');
                site.callee = call.name;
                callee = call.owner + "." + call.name;
            }
            // A state machine is woven into each copy anew, so its instructions would shift the others' ordinals.
            List<Object> key = List.of(copies.of(at), line, site.opcode, callee, site.ignoredBy == null);
            site.ordinal = seen.merge(key, 1, Integer::sum) - 1;
            sites[at] = site;
            ownLines[at] = ownLine;
        }
    }

    /** A copy never returns, though the method's own return can stand under a copy's last line. */
    private static boolean isOwnReturn(int opcode, ClassNode type) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN && !Lambdas.isCopiedClass(type);
    }

    Site at(int position) {
        return sites[position];
    }

    int ownLine(int position) {
        return ownLines[position];
    }

    /** Within a {@code finally} block, the position of the one instruction that stands for all its copies; else null. */
    Integer original(AbstractInsnNode instruction) {
        return ignored.originalOf(firstFrom(instruction))
                .map(method.instructions::indexOf)
                .orElse(null);
    }

    /** A mutant may stand on the label before its instruction. */
    private static AbstractInsnNode firstFrom(AbstractInsnNode node) {
        AbstractInsnNode at = node;
        while (at.getOpcode() < 0 && at.getNext() != null) {
            at = at.getNext();
        }
        return at;
    }

    /** One opcode for a jump and its opposite: the compiler inverts a copy's jump where the original returns early. */
    private static int kind(int opcode) {
        if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE) {
            return opcode - (opcode - Opcodes.IFEQ) % 2;
        }
        return opcode == Opcodes.IFNONNULL ? Opcodes.IFNULL : Math.max(0, opcode);
    }

    /** Gives {@code mutation} its site, and a line of its own file. PIT counts instructions from 1. */
    void describe(Mutation mutation) {
        int at = mutation.indexes.stream().min(Integer::compare).orElse(0) - 1;
        if (at >= 0 && at < sites.length) {
            mutation.site = sites[at];
            mutation.line = ownLines[at];
        }
    }
}

package dev.mutcrap.worker.scan;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the instructions that serve a call of a logger. Rust says which calls those are. */
public final class LoggingCalls {
    private final Pattern calls;
    private final Set<String> project;
    private final Map<String, Boolean> known = new ConcurrentHashMap<>();

    /** A logging library's own code is no logging, so calls to the {@code project}'s classes never count. */
    LoggingCalls(String pattern, Set<String> project) {
        this.calls = Pattern.compile(pattern);
        this.project = project;
    }

    boolean isCall(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode)) {
            return false;
        }
        MethodInsnNode call = (MethodInsnNode) instruction;
        String owner = call.owner.replace('/', '.');
        return known.computeIfAbsent(
                owner + "#" + call.name, name -> calls.matcher(name).matches() && !project.contains(owner));
    }

    /** The positions of the calls, of the code that computes their operands, and of the jumps on their answers. */
    public BitSet positions(ClassNode type, MethodNode method) {
        BitSet found = new BitSet();
        AbstractInsnNode[] code = method.instructions.toArray();
        if (Stream.of(code).noneMatch(this::isCall)) {
            return found;
        }
        int[] depths = depths(type, method, code);
        for (int call = 0; call < code.length; call++) {
            if (isCall(code[call])) {
                int operands = (Type.getArgumentsAndReturnSizes(((MethodInsnNode) code[call]).desc) >> 2)
                        - (code[call].getOpcode() == Opcodes.INVOKESTATIC ? 1 : 0);
                int first = call;
                while (first > 0
                        && (code[first].getOpcode() < 0 || depths[first] > depths[call] - operands)
                        && depths[call] >= 0) {
                    first--;
                }
                found.set(first, call + (guards(code[call]) ? 2 : 1));
            }
        }
        return found;
    }

    /** Whether a jump takes its answer. */
    private static boolean guards(AbstractInsnNode call) {
        return call.getNext() instanceof JumpInsnNode && call.getNext().getOpcode() != Opcodes.GOTO;
    }

    /** The height of the stack before each instruction, or -1 where a class without frames does not tell. */
    private static int[] depths(ClassNode type, MethodNode method, AbstractInsnNode[] code) {
        AnalyzerAdapter frames = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null);
        int[] depths = new int[code.length];
        for (int at = 0; at < code.length; at++) {
            depths[at] = frames.stack == null ? -1 : frames.stack.size();
            code[at].accept(frames);
        }
        return depths;
    }
}

package dev.mutcrap.worker.mutants;

import dev.mutcrap.worker.scan.KotlinClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells the inlined copies in one method apart, which line numbers cannot. The compiler spans each copy, and each lambda
 * that was inlined into one, with a local variable for debuggers.
 */
final class Copies {
    private static final String LAMBDA_MARKER = "$i$a$";

    /** Outer spans before inner ones. */
    private final List<Span> spans = new ArrayList<>();

    private static final class Span {
        LocalVariableNode marker;
        int start;
        int end;

        /** Where the copy begins. A suspension point or a {@code finally} block cuts one copy into several spans. */
        int copy;
    }

    Copies(MethodNode method, IgnoredInstructions ignored) {
        List<LocalVariableNode> markers = (method.localVariables == null
                        ? List.<LocalVariableNode>of()
                        : method.localVariables)
                .stream()
                        .filter(it ->
                                it.name.startsWith(KotlinClass.INLINE_MARKER) || it.name.startsWith(LAMBDA_MARKER))
                        .sorted(Comparator.comparingInt(it -> method.instructions.indexOf(it.start)))
                        .collect(Collectors.toList());
        for (LocalVariableNode marker : markers) {
            Span span = new Span();
            span.marker = marker;
            span.start = method.instructions.indexOf(marker.start);
            span.end = method.instructions.indexOf(marker.end);
            span.copy = span.start;
            if (!isEntered(marker, ignored)) {
                spans.stream()
                        .filter(earlier ->
                                earlier.marker.index == marker.index && earlier.marker.name.equals(marker.name))
                        .forEach(earlier -> span.copy = earlier.copy);
            }
            spans.add(span);
        }
        spans.sort(Comparator.comparingInt(span -> span.copy));
    }

    /** A copy begins by setting its marker. A state machine does so again when it resumes. */
    private static boolean isEntered(LocalVariableNode marker, IgnoredInstructions ignored) {
        AbstractInsnNode before = marker.start;
        while (before != null && before.getOpcode() < 0) {
            before = before.getPrevious();
        }
        return before != null
                && before.getOpcode() == Opcodes.ISTORE
                && ((VarInsnNode) before).var == marker.index
                && ignored.filterOf(before) == null;
    }

    /** A number that the instructions of one copy share; 0 for the method's own. */
    int of(int instruction) {
        Deque<Span> open = new ArrayDeque<>();
        for (Span span : spans) {
            if (span.start <= instruction && instruction < span.end && !leavesReceiver(span, open)) {
                open.push(span);
            }
        }
        return open.isEmpty() ? 0 : open.peek().copy;
    }

    /** A lambda's code belongs to whoever passed it, so it leaves the function that received it. */
    private static boolean leavesReceiver(Span lambda, Deque<Span> open) {
        if (open.stream().noneMatch(span -> receives(span, lambda))) {
            return false;
        }
        while (!receives(open.peek(), lambda)) {
            open.pop();
        }
        open.pop();
        return true;
    }

    /** As {@code $i$f$any} does {@code $i$a$-any-Cart$isFree$1}. */
    private static boolean receives(Span function, Span lambda) {
        String name = function.marker.name;
        return name.startsWith(KotlinClass.INLINE_MARKER)
                && lambda.marker.name.startsWith(
                        LAMBDA_MARKER + "-" + name.substring(KotlinClass.INLINE_MARKER.length()) + "-");
    }
}

package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pitest.reloc.asm.Handle;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.InvokeDynamicInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;

/** Replaces an operation of {@code BigDecimal} or {@code BigInteger} with one that cannot throw where the first does not. */
final class BigArithmetic implements Mutator {
    private static final Set<String> TYPES = Set.of("java/math/BigDecimal", "java/math/BigInteger");

    private static final Map<String, String> REPLACED = Map.ofEntries(
            Map.entry("add", "subtract"),
            Map.entry("subtract", "add"),
            Map.entry("multiply", "add"),
            Map.entry("divide", "multiply"),
            Map.entry("divideToIntegralValue", "multiply"),
            Map.entry("remainder", "multiply"),
            Map.entry("mod", "multiply"),
            Map.entry("min", "max"),
            Map.entry("max", "min"),
            Map.entry("and", "or"),
            Map.entry("or", "and"),
            Map.entry("xor", "and"),
            Map.entry("shiftLeft", "shiftRight"),
            Map.entry("shiftRight", "shiftLeft"),
            Map.entry("movePointLeft", "movePointRight"),
            Map.entry("movePointRight", "movePointLeft"));

    /** These give way to their receiver. */
    private static final Set<String> REMOVED = Set.of("negate", "abs", "not", "pow", "sqrt", "scaleByPowerOfTen");

    @Override
    public List<Change> find(Code code) {
        List<Change> changes = new ArrayList<>();
        code.all().forEach(at -> {
            if (at instanceof MethodInsnNode && TYPES.contains(((MethodInsnNode) at).owner)) {
                ofCall((MethodInsnNode) at, code).ifPresent(changes::add);
            } else if (at instanceof InvokeDynamicInsnNode) {
                ofReference((InvokeDynamicInsnNode) at).ifPresent(changes::add);
            }
        });
        return changes;
    }

    private static Optional<Change> ofCall(MethodInsnNode call, Code code) {
        List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
        if (REMOVED.contains(call.name)) {
            String description = "removed " + name(call.owner, call.name);
            return Optional.of(new Change(call, description, () -> code.replace(call, Code.pops(arguments))));
        }
        return Optional.ofNullable(REPLACED.get(call.name))
                .map(other -> new Change(call, replaced(call.owner, call.name), () -> {
                    // Only a division takes a scale and a rounding mode.
                    if (arguments.size() > 1 && !call.desc.contains("MathContext")) {
                        code.list.insertBefore(call, Code.pops(arguments.subList(1, arguments.size())));
                        call.desc = Type.getMethodDescriptor(Type.getReturnType(call.desc), arguments.get(0));
                    }
                    call.name = other;
                }));
    }

    /** As in {@code reduce(ZERO, BigDecimal::add)}. */
    private static Optional<Change> ofReference(InvokeDynamicInsnNode lambda) {
        if (!lambda.bsm.getName().equals("metafactory") || !(lambda.bsmArgs[1] instanceof Handle)) {
            return Optional.empty();
        }
        Handle old = (Handle) lambda.bsmArgs[1];
        return Optional.ofNullable(REPLACED.get(old.getName()))
                .filter(other -> TYPES.contains(old.getOwner()) && Type.getArgumentTypes(old.getDesc()).length == 1)
                .map(other -> new Change(lambda, replaced(old.getOwner(), old.getName()), () -> {
                    lambda.bsmArgs[1] = new Handle(old.getTag(), old.getOwner(), other, old.getDesc(), false);
                }));
    }

    private static String replaced(String owner, String operation) {
        return "replaced " + name(owner, operation) + " with " + REPLACED.get(operation);
    }

    private static String name(String owner, String operation) {
        return owner.substring(owner.lastIndexOf('/') + 1) + "." + operation;
    }
}

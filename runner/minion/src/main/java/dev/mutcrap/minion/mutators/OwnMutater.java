package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pitest.bytecode.FrameOptions;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classinfo.ComputeClassWriter;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.Mutant;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.reloc.asm.ClassWriter;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.MethodNode;

/** Finds and makes the mutants of mutcrap's own mutators, numbered as PIT numbers its own. */
final class OwnMutater implements Mutater {
    static final List<Mutator> ALL = List.of(
            new SwitchArm(),
            new WhenArm(),
            new DroppedCall(),
            new LoggedCall(),
            new BigArithmetic(),
            new SkippedLoop());

    private final ClassByteArraySource source;
    private final Map<String, String> supertypes = new HashMap<>();

    OwnMutater(ClassByteArraySource source) {
        this.source = source;
    }

    @Override
    public List<MutationDetails> findMutations(ClassName name) {
        List<MutationDetails> found = new ArrayList<>();
        source.getBytes(name.asJavaName()).map(Code::parse).ifPresent(type -> {
            for (MethodNode method : type.methods) {
                if ((method.access & Opcodes.ACC_BRIDGE) == 0) {
                    Code code = new Code(type, method, source);
                    ALL.forEach(mutator -> mutator.find(code).forEach(it -> found.add(code.describe(mutator, it))));
                }
            }
        });
        return found;
    }

    @Override
    public Mutant getMutation(MutationIdentifier id) {
        byte[] bytes = source.getBytes(id.getClassName().asJavaName()).orElseThrow();
        ClassNode type = Code.parse(bytes);
        Location location = id.getLocation();
        MethodNode method = type.methods.stream()
                .filter(it -> it.name.equals(location.getMethodName()) && it.desc.equals(location.getMethodDesc()))
                .findFirst()
                .orElseThrow();
        Mutator mutator = ALL.stream()
                .filter(it -> it.id().equals(id.getMutator()))
                .findFirst()
                .orElseThrow();
        Code code = new Code(type, method, source);
        // The copies of a finally block make one mutant.
        List<Change> changes = mutator.find(code).stream()
                .filter(it -> id.getIndexes().contains(code.index(it.at)))
                .collect(Collectors.toList());
        MutationDetails details = code.describe(mutator, changes.get(0));
        changes.forEach(change -> change.make.run());
        ClassWriter writer = new ComputeClassWriter(source, supertypes, FrameOptions.pickFlags(bytes));
        type.accept(writer);
        return new Mutant(details, writer.toByteArray());
    }
}

package dev.mutcrap.minion.mutators;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.Mutant;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.reloc.asm.ClassReader;
import org.pitest.reloc.asm.ClassVisitor;
import org.pitest.reloc.asm.ClassWriter;
import org.pitest.reloc.asm.MethodVisitor;
import org.pitest.reloc.asm.Opcodes;

/** PIT skips synthetic methods, into which compilers and weavers move what an author wrote. This hides the flag from it. */
final class SyntheticBodies implements Mutater {
    private final MutationEngine pit;
    private final ClassByteArraySource source;

    SyntheticBodies(MutationEngine pit, ClassByteArraySource source) {
        this.pit = pit;
        this.source = source;
    }

    @Override
    public List<MutationDetails> findMutations(ClassName name) {
        return seeing(name, new HashSet<>()).findMutations(name);
    }

    @Override
    public Mutant getMutation(MutationIdentifier id) {
        Set<String> hidden = new HashSet<>();
        Mutant mutant = seeing(id.getClassName(), hidden).getMutation(id);
        // A JVM redefines a class only with the same flags.
        byte[] restored = withFlags(
                mutant.getBytes(),
                (method, access) -> hidden.contains(method) ? access | Opcodes.ACC_SYNTHETIC : access);
        return new Mutant(mutant.getDetails(), restored);
    }

    /** Adds the methods whose flag it hides to {@code hidden}. */
    private Mutater seeing(ClassName name, Set<String> hidden) {
        Optional<byte[]> shown = source.getBytes(name.asJavaName())
                .map(bytes -> withFlags(bytes, (method, access) -> {
                    if ((access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE)) != Opcodes.ACC_SYNTHETIC) {
                        return access;
                    }
                    hidden.add(method);
                    return access & ~Opcodes.ACC_SYNTHETIC;
                }));
        return pit.createMutator(wanted -> ClassName.fromString(wanted).equals(name) ? shown : source.getBytes(wanted));
    }

    /** {@code flags} takes a method's name with its descriptor, and its flags. */
    private static byte[] withFlags(byte[] classFile, ToIntBiFunction<String, Integer> flags) {
        ClassReader reader = new ClassReader(classFile);
        // With the reader, the writer copies each method's code as it is, so that its instructions keep their indexes.
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassVisitor changer = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return super.visitMethod(
                        flags.applyAsInt(name + descriptor, access), name, descriptor, signature, exceptions);
            }
        };
        reader.accept(changer, 0);
        return writer.toByteArray();
    }
}

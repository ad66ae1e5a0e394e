package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.worker.scan.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationEngine;

/**
 * Builds one class that holds many mutants. Each mutated method begins with a switch between its original body and the
 * bodies that PIT made for its mutants, so changing the mutant costs a field write rather than a redefinition.
 */
final class MutantSwitch {
    private final MutationEngine engine;
    private final ClassByteArraySource classpath;

    MutantSwitch(MutationEngine engine, ClassByteArraySource classpath) {
        this.engine = engine;
        this.classpath = classpath;
    }

    /** {@code classFile} with the mutants of {@code tasks}, counting its steps. */
    byte[] build(byte[] classFile, List<Task> tasks) {
        ClassNode type = ClassFiles.parse(classFile);
        Map<Location, List<Task>> byMethod = tasks.stream()
                .collect(Collectors.groupingBy(task -> task.mutant.getId().getLocation()));
        byMethod.forEach((location, ofMethod) -> {
            // PIT rewrites the whole class for each mutant, so it gets one with this method alone.
            byte[] alone = only(classFile, location);
            Mutater mutater = engine.createMutator(
                    name -> name.replace('.', '/').equals(type.name) ? Optional.of(alone) : classpath.getBytes(name));
            SortedMap<Integer, MethodNode> variants = new TreeMap<>();
            for (Task task : ofMethod) {
                variants.put(
                        task.number,
                        method(
                                ClassFiles.parse(
                                        mutater.getMutation(task.mutant.getId()).getBytes()),
                                location));
            }
            addVariants(type, method(type, location), variants);
        });
        ClassWriter writer = new ClassWriter(0);
        type.accept(new StepCalls(writer));
        return writer.toByteArray();
    }

    static MethodNode method(ClassNode type, Location location) {
        return type.methods.stream()
                .filter(it -> isAt(location, it.name, it.desc))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isAt(Location location, String name, String descriptor) {
        return name.equals(location.getMethodName()) && descriptor.equals(location.getMethodDesc());
    }

    private static byte[] only(byte[] classFile, Location location) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor filter = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return isAt(location, name, descriptor)
                        ? super.visitMethod(access, name, descriptor, signature, exceptions)
                        : null;
            }
        };
        new ClassReader(classFile).accept(filter, 0);
        return writer.toByteArray();
    }

    private static void addVariants(ClassNode type, MethodNode method, SortedMap<Integer, MethodNode> variants) {
        LookupSwitchInsnNode choice = new LookupSwitchInsnNode(new LabelNode(), null, null);
        InsnList head = new InsnList();
        head.add(new FieldInsnNode(Opcodes.GETSTATIC, Type.getInternalName(ActiveMutant.class), "number", "I"));
        head.add(choice);
        head.add(entry(type, method, choice.dflt));
        method.instructions.insert(head);
        method.maxStack = Math.max(method.maxStack, 1);
        variants.forEach((number, variant) -> {
            LabelNode start = new LabelNode();
            choice.keys.add(number);
            choice.labels.add(start);
            method.instructions.add(entry(type, method, start));
            method.instructions.add(variant.instructions);
            method.tryCatchBlocks.addAll(variant.tryCatchBlocks);
            method.localVariables.addAll(variant.localVariables);
            method.maxStack = Math.max(method.maxStack, variant.maxStack);
            method.maxLocals = Math.max(method.maxLocals, variant.maxLocals);
        });
    }

    /** Where a body starts: with the frame that the method itself starts with. Every body brings its other frames. */
    private static InsnList entry(ClassNode type, MethodNode method, LabelNode label) {
        InsnList entry = new InsnList();
        entry.add(label);
        if ((type.version & 0xffff) >= Opcodes.V1_6) {
            List<Object> locals = new ArrayList<>();
            if ((method.access & Opcodes.ACC_STATIC) == 0) {
                locals.add(method.name.equals("<init>") ? Opcodes.UNINITIALIZED_THIS : type.name);
            }
            for (Type argument : Type.getArgumentTypes(method.desc)) {
                locals.add(frameType(argument));
            }
            entry.add(new FrameNode(Opcodes.F_NEW, locals.size(), locals.toArray(), 0, new Object[0]));
            // A body may begin with a frame of its own, and two cannot share an offset.
            entry.add(new InsnNode(Opcodes.NOP));
        }
        return entry;
    }

    private static Object frameType(Type type) {
        switch (type.getSort()) {
            case Type.FLOAT:
                return Opcodes.FLOAT;
            case Type.LONG:
                return Opcodes.LONG;
            case Type.DOUBLE:
                return Opcodes.DOUBLE;
            case Type.ARRAY:
            case Type.OBJECT:
                return type.getInternalName();
            default:
                return Opcodes.INTEGER;
        }
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.jvm.StepCalls;
import dev.mutcrap.worker.scan.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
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
    private final Probes probes;

    /** Takes a class's internal name and its bytes, and adds what reuse needs. */
    private final BiFunction<String, byte[], byte[]> marks;

    MutantSwitch(
            MutationEngine engine,
            ClassByteArraySource classpath,
            Probes probes,
            BiFunction<String, byte[], byte[]> marks) {
        this.marks = marks;
        this.probes = probes;
        this.engine = engine;
        this.classpath = classpath;
    }

    /** The class for a batch. An unswitched mutant is alone in its own. */
    MutatedClass classFor(Batch batch, byte[] classFile) {
        Task first = batch.tasks.get(0);
        UnaryOperator<byte[]> marked = bytes -> marks.apply(batch.className.replace('.', '/'), bytes);
        if (!first.unswitched) {
            byte[] both = marked.apply(build(classFile, batch.tasks));
            return new MutatedClass(batch.className, both, both);
        }
        byte[] mutated = engine.createMutator(classpath)
                .getMutation(first.mutant.getId())
                .getBytes();
        return new MutatedClass(
                batch.className, marked.apply(counting(mutated, first)), marked.apply(counting(classFile, first)));
    }

    private byte[] counting(byte[] classFile, Task task) {
        try {
            ClassNode type = ClassFiles.parse(classFile);
            probes.add(method(type, task.mutant.getId().getLocation()), IntStream.of(task.probe));
            return withSteps(type);
        } catch (MethodTooLargeException | ClassTooLargeException | NoSuchElementException e) {
            // It will seem not to be entered, and so gets the build's own run.
            return classFile;
        }
    }

    /** {@code classFile} with the mutants of {@code tasks}, counting its steps and how often each is entered. */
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
                byte[] mutated = mutater.getMutation(task.mutant.getId()).getBytes();
                MethodNode variant = method(ClassFiles.parse(mutated), location);
                probes.add(variant, IntStream.of(task.probe));
                variants.put(task.number, variant);
            }
            probes.add(method(type, location), ofMethod.stream().mapToInt(task -> task.probe));
            addVariants(type, method(type, location), variants);
        });
        return withSteps(type);
    }

    private static byte[] withSteps(ClassNode type) {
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

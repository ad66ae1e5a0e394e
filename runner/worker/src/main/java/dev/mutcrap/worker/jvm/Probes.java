package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.worker.scan.ClassFiles;
import dev.mutcrap.worker.scan.Codebase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.analysis.Block;
import org.pitest.coverage.analysis.ControlFlowAnalyser;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.reloc.asm.ClassReader;
import org.pitest.reloc.asm.tree.JumpInsnNode;

/** Numbers the blocks of the module's classes, as PIT divides them, and makes code count how often it enters one. After a method's blocks come its {@link ValueProbe}s. */
public final class Probes {
    private static final String COUNTER = Type.getInternalName(Hits.class);

    /** By the probe's number. Those of the classes to mutate come first. */
    private final List<BlockLocation> blocks = new ArrayList<>(Collections.nCopies(Hits.FIRST_BLOCK, null));

    private final BitSet ofConstants = new BitSet();
    private final BitSet ofValues = new BitSet();
    private final Map<Location, OfMethod> methods = new HashMap<>();

    private static final class OfMethod {
        final int firstProbe;

        /** For each block, how many real instructions precede it. That holds in a mutant too, up to its change. */
        final int[] starts;

        /** The same for each of the instructions that PIT counts, which include labels and line numbers. */
        final int[] before;

        /** For each real instruction with a {@link ValueProbe}, by its position. */
        final Map<Integer, ValueProbe> values = new TreeMap<>();

        int probes;

        /** It has no room for more, so whatever enters it counts as reaching all its blocks. */
        boolean hasOneProbe;

        OfMethod(int firstProbe, int[] starts, int[] before) {
            this.before = before;
            this.firstProbe = firstProbe;
            this.starts = starts;
        }
    }

    private final int mutableEnd;

    /** The classes that have probes. Whether code runs only once can show in any of the module's. */
    final Set<String> classes = new TreeSet<>();

    public Probes(Codebase codebase, Set<String> mutable) {
        mutable.stream().sorted().forEach(name -> number(codebase.bytes(name)));
        classes.addAll(mutable);
        mutableEnd = blocks.size();
        for (String name : codebase.code.names()) {
            try {
                if (!mutable.contains(name)) {
                    number(codebase.bytes(name));
                    classes.add(name);
                }
            } catch (RuntimeException unreadable) {
                System.err.println("mutcrap: " + name + " gets no probes: " + unreadable);
            }
        }
    }

    private void number(byte[] classFile) {
        org.pitest.reloc.asm.tree.ClassNode type = new org.pitest.reloc.asm.tree.ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        for (org.pitest.reloc.asm.tree.MethodNode method : type.methods) {
            if (method.instructions.size() == 0) {
                continue;
            }
            int[] before = new int[method.instructions.size() + 1];
            for (int at = 0; at < method.instructions.size(); at++) {
                before[at + 1] = before[at] + (method.instructions.get(at).getOpcode() < 0 ? 0 : 1);
            }
            int[] starts = ControlFlowAnalyser.analyze(method).stream()
                    .mapToInt(Block::getFirstInstruction)
                    .map(first -> before[first])
                    .toArray();
            Location location = Location.location(ClassName.fromString(type.name), method.name, method.desc);
            OfMethod own = new OfMethod(blocks.size(), starts, before);
            methods.put(location, own);
            IntStream.range(0, starts.length).forEach(block -> blocks.add(new BlockLocation(location, block)));
            numberValues(method.instructions, own, new BlockLocation(location, -1));
            own.probes = blocks.size() - own.firstProbe;
            if ((type.access & Opcodes.ACC_ENUM) != 0 && method.name.equals("values") && method.desc.startsWith("()")) {
                ofConstants.set(own.firstProbe, blocks.size());
            }
        }
    }

    private void numberValues(org.pitest.reloc.asm.tree.InsnList code, OfMethod own, BlockLocation noBlock) {
        int previous = Opcodes.NOP;
        for (int at = 0; at < code.size(); at++) {
            int opcode = code.get(at).getOpcode();
            ValueProbe probe = ValueProbe.of(opcode, previous, blocks.size());
            if (probe != null) {
                own.values.put(own.before[at], probe);
                ofValues.set(blocks.size(), blocks.size() + probe.probes());
                blocks.addAll(Collections.nCopies(probe.probes(), noBlock));
            }
            previous = opcode < 0 ? previous : opcode;
        }
        for (int at = 0; at < code.size(); at++) {
            if (code.get(at) instanceof JumpInsnNode && own.values.containsKey(own.before[at])) {
                own.values.get(own.before[at]).deciding = Conditions.deciding(
                        (JumpInsnNode) code.get(at), part -> own.values.get(own.before[code.indexOf(part)]).first);
            }
        }
    }

    /** Whether it tells of a value, and of no block. */
    public boolean isOfValue(int probe) {
        return ofValues.get(probe);
    }

    /** Whether a cache that spares its code could hide a mutant. The JDK keeps each enum's list of constants, which holds none. */
    public boolean mattersIfOnce(int probe) {
        return !ofValues.get(probe) && !ofConstants.get(probe);
    }

    /** The probe that a test hits if the mutant would compute another value in it. Empty if any that reaches it may. */
    public OptionalInt ofValue(MutationDetails mutant) {
        List<ValueProbe> probes = valuesOf(mutant).orElse(List.of());
        return probes.size() == 1 && mutant.getId().getIndexes().size() == 1
                ? probes.get(0).needed(mutant.getMutator())
                : OptionalInt.empty();
    }

    /** Those of the instructions that a mutant changes. Empty if its method has no room for any. */
    public Optional<List<ValueProbe>> valuesOf(MutationDetails mutant) {
        return Optional.ofNullable(methods.get(mutant.getId().getLocation()))
                .filter(method -> !method.hasOneProbe)
                .map(method -> positionsOf(mutant).stream()
                        .map(method.values::get)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toList()));
    }

    public boolean areIn(String className) {
        return classes.contains(className);
    }

    public int count() {
        return blocks.size();
    }

    private BlockLocation block(int probe) {
        return blocks.get(probe);
    }

    public boolean isInMutableClass(int probe) {
        return probe >= Hits.FIRST_BLOCK && probe < mutableEnd;
    }

    /** The blocks of a class to mutate that a hit of this probe stands for. */
    public List<BlockLocation> blocks(int probe) {
        if (!isInMutableClass(probe) || isOfValue(probe)) {
            return List.of();
        }
        OfMethod method =
                block(probe).getBlock() == 0 ? methods.get(block(probe).getLocation()) : null;
        return blocks.subList(probe, probe + (method != null && method.hasOneProbe ? method.starts.length : 1));
    }

    public Location methodOf(int probe) {
        return block(probe).getLocation();
    }

    /** What a hit of this probe stands for, counted from its method's first. That stays while the method's code does. */
    public IntStream offsetsOf(int probe) {
        OfMethod method = methods.get(methodOf(probe));
        return method.hasOneProbe ? IntStream.range(0, method.probes) : IntStream.of(probe - method.firstProbe);
    }

    /** The first probe of each method. */
    public Map<Location, Integer> firsts() {
        return methods.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, it -> it.getValue().firstProbe));
    }

    /** How many real instructions precede each that a mutant changes. Unlike PIT's indexes, that ignores line numbers. */
    public List<Integer> positionsOf(MutationDetails mutant) {
        int[] before = methods.get(mutant.getId().getLocation()).before;
        return mutant.getId().getIndexes().stream()
                .map(index -> before[Math.max(0, Math.min(index, before.length) - 1)])
                .collect(Collectors.toList());
    }

    /** The probe that tells how often a mutant is entered: its block's, or its method's first if it changes several. */
    public int of(MutationDetails mutant) {
        OfMethod method = methods.get(mutant.getId().getLocation());
        boolean single = mutant.getBlocks().size() == 1 && !method.hasOneProbe;
        return method.firstProbe + (single ? mutant.getBlocks().get(0) : 0);
    }

    /** The class with all its probes, counting its steps. One that has no room at all stays as it is, and seems uncovered. */
    byte[] addTo(byte[] classFile) {
        Set<String> crammed = new HashSet<>();
        while (true) {
            try {
                return addTo(classFile, crammed);
            } catch (MethodTooLargeException e) {
                if (!crammed.add(e.getMethodName() + e.getDescriptor())) {
                    return classFile;
                }
            } catch (ClassTooLargeException e) {
                return classFile;
            }
        }
    }

    private byte[] addTo(byte[] classFile, Set<String> crammed) {
        ClassNode type = ClassFiles.parse(classFile);
        for (MethodNode method : type.methods) {
            OfMethod own = methods.get(Location.location(ClassName.fromString(type.name), method.name, method.desc));
            if (own != null) {
                own.hasOneProbe = crammed.contains(method.name + method.desc);
                AbstractInsnNode[] real = realIn(method);
                add(
                        method,
                        IntStream.range(own.firstProbe, own.firstProbe + (own.hasOneProbe ? 1 : own.starts.length)));
                if (!own.hasOneProbe) {
                    own.values.forEach((at, probe) -> probe.insert(method.instructions, real, at));
                    method.maxStack += ValueProbe.STACK;
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(new StepCalls(writer));
        return writer.toByteArray();
    }

    private static AbstractInsnNode[] realIn(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .filter(it -> it.getOpcode() >= 0)
                .toArray(AbstractInsnNode[]::new);
    }

    /** Adds some of its probes to a method, or to one of its mutants. */
    public void add(MethodNode method, IntStream probes) {
        AbstractInsnNode[] real = realIn(method);
        probes.distinct().forEach(probe -> {
            int start =
                    methods.get(block(probe).getLocation()).starts[block(probe).getBlock()];
            if (start < real.length) {
                insert(method.instructions, real[start], probe);
            }
        });
        method.maxStack++;
    }

    static AbstractInsnNode push(int number) {
        return number <= Short.MAX_VALUE ? new IntInsnNode(Opcodes.SIPUSH, number) : new LdcInsnNode(number);
    }

    private static void insert(InsnList code, AbstractInsnNode first, int probe) {
        InsnList call = new InsnList();
        call.add(push(probe));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, COUNTER, "hit", "(I)V", false));
        // Frames name an uninitialised object by the label just before its NEW.
        if (first.getOpcode() == Opcodes.NEW) {
            code.insert(first, call);
        } else {
            code.insertBefore(first, call);
        }
    }
}

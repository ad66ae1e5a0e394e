package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.MethodFlag;
import dev.mutcrap.shim.bridge.Messages.MethodId;
import dev.mutcrap.shim.bridge.Messages.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.analysis.IMethodCoverage;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the facts of the methods in one module's classes. */
final class MethodScanner {
    private final Path root;
    private final Job.Code code;
    private final ClassFiles classes;
    private final Sources sources;
    private final Codebase codebase;
    private final Exclusions exclusions;

    MethodScanner(
            Path root,
            Job.Code code,
            ClassFiles classes,
            Codebase codebase,
            Exclusions exclusions,
            Sources.Packages packages) {
        this.root = root;
        this.code = code;
        this.classes = classes;
        this.sources = new Sources(
                Stream.concat(code.sources.stream(), code.generatedSources.stream())
                        .collect(Collectors.toList()),
                code,
                packages);
        this.codebase = codebase;
        this.exclusions = exclusions;
    }

    /** Every method of the class that has code. */
    List<MethodFacts> scan(String className) throws IOException {
        byte[] bytes = classes.bytes(className);
        Map<MethodId, IMethodCoverage> measured = Complexities.of(bytes, className);
        ClassNode type = ClassFiles.parse(bytes);
        Optional<KotlinClass> kotlin = KotlinClass.of(type, codebase.production);
        Map<MethodId, MethodId> owners = Lambdas.owners(type);
        Optional<Path> source = sourceOf(className, type);
        Set<MethodFlag> shared = flagsOfClass(className);
        mark(shared, MethodFlag.GROOVY, type.sourceFile != null && type.sourceFile.endsWith(".groovy"));
        Map<MethodId, IMethodCoverage> synthetic = codebase.written ? Complexities.ofSynthetic(type) : Map.of();
        kotlin.ifPresent(unused -> addKotlinFlags(shared, type));

        List<MethodFacts> methods = new ArrayList<>();
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                MethodFacts facts = new MethodFacts();
                facts.module = code.module;
                facts.id = new MethodId(className, method.name, method.desc);
                facts.file = source.map(file -> Folders.name(root, file)).orElse(null);
                facts.owner = owners.get(facts.id);
                facts.flags.addAll(shared);
                addLines(facts, method, kotlin);
                mark(facts.flags, MethodFlag.FILTERED, !measured.containsKey(facts.id));
                addComplexity(facts, measured.getOrDefault(facts.id, synthetic.get(facts.id)));
                addFlags(facts.flags, type, method, kotlin);
                methods.add(facts);
            }
        }
        return methods;
    }

    private Set<MethodFlag> flagsOfClass(String className) {
        Set<MethodFlag> flags = EnumSet.noneOf(MethodFlag.class);
        mark(flags, MethodFlag.UNTARGETED, !exclusions.isTargeted(className));
        mark(flags, MethodFlag.PIT_EXCLUDED, exclusions.excludes(className));
        return flags;
    }

    private void addKotlinFlags(Set<MethodFlag> flags, ClassNode type) {
        flags.add(MethodFlag.KOTLIN);
        mark(flags, MethodFlag.INLINE, !KotlinClass.isSynthetic(type) && isWithinInlineFunction(type));
    }

    private void addFlags(Set<MethodFlag> flags, ClassNode type, MethodNode method, Optional<KotlinClass> kotlin) {
        mark(flags, MethodFlag.BRIDGE, (method.access & Opcodes.ACC_BRIDGE) != 0);
        mark(flags, MethodFlag.SYNTHETIC, ((method.access | type.access) & Opcodes.ACC_SYNTHETIC) != 0);
        mark(flags, MethodFlag.PIT_EXCLUDED, exclusions.excludes(type, method));
        mark(flags, MethodFlag.MARKED_GENERATED, exclusions.isMarkedGenerated(type, method));
        if (kotlin.isPresent()) {
            mark(flags, MethodFlag.INLINE, kotlin.get().isInline(method));
            mark(flags, MethodFlag.SUSPEND, KotlinClass.isSuspend(method));
        }
    }

    /** {@code coverage} is null if JaCoCo filters the method. */
    private static void addComplexity(MethodFacts facts, IMethodCoverage coverage) {
        if (coverage != null) {
            facts.complexity = coverage.getComplexityCounter().getTotalCount();
            facts.line = facts.lines.contains(coverage.getFirstLine()) ? coverage.getFirstLine() : null;
        }
    }

    /** Callers copy an object that an inline function declares, so its methods are inline functions too. */
    private boolean isWithinInlineFunction(ClassNode type) {
        String name = type.outerClass == null ? "" : type.outerClass.replace('/', '.');
        if (Lambdas.isCopiedClass(type) || !classes.names().contains(name)) {
            return false;
        }
        ClassNode outer = ClassFiles.parse(classes.bytes(name));
        Optional<KotlinClass> kotlin = KotlinClass.of(outer, codebase.production);
        return isWithinInlineFunction(outer)
                || outer.methods.stream()
                        .filter(it -> it.name.equals(type.outerMethod) && it.desc.equals(type.outerMethodDesc))
                        .anyMatch(it -> kotlin.isPresent() && kotlin.get().isInline(it));
    }

    /** A class that was copied out of an inline function names that function's file, but belongs to its caller's. */
    private Optional<Path> sourceOf(String className, ClassNode type) {
        String outer = type.outerClass == null ? "" : type.outerClass.replace('/', '.');
        if (Lambdas.isCopiedClass(type) && classes.names().contains(outer)) {
            return sourceOf(outer, ClassFiles.parse(classes.bytes(outer)));
        }
        return sources.find(Versions.plain(className), type.sourceFile, Versions.release(classes.path(className)));
    }

    private void addLines(MethodFacts facts, MethodNode method, Optional<KotlinClass> kotlin) {
        int ownLine = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode) {
                int line = ((LineNumberNode) instruction).line;
                Origin origin = kotlin.map(it -> it.origin(line)).orElse(null);
                if (origin == null && line > 0) {
                    facts.lines.add(line);
                    ownLine = line;
                } else if (origin != null && origin.project) {
                    facts.inlines.add(kotlin.get().fileName(origin));
                }
            } else if (codebase.written && ownLine > 0 && codebase.logging.isCall(instruction)) {
                facts.logging.add(ownLine);
            }
        }
    }

    private static void mark(Set<MethodFlag> flags, MethodFlag trait, boolean applies) {
        if (applies) {
            flags.add(trait);
        }
    }
}

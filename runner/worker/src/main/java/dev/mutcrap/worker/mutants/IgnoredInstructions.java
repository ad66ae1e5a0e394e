package dev.mutcrap.worker.mutants;

import dev.mutcrap.worker.scan.KotlinClass;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.internal.analysis.filter.Filters;
import org.jacoco.core.internal.analysis.filter.IFilterContext;
import org.jacoco.core.internal.analysis.filter.IFilterOutput;
import org.jacoco.core.internal.analysis.filter.KotlinSMAP;
import org.jacoco.core.internal.analysis.filter.Replacements;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Asks JaCoCo's filters which instructions the compiler generated. This is JaCoCo's internal API, so its version is pinned. */
final class IgnoredInstructions implements IFilterContext, IFilterOutput {
    private final ClassNode type;
    private final KotlinSMAP sourceMap;
    private final boolean written;
    private final IdentityHashMap<AbstractInsnNode, String> filters = new IdentityHashMap<>();
    private final IdentityHashMap<AbstractInsnNode, AbstractInsnNode> originals = new IdentityHashMap<>();

    IgnoredInstructions(ClassNode type, Optional<KotlinClass> kotlin, MethodNode method, boolean written) {
        this.written = written;
        this.type = type;
        this.sourceMap = kotlin.map(it -> it.sourceMap).orElse(null);
        Filters.all().filter(method, this, this);
    }

    /** The simple name of the filter that ignores {@code instruction}, or null. */
    String filterOf(AbstractInsnNode instruction) {
        return filters.get(instruction);
    }

    /** Within a {@code finally} block, the one instruction that stands for all its copies. */
    Optional<AbstractInsnNode> originalOf(AbstractInsnNode instruction) {
        AbstractInsnNode at = originals.get(instruction);
        while (at != null && !at.equals(originals.get(at))) {
            at = originals.get(at);
        }
        return Optional.ofNullable(at);
    }

    @Override
    public void ignore(AbstractInsnNode first, AbstractInsnNode last) {
        // The filters are package-private and run as one, so only the stack says which is speaking.
        String caller = StackWalker.getInstance()
                .walk(frames -> frames.skip(1).findFirst())
                .orElseThrow()
                .getClassName();
        String filter = caller.substring(caller.lastIndexOf('.') + 1).replaceFirst("\\$.*", "");
        // This one ignores every copy of an inline function, whoever wrote it, and would hide what the others say.
        // The synthetic filters ignore whole methods, which is a flag of the method.
        if (!filter.equals("KotlinInlineFilter") && !(written && filter.startsWith("Synthetic"))) {
            for (AbstractInsnNode at = first; at != null && !at.equals(last.getNext()); at = at.getNext()) {
                filters.putIfAbsent(at, filter);
            }
        }
    }

    @Override
    public void merge(AbstractInsnNode one, AbstractInsnNode other) {
        AbstractInsnNode kept = originalOf(one).orElse(one);
        AbstractInsnNode copy = originalOf(other).orElse(other);
        originals.put(kept, kept);
        originals.put(copy, kept);
    }

    @Override
    public void replaceBranches(AbstractInsnNode source, Replacements replacements) {}

    @Override
    public String getClassName() {
        return type.name;
    }

    @Override
    public String getSuperClassName() {
        return type.superName;
    }

    @Override
    public Set<String> getClassAnnotations() {
        return Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(annotation -> annotation.desc)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<String> getClassAttributes() {
        return type.attrs == null
                ? Set.of()
                : type.attrs.stream().map(it -> it.type).collect(Collectors.toSet());
    }

    @Override
    public int getClassAccess() {
        return type.access;
    }

    @Override
    public String getSourceFileName() {
        return type.sourceFile;
    }

    @Override
    public KotlinSMAP getKotlinSMAP() {
        return sourceMap;
    }
}

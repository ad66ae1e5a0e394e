package dev.mutcrap.worker.scan;

import dev.mutcrap.shim.bridge.Messages.Origin;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jacoco.core.internal.analysis.filter.KotlinSMAP;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** What the Kotlin compiler left in a class about the source that it came from. */
public final class KotlinClass {
    /** Begins the name of a local variable that spans an inline function's body, and each copy of it. */
    public static final String INLINE_MARKER = "$i$f$";

    private static final String METADATA = "Lkotlin/Metadata;";
    private static final int SYNTHETIC_KIND = 3;
    private static final Pattern SOURCE_MAP_FILE = Pattern.compile("^\\+ \\d+ (.+)\\n(.+)$", Pattern.MULTILINE);

    public final ClassNode type;

    /** Null if nothing was inlined. */
    public final KotlinSMAP sourceMap;

    private final Map<Integer, Origin> origins = new HashMap<>();
    private final Map<String, String> fileNames = new HashMap<>();

    private KotlinClass(ClassNode type, Set<String> projectClasses) {
        this.type = type;
        this.sourceMap = type.sourceDebug == null ? null : new KotlinSMAP(type.sourceFile, type.sourceDebug);
        if (sourceMap == null) {
            return;
        }
        for (KotlinSMAP.Mapping mapping : sourceMap.mappings()) {
            boolean own =
                    mapping.inputClassName().equals(type.name) && mapping.inputStartLine() == mapping.outputStartLine();
            for (int offset = 0; !own && offset < mapping.repeatCount(); offset++) {
                Origin origin = new Origin();
                origin.className = mapping.inputClassName().replace('/', '.');
                origin.line = mapping.inputStartLine() + offset;
                origin.project = projectClasses.contains(origin.className);
                origins.put(mapping.outputStartLine() + offset, origin);
            }
        }
        for (Matcher file = SOURCE_MAP_FILE.matcher(type.sourceDebug); file.find(); ) {
            fileNames.put(file.group(2).replace('/', '.'), file.group(1));
        }
    }

    /** Empty for a class of another language. */
    public static Optional<KotlinClass> of(ClassNode type, Set<String> projectClasses) {
        boolean kotlin = type.visibleAnnotations != null
                && type.visibleAnnotations.stream().anyMatch(it -> it.desc.equals(METADATA));
        return kotlin ? Optional.of(new KotlinClass(type, projectClasses)) : Optional.empty();
    }

    /** Whether it has no declaration of its own: a lambda, a function reference or a continuation. */
    static boolean isSynthetic(ClassNode type) {
        return type.visibleAnnotations != null
                && type.visibleAnnotations.stream()
                        .filter(it -> it.desc.equals(METADATA) && it.values != null)
                        .anyMatch(it -> Collections.indexOfSubList(it.values, List.of("k", SYNTHETIC_KIND)) >= 0);
    }

    /** Where a line of the line table was copied from; null for the class's own lines. */
    public Origin origin(int line) {
        return origins.get(line);
    }

    String fileName(Origin origin) {
        return fileNames.get(origin.className);
    }

    boolean holdsProjectCopies() {
        return origins.values().stream().anyMatch(origin -> origin.project);
    }

    /** An overload that merely calls its inline namesake has the marker too, but around copied lines. */
    boolean isInline(MethodNode method) {
        List<LocalVariableNode> locals = method.localVariables == null ? List.of() : method.localVariables;
        String marker = INLINE_MARKER + method.name.replace("$$forInline", "");
        return locals.stream().anyMatch(local -> local.name.equals(marker) && startsOnOwnLine(local));
    }

    private boolean startsOnOwnLine(LocalVariableNode local) {
        for (AbstractInsnNode at = local.start; at != null; at = at.getNext()) {
            if (at instanceof LineNumberNode) {
                return origin(((LineNumberNode) at).line) == null;
            }
        }
        return false;
    }

    static boolean isSuspend(MethodNode method) {
        return method.name.equals("invokeSuspend")
                || method.desc.endsWith("Lkotlin/coroutines/Continuation;)Ljava/lang/Object;");
    }
}

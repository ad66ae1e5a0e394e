package dev.mutcrap.worker.scan;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jacoco.core.JaCoCo;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.ICoverageVisitor;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** JaCoCo's analysis of a class. Its {@code CoverageBuilder} is avoided: it resets an inline function's complexity to 1. */
public final class Complexities {
    private Complexities() {}

    /** As in 0.8.16, without the build's timestamp. */
    public static String jacocoVersion() {
        return JaCoCo.VERSION.replaceFirst("^(\\d+\\.\\d+\\.\\d+).*", "$1");
    }

    /** The methods that JaCoCo would not filter if nothing in the class were synthetic. Empty if that is known to change nothing. */
    static Map<MethodId, IMethodCoverage> ofSynthetic(ClassNode type) throws IOException {
        if ((type.access & Opcodes.ACC_SYNTHETIC) == 0 && type.methods.stream().noneMatch(Complexities::isHidden)) {
            return Map.of();
        }
        ClassNode plain = new ClassNode();
        type.accept(plain);
        plain.access &= ~Opcodes.ACC_SYNTHETIC;
        plain.methods.stream()
                .filter(Complexities::isHidden)
                .forEach(method -> method.access &= ~Opcodes.ACC_SYNTHETIC);
        ClassWriter writer = new ClassWriter(0);
        plain.accept(writer);
        return of(writer.toByteArray(), type.name);
    }

    private static boolean isHidden(MethodNode method) {
        return (method.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE)) == Opcodes.ACC_SYNTHETIC
                && !method.name.startsWith("lambda$");
    }

    /** The methods that JaCoCo does not filter. */
    static Map<MethodId, IMethodCoverage> of(byte[] classFile, String location) throws IOException {
        Map<MethodId, IMethodCoverage> methods = new HashMap<>();
        ICoverageVisitor visitor = coverage -> coverage.getMethods()
                .forEach(method ->
                        methods.put(new MethodId(coverage.getName(), method.getName(), method.getDesc()), method));
        new Analyzer(new ExecutionDataStore(), visitor).analyzeClass(classFile, location);
        return methods;
    }
}

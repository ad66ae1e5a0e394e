package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.MethodFlag;
import dev.mutcrap.worker.pit.BrokenRunException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Goes through the classes that can hold mutants, and hands the facts of each one's methods to a sink. */
final class ClassScanner {
    private final Job job;
    private final Codebase codebase;
    private final Exclusions exclusions;
    private final Sources.Packages packages;
    private final Consumer<List<MethodFacts>> sink;

    ClassScanner(
            Job job,
            Codebase codebase,
            Exclusions exclusions,
            Sources.Packages packages,
            Consumer<List<MethodFacts>> sink) {
        this.job = job;
        this.codebase = codebase;
        this.exclusions = exclusions;
        this.packages = packages;
        this.sink = sink;
    }

    /** Scans the production classes, and returns those that PIT may mutate. */
    Set<String> scanCode() throws BrokenRunException {
        Set<String> mutable = new TreeSet<>();
        for (Job.Code module : job.code) {
            ClassFiles classes = new ClassFiles(module.classes, codebase.written);
            MethodScanner scanner = scanner(module, classes);
            for (String name : classes.names()) {
                // A class that an earlier module also has is hidden on the class path.
                if (classes.path(name).equals(codebase.code.path(name))) {
                    List<MethodFacts> methods = scan(scanner, classes, name);
                    sink.accept(methods);
                    // PIT overlooks that a script is Groovy too.
                    boolean groovy =
                            codebase.written && methods.stream().anyMatch(it -> it.flags.contains(MethodFlag.GROOVY));
                    if (exclusions.isTargeted(name) && !exclusions.excludes(name) && !groovy) {
                        mutable.add(name);
                    }
                }
            }
        }
        return mutable;
    }

    /** The same for the test classes that hold copies of the build's inline functions. */
    Set<String> scanTestCopies() throws BrokenRunException {
        Set<String> holders = new TreeSet<>();
        if (job.tests.classpath.stream().noneMatch(entry -> entry.contains("kotlin"))) {
            return holders;
        }
        Job.Code module = new Job.Code();
        module.module = job.code.get(0).module;
        MethodScanner scanner = scanner(module, codebase.tests);
        for (String name : codebase.tests.names()) {
            if (codebase.isTest(name) && holdsCopies(name)) {
                List<MethodFacts> methods = scan(scanner, codebase.tests, name);
                methods.forEach(facts -> facts.flags.add(MethodFlag.TEST));
                sink.accept(methods);
                holders.add(name);
            }
        }
        return holders;
    }

    private boolean holdsCopies(String testClass) {
        ClassNode type = new ClassNode();
        new ClassReader(codebase.tests.bytes(testClass)).accept(type, ClassReader.SKIP_CODE);
        return KotlinClass.of(type, codebase.production)
                .filter(KotlinClass::holdsProjectCopies)
                .isPresent();
    }

    private MethodScanner scanner(Job.Code module, ClassFiles classes) {
        return new MethodScanner(Path.of(job.root), module, classes, codebase, exclusions, packages);
    }

    private static List<MethodFacts> scan(MethodScanner scanner, ClassFiles classes, String name)
            throws BrokenRunException {
        try {
            return scanner.scan(name);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BrokenRunException(
                    "Cannot read " + classes.path(name) + ": " + (e.getCause() != null ? e.getCause() : e).getMessage()
                            + "\nRebuild it from clean. It must not be instrumented already, nor be compiled for a newer Java than JaCoCo "
                            + Complexities.jacocoVersion() + " reads.",
                    e);
        }
    }
}

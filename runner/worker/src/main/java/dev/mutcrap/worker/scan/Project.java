package dev.mutcrap.worker.scan;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.Layout;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.TestClass;
import dev.mutcrap.shim.bridge.Messages.Thrown;
import dev.mutcrap.shim.bridge.Messages.Trait;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The compiled code that one job is about. */
public final class Project {
    public final ClassFiles code;
    public final ClassFiles tests;

    /** The production classes of the whole build, as far as this module sees them. */
    final Set<String> production;

    private final Job job;
    private final Path root;

    public Project(Job job) {
        this.job = job;
        root = Path.of(job.root);
        code = new ClassFiles(
                job.code.stream().flatMap(it -> it.classes.stream()).collect(Collectors.toList()));
        tests = new ClassFiles(job.tests.classes);
        production = ClassFiles.namesIn(job.otherClasses);
        production.addAll(code.names());
    }

    /** A class file that JaCoCo or ASM refuses. */
    public static final class UnreadableClassException extends Exception {
        private static final long serialVersionUID = 1L;

        UnreadableClassException(Path file, Exception failure) {
            super(
                    "Cannot read " + file + ": "
                            + (failure.getCause() != null ? failure.getCause() : failure).getMessage()
                            + "\nRebuild it from clean. It must not be instrumented already, nor be compiled for a newer Java than JaCoCo "
                            + Complexities.jacocoVersion() + " reads.",
                    failure);
        }
    }

    /** Hands the facts of each production class to {@code sink}, and returns the classes that PIT may mutate. */
    public Set<String> scanCode(Exclusions exclusions, Consumer<List<MethodFacts>> sink)
            throws UnreadableClassException {
        Set<String> mutable = new TreeSet<>();
        for (Job.Code module : job.code) {
            ClassFiles classes = new ClassFiles(module.classes);
            MethodScanner scanner = new MethodScanner(root, module, classes, production, exclusions);
            for (String name : classes.names()) {
                // A class that an earlier module also has is hidden on the class path.
                if (classes.path(name).equals(code.path(name))) {
                    sink.accept(scan(scanner, classes, name));
                    if (exclusions.isTargeted(name) && !exclusions.excludes(name)) {
                        mutable.add(name);
                    }
                }
            }
        }
        return mutable;
    }

    /** The same for the test classes that hold copies of the build's inline functions. */
    public Set<String> scanTestCopies(Exclusions exclusions, Consumer<List<MethodFacts>> sink)
            throws UnreadableClassException {
        Job.Code module = new Job.Code();
        module.module = job.code.get(0).module;
        MethodScanner scanner = new MethodScanner(root, module, tests, production, exclusions);
        Set<String> holders = new TreeSet<>();
        if (job.tests.classpath.stream().noneMatch(entry -> entry.contains("kotlin"))) {
            return holders;
        }
        for (String name : tests.names()) {
            ClassNode type = new ClassNode();
            new ClassReader(tests.bytes(name)).accept(type, ClassReader.SKIP_CODE);
            if (!code.names().contains(name)
                    && KotlinClass.of(type, production)
                            .filter(KotlinClass::holdsProjectCopies)
                            .isPresent()) {
                List<MethodFacts> methods = scan(scanner, tests, name);
                methods.forEach(facts -> facts.traits.add(Trait.TEST));
                sink.accept(methods);
                holders.add(name);
            }
        }
        return holders;
    }

    private static List<MethodFacts> scan(MethodScanner scanner, ClassFiles classes, String name)
            throws UnreadableClassException {
        try {
            return scanner.scan(name);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new UnreadableClassException(classes.path(name), e);
        }
    }

    boolean isTest(String className) {
        return !code.names().contains(className) && tests.names().contains(className);
    }

    public byte[] bytes(String className) {
        return (isTest(className) ? tests : code).bytes(className);
    }

    public List<TestClass> testClasses() {
        return TestClasses.scan(root, tests, new Sources(job.tests.sources));
    }

    public Layout layout() {
        Layout layout = new Layout();
        layout.module = job.code.get(0).module;
        layout.sources =
                relative(job.code.stream().flatMap(it -> it.sources.stream()).collect(Collectors.toList()));
        layout.tests = relative(job.tests.sources);
        layout.resources = relative(job.resources);
        layout.otherModules = job.otherModules;
        layout.crossModule = job.crossModule;
        return layout;
    }

    private List<String> relative(List<String> folders) {
        return folders.stream()
                .map(folder -> Folders.name(root, Path.of(folder)))
                .collect(Collectors.toList());
    }

    /** A test's failure, with what is known of the code that threw each throwable. */
    public List<Thrown> describe(Failure failure) {
        List<Thrown> chain = new ArrayList<>();
        for (Failure.Thrown each : failure.chain) {
            Thrown thrown = new Thrown();
            thrown.types = each.types;
            thrown.thrower = each.frames.isEmpty() ? "" : each.frames.get(0);
            thrown.inProduction = each.frames.stream()
                    .filter(frame -> isTest(frame) || production.contains(frame))
                    .findFirst()
                    .filter(frame -> !isTest(frame))
                    .isPresent();
            chain.add(thrown);
        }
        return chain;
    }
}

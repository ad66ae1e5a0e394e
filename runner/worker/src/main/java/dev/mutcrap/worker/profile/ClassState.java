package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.scan.ClassFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Tells the test classes in which one test, or a tear-down, may check what another has left. All threads share it. */
public final class ClassState {
    /** The annotations that order tests, share an instance among them, or run code after all. */
    private static final Pattern ANNOTATIONS = Pattern.compile(".*/(Order|OrderWith|FixMethodOrder|TestMethodOrder"
            + "|TestClassOrder|Stepwise|TestInstance|AfterAll|AfterClass|ClassRule);");

    /** The JUnit Platform's parameters that do the same for all classes. */
    private static final Pattern PARAMETERS =
            Pattern.compile("junit\\.jupiter\\.(testinstance\\.lifecycle|test(method|class)\\.order)");

    private static final Pattern CONSTANT = Pattern.compile("[ZBCSIJFD]|Ljava/lang/String;|L.*Log(ger)?;");
    private static final Set<String> STATELESS_BASES = Set.of("java.lang.Object", "junit.framework.TestCase");

    private final ClassFiles classes;
    private final Map<String, Boolean> ofClasses = new ConcurrentHashMap<>();
    private final Map<Suite, Boolean> ofSuites = new ConcurrentHashMap<>();

    public ClassState(ClassFiles classes) {
        this.classes = classes;
    }

    public boolean isShared(Fork fork, String testClass) {
        return ofSuites.computeIfAbsent(fork.suite, ClassState::sharesInstances)
                || ofClasses.computeIfAbsent(testClass, this::hasState);
    }

    private static boolean sharesInstances(Suite suite) {
        Stream<String> files = suite.classpath.stream()
                .map(entry -> Path.of(entry, "junit-platform.properties"))
                .filter(Files::isRegularFile)
                .map(ClassState::read);
        return suite.rules.launcher == TestRules.Launcher.TESTNG
                || Stream.of(
                                files,
                                suite.jvmArgs.stream(),
                                suite.systemProperties.keySet().stream(),
                                suite.rules.parameters.keySet().stream())
                        .flatMap(texts -> texts)
                        .anyMatch(PARAMETERS.asPredicate());
    }

    private static String read(Path properties) {
        try {
            return Files.readString(properties, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With its nested classes and all that it inherits. One that cannot be read may hold anything. */
    boolean hasState(String testClass) {
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(testClass));
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (STATELESS_BASES.contains(name) || !seen.add(name)) {
                continue;
            }
            if (!classes.names().contains(name)) {
                return true;
            }
            ClassNode type = new ClassNode();
            new ClassReader(classes.bytes(name)).accept(type, ClassReader.SKIP_CODE);
            if ((type.access & Opcodes.ACC_ENUM) != 0) {
                continue;
            }
            if (type.fields.stream().anyMatch(ClassState::isState)
                    || annotations(type).anyMatch(ANNOTATIONS.asMatchPredicate())) {
                return true;
            }
            if (type.outerClass == null && !isNestedHelper(type, testClass)) {
                waiting.add(type.superName.replace('/', '.'));
            }
            Stream.of(
                            type.interfaces.stream(),
                            annotations(type).map(it -> Type.getType(it).getInternalName()),
                            type.innerClasses.stream().map(it -> it.name).filter(it -> it.startsWith(type.name + "$")))
                    .flatMap(names -> names)
                    .map(it -> it.replace('/', '.'))
                    .filter(classes.names()::contains)
                    .forEach(waiting::add);
        }
        return false;
    }

    /** A stub that extends the project's or a library's class inherits no test from it. */
    private boolean isNestedHelper(ClassNode type, String testClass) {
        return type.name.replace('/', '.').startsWith(testClass + "$")
                && !classes.names().contains(type.superName.replace('/', '.'));
    }

    private static boolean isState(FieldNode field) {
        boolean isConstant = (field.access & Opcodes.ACC_FINAL) != 0
                && CONSTANT.matcher(field.desc).matches();
        return (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC && !isConstant;
    }

    private static Stream<String> annotations(ClassNode type) {
        return Stream.concat(
                        Stream.ofNullable(type.visibleAnnotations),
                        type.methods.stream().map(it -> it.visibleAnnotations))
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(it -> it.desc);
    }
}

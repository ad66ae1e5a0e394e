package dev.mutcrap.worker.reuse;

import dev.mutcrap.shim.bridge.CacheMessages.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.mutationtest.engine.Location;

/** The parts of the build's classes: declarations, methods and lasting fields. Classes go by their internal names. */
public final class Code {
    static final String DECLARATIONS = "the declarations of ";
    private static final String SHAPE = "the supertypes, fields or overrides of ";
    private static final String TESTS = "the list of tests in ";
    private static final String WHOLE = "the class ";
    private static final String INITIALISER = "<clinit>";

    /** Marked by whatever changes a default of the JDK. */
    public final int jdkDefaults;

    /** Marked instead for a default of which the minion can tell whether it was put back. */
    public final int watchedDefaults;

    /** What a static initialiser leaves in place of those two. Every JVM's tests rest on it. */
    public final int initialDefaults;

    /** How many parts code can mark. */
    public final int count;

    private final Parts parts;
    private final Map<String, byte[]> classFiles;
    private final Hierarchy hierarchy = new Hierarchy();
    private final NavigableMap<String, LambdaNames> lambdaNames = new TreeMap<>();

    /** By the part for the class's declarations. */
    private final Map<Integer, Integer> testLists = new HashMap<>();

    private final Set<String> singletons = new HashSet<>();
    private final BitSet methods = new BitSet();
    private final BitSet fields = new BitSet();
    private final BitSet holders = new BitSet();
    private final BitSet initialisers = new BitSet();

    /** The classes that could not be read or given marks, so that any test may rest on them. */
    private final Set<String> unmarked = ConcurrentHashMap.newKeySet();

    Code(Parts parts, Map<String, byte[]> classFiles) {
        this.parts = parts;
        this.classFiles = classFiles;
        jdkDefaults = parts.add("the JDK's defaults", () -> "");
        watchedDefaults = parts.add("the system properties, streams and locale", () -> "");
        initialDefaults = parts.add("what static initialisers make of the JDK's defaults", () -> "");
        fields.set(jdkDefaults);
        fields.set(watchedDefaults);
        List<Runnable> links = new ArrayList<>();
        classFiles.forEach((name, bytes) -> {
            try {
                add(name, bytes, links);
            } catch (RuntimeException unreadable) {
                parts.add(WHOLE + dotted(name), () -> new Digest().add(bytes).end());
                unmarked.add(name);
            }
        });
        links.forEach(Runnable::run);
        count = parts.count();
    }

    private static String dotted(String name) {
        return name.replace('/', '.');
    }

    private static String nameOf(String owner, String member, String descriptor) {
        return dotted(owner) + "." + member + descriptor;
    }

    /** What a part needs may not have a number yet, so {@code links} gets the work of finding them. */
    private void add(String name, byte[] bytes, List<Runnable> links) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
        hierarchy.add(name, type);
        LambdaNames lambdas = new LambdaNames(type);
        lambdas.renameIn(type);
        lambdaNames.put(name, lambdas);
        int declarations = parts.add(
                DECLARATIONS + dotted(name), () -> ClassDigests.ofDeclarations(withoutCode(bytes), type.methods));
        int tests = parts.add(TESTS + dotted(name), () -> ClassDigests.ofTests(withoutCode(bytes), type.methods));
        testLists.put(declarations, tests);
        int shape = parts.add(SHAPE + dotted(name), () -> ClassDigests.ofShape(withoutCode(bytes)));
        Set<String> digests = new TreeSet<>(List.of(parts.get(declarations).digest, parts.get(tests).digest));
        addFields(name, type);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                int number = parts.add(nameOf(name, method.name, method.desc), () -> ClassDigests.of(method));
                methods.set(number);
                initialisers.set(number, method.name.equals(INITIALISER));
                digests.add(parts.get(number).digest);
                Mentions mentions = new Mentions(method);
                links.add(() -> link(parts.get(number), name, mentions));
            }
        }
        parts.add(WHOLE + dotted(name), () -> Digest.of(digests));
        Set<String> annotations = Mentions.annotationsIn(type);
        links.add(() -> link(name, shape, parts.get(declarations), annotations));
    }

    private void link(String name, int shape, Part declarations, Set<String> annotations) {
        List<String> supers = hierarchy.directlyAbove(name);
        Part part = parts.get(shape);
        part.digest =
                new Digest().add(part.digest).add(hierarchy.contested(name)).end();
        part.needs = Stream.concat(supers.stream().map(this::shape), Stream.of(method(name, INITIALISER, "()V")))
                .flatMap(Optional::stream)
                .collect(Collectors.toList());
        declarations.needs = Stream.concat(
                        Stream.concat(supers.stream(), annotations.stream()).flatMap(it -> declarations(it).stream()),
                        Stream.of(shape))
                .collect(Collectors.toList());
    }

    private void addFields(String name, ClassNode type) {
        // The holder idiom keeps the instance in a nested class.
        Stream<ClassNode> nested = type.innerClasses.stream()
                .filter(it -> name.equals(it.outerName) && classFiles.containsKey(it.name))
                .map(it -> withoutCode(classFiles.get(it.name)));
        boolean isSingleton = Stream.concat(Stream.of(type), nested)
                .flatMap(it -> it.fields.stream())
                .anyMatch(it -> Lasting.isOwnInstance(name, it.access, it.desc));
        if (isSingleton) {
            singletons.add(name);
        }
        for (FieldNode field : type.fields) {
            boolean holds = Lasting.hasHolderType(field.desc);
            if ((isSingleton || (field.access & Opcodes.ACC_STATIC) != 0)
                    && (holds || (field.access & Opcodes.ACC_FINAL) == 0)) {
                int number = parts.add(nameOf(name, field.name, ""), () -> "");
                fields.set(number);
                holders.set(number, holds);
            }
        }
    }

    private static ClassNode withoutCode(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
        return type;
    }

    private void link(Part method, String owner, Mentions mentions) {
        Map<Boolean, List<Integer>> read = mentions.fields.stream()
                .flatMap(it -> field(it.get(0), it.get(1)).stream())
                .collect(Collectors.partitioningBy(holders::get));
        // Putting something into a collection leaves all else in it.
        method.needs = read.get(true);
        method.reads = read.get(false);
        mentions.classes.add(owner);
        mentions.classes.forEach(name -> shape(name).ifPresent(method.needs::add));
    }

    public Set<String> classes() {
        return classFiles.keySet();
    }

    public byte[] bytes(String name) {
        return classFiles.get(name);
    }

    public Optional<Integer> method(String owner, String name, String descriptor) {
        return Optional.ofNullable(lambdaNames.get(owner))
                .map(lambdas -> parts.find(nameOf(owner, lambdas.of(name), descriptor)));
    }

    public Optional<Integer> method(Location location) {
        return method(location.getClassName().asInternalName(), location.getMethodName(), location.getMethodDesc());
    }

    /** Empty unless it lasts. */
    public Optional<Integer> field(String owner, String name) {
        return hierarchy
                .withSupertypes(owner)
                .map(type -> parts.find(nameOf(type, name, "")))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** What code that runs rests on: its supertypes, fields and static initialiser, and which method a call finds. */
    Optional<Integer> shape(String name) {
        return Optional.ofNullable(parts.find(SHAPE + dotted(name)));
    }

    /** What reflection rests on, but for its {@link #testLists}. */
    Optional<Integer> declarations(String name) {
        return classFiles.containsKey(name)
                ? Optional.ofNullable(parts.find(DECLARATIONS + dotted(name)))
                : Optional.empty();
    }

    /** All its code and declarations. */
    Optional<Integer> whole(String name) {
        return Optional.ofNullable(parts.find(WHOLE + dotted(name)));
    }

    /** The declarations that say how a class's tests run: its own, its supertypes' and their nested classes'. */
    public List<Integer> ofTestClass(String className) {
        return hierarchy
                .withSupertypes(className.replace('.', '/'))
                .flatMap(name ->
                        Stream.concat(Stream.of(name), lambdaNames.subMap(name + "$", name + "%").keySet().stream()))
                .distinct()
                .flatMap(name -> declarations(name).stream())
                .collect(Collectors.toList());
    }

    /** The test methods of those classes whose declarations are among {@code some}. */
    public List<Integer> testLists(Collection<Integer> some) {
        return some.stream().map(testLists::get).filter(Objects::nonNull).collect(Collectors.toList());
    }

    public boolean isSingleton(String name) {
        return singletons.contains(name);
    }

    public void noteUnmarked(String name) {
        unmarked.add(name);
    }

    /** The parts that a run may have used without a mark. */
    public List<Integer> unmarked() {
        return unmarked.stream().flatMap(name -> whole(name).stream()).collect(Collectors.toList());
    }

    boolean isField(int part) {
        return fields.get(part);
    }

    boolean isMethod(int part) {
        return methods.get(part);
    }

    boolean isInitialiser(int part) {
        return initialisers.get(part);
    }

    /** A name for it that changes with its code. */
    public String identityOf(int part) {
        return parts.get(part).name + " " + parts.get(part).digest;
    }

    /** Its name, which stays when its code changes. */
    public String nameOfPart(int part) {
        return parts.get(part).name;
    }
}

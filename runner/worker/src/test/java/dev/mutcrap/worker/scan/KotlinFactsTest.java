package dev.mutcrap.worker.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.MethodFlag;
import dev.mutcrap.shim.bridge.Messages.Mutation;
import dev.mutcrap.worker.mutants.Mutations;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassPath;
import org.pitest.classpath.ClassPathByteArraySource;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** The facts of the classes that Kotlin's compiler makes of src/test/resources/kotlin, and of PIT's mutants in them. */
class KotlinFactsTest {
    private static final Path ROOT = Path.of("src/test/resources/kotlin").toAbsolutePath();
    private static final Path BUILT = Path.of("target/kotlin-samples").toAbsolutePath();

    private final List<MethodFacts> methods = new ArrayList<>();
    private Path classes;
    private Codebase codebase;
    private Set<String> testsWithCopies;

    private static String library() throws Exception {
        return Path.of(kotlin.Unit.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
    }

    /** The compiler takes seconds to start, so its work is kept for as long as it and the samples stay the same. */
    private static Path compiled() throws Exception {
        StringBuilder inputs = new StringBuilder(library());
        for (String file : List.of("main/Prices.kt", "main/Cart.kt", "test/PricesTest.kt")) {
            inputs.append(Files.readString(ROOT.resolve(file)));
        }
        Path folder = BUILT.resolve(Integer.toHexString(inputs.toString().hashCode()));
        if (!Files.exists(folder.resolve("whole"))) {
            for (String set : List.of("main", "test")) {
                ByteArrayOutputStream log = new ByteArrayOutputStream();
                String classpath = library() + File.pathSeparator + folder.resolve("main");
                ExitCode exit = new K2JVMCompiler()
                        .exec(
                                new PrintStream(log, true, UTF_8),
                                "-no-stdlib",
                                "-cp",
                                classpath,
                                "-d",
                                folder.resolve(set).toString(),
                                ROOT.resolve(set).toString());
                assertThat(exit).as(log.toString(UTF_8)).isEqualTo(ExitCode.OK);
            }
            Files.createFile(folder.resolve("whole"));
        }
        return folder;
    }

    @BeforeEach
    void scan() throws Exception {
        classes = compiled();
        Job.Code code = new Job.Code();
        code.classes.add(classes.resolve("main").toString());
        code.sources.add(ROOT.resolve("main").toString());
        Job job = new Job();
        job.root = ROOT.toString();
        job.code.add(code);
        job.tests.classes.add(classes.resolve("test").toString());
        job.tests.classpath.add(library());
        codebase = new Codebase(job);
        Exclusions none = new Exclusions(new ReportOptions(), List.of());
        ClassScanner scanner = new ClassScanner(job, codebase, none, (module, file) -> "shop", methods::addAll);
        scanner.scanCode();
        testsWithCopies = scanner.scanTestCopies();
    }

    private static String name(MethodFacts facts) {
        return facts.id.className.substring("shop.".length()) + "." + facts.id.name;
    }

    private List<String> with(MethodFlag trait) {
        return methods.stream()
                .filter(it -> it.flags.contains(trait))
                .map(KotlinFactsTest::name)
                .collect(Collectors.toList());
    }

    private MethodFacts method(String name) {
        return methods.stream().filter(it -> name(it).equals(name)).findFirst().orElseThrow();
    }

    /** PIT's mutants of one kind in the first method of that name. */
    private List<Mutation> mutants(String method, String mutator) {
        MethodFacts facts = method(method);
        ClassPath classpath = new ClassPath(List.of(
                classes.resolve("main").toFile(), classes.resolve("test").toFile()));
        return new GregorMutater(
                        new ClassPathByteArraySource(classpath),
                        it -> it.getName().equals(facts.id.name)
                                && it.getMethodDescriptor().equals(facts.id.descriptor),
                        Mutator.byName(mutator))
                .findMutations(ClassName.fromString(facts.id.className)).stream()
                        .map(new Mutations(codebase)::describe)
                        .collect(Collectors.toList());
    }

    /** Each as its line in its own file, where it was copied from, and its ordinal there. */
    private List<String> places(String method, String mutator) {
        return mutants(method, mutator).stream()
                .map(it -> it.line + (it.site.origin == null ? "" : " from " + it.site.origin.line) + " #"
                        + it.site.ordinal)
                .collect(Collectors.toList());
    }

    @Test
    void anInlineFunctionAndTheObjectInItAreInlineButAnOverloadThatCallsOneIsNot() {
        assertThat(with(MethodFlag.KOTLIN)).hasSameSizeAs(methods);
        assertThat(with(MethodFlag.INLINE))
                .containsExactlyInAnyOrder(
                        "PricesKt.capped",
                        "PricesKt.capped",
                        "PricesKt.twice",
                        "PricesKt.later",
                        "PricesKt.padded",
                        "PricesKt.padded$$forInline",
                        "PricesKt$later$1.<init>",
                        "PricesKt$later$1.compareTo",
                        "PricesKt$later$1.compareTo");
    }

    @Test
    void suspendFunctionsAndTheirContinuationsAreMarked() {
        assertThat(with(MethodFlag.SUSPEND))
                .contains("PricesKt.fetch", "Cart.waited", "Cart$waited$1.invokeSuspend")
                .doesNotContain("Cart.job", "Cart.both");
    }

    @Test
    void aCallerKeepsItsOwnLinesAndNamesTheFilesOfTheProjectThatItInlines() {
        assertThat(method("Cart.both").lines).containsExactly(7, 8);
        assertThat(method("Cart.both").inlines).containsExactly("Prices.kt");
        assertThat(method("Cart.isDear").lines).containsExactly(13);
        assertThat(method("Cart.isDear").inlines).isEmpty();
        assertThat(method("Cart$print$$inlined$later$1.compareTo").file).isEqualTo("main/Cart.kt");
    }

    @Test
    void lambdasLocalFunctionsAndCopiedObjectsBelongToTheMethodThatTheyAreWrittenIn() {
        assertThat(methods.stream().filter(it -> it.owner != null && !it.id.name.equals("<init>")))
                .map(it -> name(it) + " in " + it.owner.name)
                .contains(
                        "Cart.total$net in total",
                        "Cart.total$lambda$0 in total",
                        "Cart$job$1.invokeSuspend in job",
                        "Cart$print$$inlined$later$1.compareTo in print",
                        "CartKt$onStart$1.invokeSuspend in <clinit>")
                .noneMatch(it -> it.startsWith("PricesKt$later$1"));
    }

    @Test
    void onlyATestClassWithCopiesOfTheProjectsCodeIsMutated() {
        assertThat(testsWithCopies).containsExactly("shop.PricesTest");
        assertThat(with(MethodFlag.TEST)).containsExactlyInAnyOrder("PricesTest.<init>", "PricesTest.caps");
        assertThat(places("PricesTest.caps", "MATH")).containsExactly("4 from 5 #0", "4 from 5 #1");
    }

    @Test
    void eachCopyNumbersItsInstructionsAsTheOriginalDoes() {
        assertThat(places("PricesKt.capped", "MATH")).containsExactly("5 #0", "5 #1");
        assertThat(places("Cart.both", "MATH"))
                .containsExactly("7 from 5 #0", "7 from 5 #1", "7 from 5 #0", "7 from 5 #1", "7 #0", "8 #0");
        assertThat(mutants("Cart.both", "MATH").get(0).site.origin.className).isEqualTo("shop.PricesKt");
    }

    @Test
    void aLambdaThatIsInlinedTwiceStaysItsAuthorsCode() {
        assertThat(places("Cart.passed", "MATH"))
                .containsExactly("11 #0", "11 #1", "11 from 9 #0", "11 #2", "11 #3", "11 from 9 #1");
    }

    @Test
    void aCopyStaysOneAcrossASuspensionPoint() {
        assertThat(places("Cart.waited", "MATH").stream().filter(it -> it.contains("from")))
                .containsExactly(
                        "25 from 23 #0",
                        "25 from 23 #0",
                        "25 from 23 #1",
                        "25 from 23 #0",
                        "25 from 23 #0",
                        "25 from 23 #1");
    }

    @Test
    void aJumpAndItsOppositeAreOfOneKind() {
        List<Mutation> jumps = new ArrayList<>(mutants("PricesKt.capped", "NEGATE_CONDITIONALS"));
        jumps.addAll(mutants("Cart.label", "NEGATE_CONDITIONALS"));

        assertThat(jumps).map(it -> it.site.opcode).containsExactly(IF_ICMPGT, IFNULL, IFEQ);
    }

    @Test
    void aMethodsReturnIsItsOwnEvenUnderACopysLine() {
        assertThat(places("PricesTest.caps", "PRIMITIVE_RETURNS")).containsExactly("4 #0");
        assertThat(places("Cart.isDear", "TRUE_RETURNS")).containsExactly("13 #0");
    }

    @Test
    void theReturnOfACopiedObjectsMethodIsACopyToo() {
        assertThat(mutants("Cart$print$$inlined$later$1.compareTo", "PRIMITIVE_RETURNS"))
                .map(it -> it.site.origin.className + ":" + it.site.origin.line)
                .containsExactly("shop.PricesKt$later$1:13");
    }

    @Test
    void aLibrarysCopyAndTheCompilersChecksAreToldApart() {
        assertThat(mutants("Cart.isDear", "NEGATE_CONDITIONALS").stream().filter(it -> it.site.origin != null))
                .isNotEmpty()
                .allMatch(it -> !it.site.origin.project && it.site.ignoredBy == null);
        assertThat(mutants("Cart.getOwner", "VOID_METHOD_CALLS"))
                .map(it -> it.site.ignoredBy + " " + it.site.calls)
                .containsExactly("KotlinLateinitFilter kotlin.jvm.internal.Intrinsics");
    }
}

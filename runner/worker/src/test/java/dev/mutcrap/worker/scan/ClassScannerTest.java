package dev.mutcrap.worker.scan;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.MethodFlag;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Failures;
import dev.mutcrap.worker.pit.BrokenRunException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.mutationtest.config.ReportOptions;

/** The facts of classes that the JDK's own compiler has just made. */
class ClassScannerTest {
    private final Job job = new Job();
    private final ReportOptions pit = new ReportOptions();
    private final Map<String, MethodFacts> facts = new HashMap<>();

    @TempDir
    Path root;

    private String write(String file, String... lines) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.write(root.resolve(file), List.of(lines)).toString();
    }

    private void compile(String into, String... files) {
        List<String> arguments = new ArrayList<>(
                List.of("-g", "-proc:none", "-d", root.resolve(into).toString()));
        arguments.addAll(List.of(files));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0])))
                .isZero();
    }

    @BeforeEach
    void compileProject() throws IOException {
        String cart = write(
                "src/misplaced/Cart.java",
                "package shop;",
                "abstract class Cart implements Comparable<Cart> {",
                "  abstract int size();",
                "  public int compareTo(Cart other) {",
                "    java.util.function.IntSupplier own = () -> size() > 0 ? 1 : 0;",
                "    Runnable reference = this::skipped;",
                "    return other == null ? 0 : own.getAsInt();",
                "  }",
                "  @interface DoNotMutate {} @interface Generated {}",
                "  @DoNotMutate void skipped() {}",
                "  @Generated void made() {}",
                "}");
        compile("classes", cart, write("generated/Parser.java", "class Parser {}"));
        compile(
                "tests",
                write("test/CartTest.java", "class CartTest { Helper helper; class Own {} }"),
                write("test/Helper.java", "class Helper {}"));
        Job.Code code = new Job.Code();
        code.classes.add(root.resolve("classes").toString());
        code.sources.add(root.resolve("src").toString());
        code.generatedSources.add(root.resolve("generated").toString());
        job.root = root.toString();
        job.code.add(code);
        job.tests.classes.add(root.resolve("tests").toString());
        job.tests.sources.add(root.resolve("test").toString());
    }

    private String declaredPackage(Job.Code module, Path file) {
        Messages.Open open = new Messages.Open();
        open.root = root.toString();
        Messages.Code code = new Messages.Code();
        code.encoding = Sources.charset(module).map(Charset::name).orElse(null);
        open.layout.code.add(code);
        try (NativeRun run = Engine.load(null, root).open(open)) {
            return run.packageOf(".", root.relativize(file).toString());
        }
    }

    /** Returns the classes that PIT may mutate. */
    private Set<String> scan(String... targets) throws BrokenRunException {
        return new ClassScanner(
                        job,
                        new Codebase(job),
                        new Exclusions(pit, List.of(targets)),
                        this::declaredPackage,
                        methods -> methods.forEach(
                                it -> facts.put(it.id.className + "." + it.id.name + it.id.descriptor, it)))
                .scanCode();
    }

    @Test
    void aMethodHasItsComplexityItsLinesAndItsFileWhereverThatLies() throws Exception {
        scan();

        MethodFacts method = facts.get("shop.Cart.compareTo(Lshop/Cart;)I");
        assertThat(method.complexity).isEqualTo(2);
        assertThat(method.line).isEqualTo(5);
        assertThat(method.lines).containsExactly(5, 6, 7);
        assertThat(method.file).isEqualTo("src/misplaced/Cart.java");
        assertThat(method.flags).isEmpty();
        assertThat(facts).doesNotContainKey("shop.Cart.size()I");
    }

    @Test
    void aLambdaHasAnOwnerAndTheTargetOfAMethodReferenceHasNone() throws Exception {
        scan();

        assertThat(facts.get("shop.Cart.lambda$compareTo$0()I").owner)
                .isEqualTo(facts.get("shop.Cart.compareTo(Lshop/Cart;)I").id);
        assertThat(facts.get("shop.Cart.skipped()V").owner).isNull();
    }

    @Test
    void whatJacocoAndPitLeaveOutIsMarked() throws Exception {
        scan();

        assertThat(facts.get("shop.Cart.compareTo(Ljava/lang/Object;)I").flags)
                .containsOnly(MethodFlag.BRIDGE, MethodFlag.SYNTHETIC, MethodFlag.FILTERED);
        assertThat(facts.get("shop.Cart.skipped()V").flags).containsOnly(MethodFlag.PIT_EXCLUDED);
        assertThat(facts.get("shop.Cart.made()V").flags).containsOnly(MethodFlag.MARKED_GENERATED, MethodFlag.FILTERED);
        assertThat(facts.get("Parser.<init>()V").file).isEqualTo("generated/Parser.java");
    }

    @Test
    void pitsOptionsDecideWhatIsMutated() throws Exception {
        pit.setExcludedClasses(List.of("*$*"));
        pit.setExcludedMethods(List.of("<init>"));
        pit.setFeatures(List.of("-FANN"));

        assertThat(scan("shop.*")).containsExactly("shop.Cart");
        assertThat(facts.get("Parser.<init>()V").flags).contains(MethodFlag.UNTARGETED);
        assertThat(facts.get("shop.Cart.<init>()V").flags).containsOnly(MethodFlag.PIT_EXCLUDED);
        assertThat(facts.get("shop.Cart.skipped()V").flags).isEmpty();
    }

    @Test
    void aModuleDescriptorAndTheVersionsOfAMultiReleaseJarAreNoClassesOfTheirOwn() throws IOException {
        write("classes/module-info.class");
        write("classes/META-INF/versions/17/Parser.class");
        write("classes/notes.txt");

        assertThat(new Codebase(job).code.names())
                .containsExactly("Parser", "shop.Cart", "shop.Cart$DoNotMutate", "shop.Cart$Generated");
    }

    @Test
    void aSourceIsFoundByThePackageThatItDeclaresOrElseByItsFolder() throws IOException {
        write("all/a/Cart.java", "package other;");
        write("all/b/Cart.java", "package shop;");
        write("all/a/Till.java", "package other;");
        Files.createDirectories(root.resolve("all/shop"));
        Files.writeString(root.resolve("all/shop/Till.java"), "package shop;", UTF_16);
        Sources sources = new Sources(List.of(root.resolve("all").toString()), new Job.Code(), this::declaredPackage);

        assertThat(sources.find("shop.Cart$Line", null)).contains(root.resolve("all/b/Cart.java"));
        assertThat(sources.find("shop.Till", "Till.java")).contains(root.resolve("all/shop/Till.java"));
        assertThat(sources.find("absent.Cart", "Cart.java")).isEmpty();
    }

    @Test
    void ofTwoSourcesWithOneNameAndPackageTheOneThatDefinesTheClassIsFound() throws IOException {
        write("common/shop/Fee.kt", "package shop\nexpect class Clock\nfun fee() = 1\n");
        write("jvm/Fee.kt", "package shop\nactual class Clock\n");
        Messages.Open open = new Messages.Open();
        open.root = root.toString();
        List<String> roots =
                List.of(root.resolve("common").toString(), root.resolve("jvm").toString());

        try (NativeRun run = Engine.load(null, root).open(open)) {
            Sources sources = new Sources(roots, new Job.Code(), new Declarations(root, run));

            assertThat(sources.find("shop.Clock", "Fee.kt")).contains(root.resolve("jvm/Fee.kt"));
            assertThat(sources.find("shop.FeeKt", "Fee.kt")).contains(root.resolve("common/shop/Fee.kt"));
        }
    }

    @Test
    void aPackageIsReadInTheDeclaredCharset() throws IOException {
        Path file = Files.createDirectories(root.resolve("all")).resolve("Till.java");
        Files.writeString(file, "package caf\u00e9;", Charset.forName("windows-1252"));
        Job.Code module = new Job.Code();
        module.encoding = "Cp1252";

        assertThat(new Sources(List.of(file.getParent().toString()), module, this::declaredPackage)
                        .find("caf\u00e9.Till", null))
                .contains(file);
    }

    @Test
    void aDamagedClassFileIsNamed() throws IOException {
        Path file = root.resolve("classes/Parser.class");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));

        assertThatThrownBy(this::scan).isInstanceOf(BrokenRunException.class).hasMessageContaining(file.toString());
    }

    @Test
    void onlyATestClassThatAnotherFileUsesIsAHelper() {
        assertThat(TestClasses.scan(job, new Codebase(job).tests, this::declaredPackage))
                .map(it -> it.name + " " + it.file + " " + it.usedByOthers)
                .containsOnly(
                        "CartTest test/CartTest.java false",
                        "CartTest$Own test/CartTest.java false",
                        "Helper test/Helper.java true");
    }

    private boolean isInProduction(String... frames) {
        Throwable thrown = new AssertionError();
        thrown.setStackTrace(Arrays.stream(frames)
                .map(name -> new StackTraceElement(name, "m", null, 1))
                .toArray(StackTraceElement[]::new));
        return Failures.describe(Failure.of(thrown), new Codebase(job)).get(0).inProduction;
    }

    @Test
    void theTopmostFrameOfTheProjectSaysWhoseThrowableItIs() {
        assertThat(isInProduction("library.Check", "shop.Cart", "CartTest")).isTrue();
        assertThat(isInProduction("library.Check", "CartTest", "shop.Cart")).isFalse();
        assertThat(isInProduction("library.Check")).isFalse();
    }
}

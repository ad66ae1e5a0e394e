package dev.mutcrap.worker.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.pit.TestJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassDigestsTest {
    private static final String SOURCE = "import org.junit.jupiter.api.*; import java.util.function.*;"
            + " interface I { default void c() {} } class P { void d() {} }"
            + " class A extends P implements I { int size;"
            + " int a(int x) { IntSupplier y = () -> x + 1; return y.getAsInt(); } String b() { return \"b\"; } }";

    @TempDir
    Path folder;

    /** Those of the class A, and of its method a with its lambda. */
    private Map<String, String> digests(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), source);
        String[] arguments = {"-g", "-proc:none", "-nowarn", "-cp", TestJvm.jarOf(Test.class), file.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Map<String, byte[]> classes = new TreeMap<>();
        for (String name : List.of("A", "I", "P")) {
            classes.put(name, Files.readAllBytes(folder.resolve(name + ".class")));
        }
        Parts parts = new Parts();
        Code code = new Code(parts, classes);
        int declarations = code.declarations("A").orElseThrow();
        return Map.of(
                "shape", parts.get(code.shape("A").orElseThrow()).digest,
                "declarations", parts.get(declarations).digest,
                "tests", parts.get(code.testLists(List.of(declarations)).get(0)).digest,
                "method", parts.get(code.method("A", "a", "(I)I").orElseThrow()).digest,
                "lambda", parts.get(parts.find("A.lambda$a$1(I)I")).digest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A(int NAME) {} | true",
                "@Deprecated void e(long a, int NAME) {} | true",
                "static void e(@Deprecated int NAME) {} | true",
                "void e(int NAME) {} | false",
                "@Deprecated void e(int a) { int NAME = a; a = NAME; } | false",
                "@Deprecated static void e(int a) { int NAME = a; a = NAME; } | false"
            })
    void aParametersNameIsDeclaredWhereAFrameworkMayBindIt(String member, boolean declared) throws IOException {
        Map<String, String> one = digests(SOURCE.replace("int size;", member.replace("NAME", "one")));
        Map<String, String> other = digests(SOURCE.replace("int size;", member.replace("NAME", "other")));

        assertThat(one.get("declarations").equals(other.get("declarations"))).isNotEqualTo(declared);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "y = () -> x + 1; return y | z = () -> x //~ + 1;~~ return z | ''",
                "\"b\" | \"c\" + size | ''",
                "int size; | int size; private void added() { Runnable earlier = () -> {}; } | ''",
                "x + 1 | x + 2 | lambda",
                "getAsInt() | getAsInt() + 1 | method",
                "int size; | int size; public void added() {} | declarations",
                "int size; | int size; private Object readResolve() { return 1; } | declarations",
                "class A | @Disabled class A | declarations",
                "int size; | int size; public int hashCode() { return 1; } | declarations shape",
                "int size; | int size; void d() {} | declarations shape",
                "void d() {} | void d() {} public void c() {} | shape",
                "int size; | long size; | declarations shape",
                "implements I | implements I, Cloneable | declarations shape",
                "int size; | int size; @Test void added() {} | tests",
                "int size; | int size; @Test @BeforeEach void added() {} | declarations"
            })
    void anEditChangesOnlyTheDigestsThatItConcerns(String old, String edit, String changed) throws IOException {
        Map<String, String> before = digests(SOURCE);
        Map<String, String> after = digests(SOURCE.replace(old, edit.replace('~', '\n')));

        assertThat(before.keySet().stream().filter(it -> !before.get(it).equals(after.get(it))))
                .containsExactlyInAnyOrder(changed.isEmpty() ? new String[0] : changed.split(" "));
    }
}

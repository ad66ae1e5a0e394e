package dev.mutcrap.worker.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassDigestsTest {
    private static final String SOURCE =
            "class A { int size; int a(int x) { int y = x + 1; return y; } String b() { return \"b\"; } }";

    @TempDir
    Path folder;

    /** That of its declarations, and that of its method a. */
    private List<String> digests(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", file.toString()))
                .isZero();
        byte[] bytes = Files.readAllBytes(folder.resolve("A.class"));
        Parts parts = new Parts();
        Code code = new Code(parts, Map.of("A", bytes));
        return Stream.of(code.declarations("A"), code.method("A", "a", "(I)I"))
                .map(part -> parts.get(part.orElseThrow()).digest)
                .collect(Collectors.toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "y = x + 1; return y | z = x //~ + 1;~~ return z | false | false",
                "\"b\" | \"c\" + size | false | false",
                "int size; | int size; private void added() {} | false | false",
                "x + 1 | x + 2 | false | true",
                "int size; | int size; public int hashCode() { return 1; } | true | false",
                "int size; | int size; private Object readResolve() { return 1; } | true | false",
                "int size; | @Deprecated int size; | true | false",
                "class A | class A implements Cloneable | true | false"
            })
    void anEditChangesOnlyTheDigestsThatItConcerns(String old, String edit, boolean declarations, boolean method)
            throws IOException {
        List<String> before = digests(SOURCE);
        List<String> after = digests(SOURCE.replace(old, edit.replace('~', '\n')));

        assertThat(List.of(!before.get(0).equals(after.get(0)), !before.get(1).equals(after.get(1))))
                .containsExactly(declarations, method);
    }
}

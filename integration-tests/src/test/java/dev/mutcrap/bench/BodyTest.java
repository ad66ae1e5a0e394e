package dev.mutcrap.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BodyTest {
    @Test
    void editsOfTheMethodsWithMutantsAddUp(@TempDir Path folder) throws IOException {
        String source = "abstract class Shop { // Café\n"
                + "Shop(int a) { this(a + 1, 0);@ }\n"
                + "Shop(int a, int b) { run(); }\n"
                + "abstract void run();\n"
                + "int twice(int a) {@\n return 2 * a; }\n"
                + "}\n";
        Path file = Files.writeString(folder.resolve("Shop.java"), source.replace("@", ""));

        List<Body> bodies = Body.in(file, Set.of(2L, 4L, 6L));
        bodies.get(1).write(bodies);

        assertThat(bodies).extracting(body -> body.label).containsExactly("Shop.java:2 <init>", "Shop.java:5 twice");
        assertThat(Files.readString(file)).isEqualTo(source.replace("@", "\nint editedByTheBenchmark = 1;"));
    }
}

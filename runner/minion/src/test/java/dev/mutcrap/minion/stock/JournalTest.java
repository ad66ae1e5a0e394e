package dev.mutcrap.minion.stock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Streams;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationIdentifier;

class JournalTest {
    private static MutationIdentifier mutant(int index) {
        return new MutationIdentifier(
                Location.location(ClassName.fromString("shop.Cart"), "total", "()I"), index, "Math");
    }

    @Test
    void aJournalThatIsCutOffIsReadAsFarAsItGoes(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("journal");
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
            Streams.write(out, List.of("red"));
            for (int index : List.of(1, 2)) {
                out.write(1);
                Streams.write(out, mutant(index).toString());
            }
            out.write(2);
            Failure.of(new AssertionError()).write(out);
            out.write(2);
        }

        Journal journal = Journal.read(file);

        assertThat(journal.failedUnmutated).containsExactly("red");
        assertThat(journal.failuresOf(mutant(1))).isEmpty();
        assertThat(journal.failuresOf(mutant(2)))
                .map(it -> it.chain.get(0).types.get(0))
                .containsExactly("java.lang.AssertionError");
        assertThat(journal.failuresOf(mutant(3))).isNull();
    }
}

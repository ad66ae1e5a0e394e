package dev.mutcrap.worker.execute.stock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.stock.Journal;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.worker.scan.Codebase;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

class JournalsTest {
    @TempDir
    Path journals;

    private static MutationIdentifier mutant(int index) {
        return new MutationIdentifier(
                Location.location(ClassName.fromString("shop.Cart"), "price", "()I"), index, "Math");
    }

    /** The journal of a minion that saw these tests fail unmutated, and then one failure under a mutant. */
    private void journal(int mutant, String... failedUnmutated) throws IOException {
        Path folder = Files.createDirectories(Journal.folderOf(journals, mutant(mutant)));
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(folder.resolve("minion-" + mutant)))) {
            Streams.write(out, List.of(failedUnmutated));
            out.write(1);
            Streams.write(out, mutant(mutant).toString());
            out.write(2);
            Failure.of(new AssertionError()).write(out);
        }
    }

    private Evidence on(int mutant) {
        MutationResult killed = new MutationResult(
                new MutationDetails(mutant(mutant), "Cart.java", "", 1, 0),
                MutationStatusTestPair.notAnalysed(1, DetectionStatus.KILLED, List.of()));
        return new Journals(new Codebase(new Job()), journals, true, Set.of("red"))
                .on(List.of(killed))
                .get(0)
                .evidence;
    }

    @Test
    void aMutantHasTheFailuresOfItsOwnMinionAlone() throws IOException {
        journal(1);
        journal(2, "flaky");

        assertThat(on(1).failures)
                .singleElement()
                .satisfies(chain -> assertThat(chain.get(0).types).startsWith("java.lang.AssertionError"));
        assertThat(List.of(on(1).crowded, on(1).failedUnmutated)).containsExactly(true, false);
        assertThat(on(3).failures).isEmpty();
    }

    @Test
    void aTestThatFailedUnmutatedCastsDoubtUnlessItWasKnownToBeRed() throws IOException {
        journal(1, "red", "flaky");
        journal(2, "red");

        assertThat(on(1).failedUnmutated).isTrue();
        assertThat(on(2).failedUnmutated).isFalse();
    }
}

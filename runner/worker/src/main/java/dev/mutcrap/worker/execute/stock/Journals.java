package dev.mutcrap.worker.execute.stock;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.stock.Journal;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.worker.execute.result.Failures;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.scan.Codebase;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** Reads what PIT's own minions saw of each mutant beyond its status. */
final class Journals {
    private final Codebase codebase;
    private final Path folder;
    private final boolean crowded;
    private final Set<String> redTests;

    /** {@code redTests} are those that failed in the profile and were skipped: their failures say nothing new. */
    Journals(Codebase codebase, Path folder, boolean crowded, Set<String> redTests) {
        this.codebase = codebase;
        this.folder = folder;
        this.crowded = crowded;
        this.redTests = redTests;
    }

    /** Adds the evidence to some results of one class. */
    List<Observed> on(List<MutationResult> results) {
        List<Journal> written = journalsOf(results.get(0).getDetails().getId());
        return results.stream()
                .map(result ->
                        new Observed(result, from(written, result.getDetails().getId()), Observed.Source.PIT))
                .collect(Collectors.toList());
    }

    private Evidence from(List<Journal> written, MutationIdentifier mutant) {
        Evidence evidence = new Evidence();
        for (Journal journal : written) {
            List<Failure> failures = journal.failuresOf(mutant);
            if (failures != null) {
                failures.forEach(failure -> evidence.failures.add(Failures.describe(failure, codebase)));
                evidence.failedUnmutated |= !redTests.containsAll(journal.failedUnmutated);
                evidence.crowded = crowded;
            }
        }
        return evidence;
    }

    private List<Journal> journalsOf(MutationIdentifier mutant) {
        List<Journal> written = new ArrayList<>();
        File[] files = Journal.folderOf(folder, mutant).toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            try {
                written.add(Journal.read(file.toPath()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return written;
    }
}

package dev.mutcrap.worker.pit;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.stock.Journal;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.worker.scan.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** What minions saw of each mutant beyond its status: from the tuned runner, or from the journals of PIT's minions. */
final class Witnesses {
    private final Map<MutationIdentifier, Evidence> tuned = new ConcurrentHashMap<>();
    private final Project project;
    private final Path journals;
    private final boolean crowded;
    private final Supplier<Set<String>> redTests;

    /** {@code redTests} are those that failed in the coverage run and were skipped: their failures say nothing new. */
    Witnesses(Project project, Path journals, boolean crowded, Supplier<Set<String>> redTests) {
        this.project = project;
        this.journals = journals;
        this.crowded = crowded;
        this.redTests = redTests;
    }

    void add(MutationIdentifier mutant, Evidence evidence) {
        tuned.put(mutant, evidence);
    }

    /** The evidence on each result of one class, in order. */
    List<Evidence> on(List<MutationResult> block) {
        List<Journal> written = block.isEmpty()
                ? List.of()
                : journalsOf(block.get(0).getDetails().getId());
        List<Evidence> all = new ArrayList<>();
        for (MutationResult result : block) {
            Evidence evidence = tuned.remove(result.getDetails().getId());
            evidence = evidence != null
                    ? evidence
                    : from(written, result.getDetails().getId());
            evidence.status = result.getStatus().name();
            all.add(evidence);
        }
        return all;
    }

    private Evidence from(List<Journal> written, MutationIdentifier mutant) {
        Evidence evidence = new Evidence();
        for (Journal journal : written) {
            List<Failure> failures = journal.failuresOf(mutant);
            if (failures != null) {
                failures.forEach(failure -> evidence.failures.add(project.describe(failure)));
                evidence.failedUnmutated |=
                        !journal.failedUnmutated.isEmpty() && !redTests.get().containsAll(journal.failedUnmutated);
                evidence.crowded = crowded;
            }
        }
        return evidence;
    }

    private List<Journal> journalsOf(MutationIdentifier mutant) {
        List<Journal> written = new ArrayList<>();
        File[] files = Journal.folderOf(journals, mutant).toFile().listFiles();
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

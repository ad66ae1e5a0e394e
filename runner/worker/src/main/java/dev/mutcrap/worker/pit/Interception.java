package dev.mutcrap.worker.pit;

import dev.mutcrap.shim.bridge.Messages.Covered;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/**
 * Puts the {@link Dispatcher} into PIT. A history is the one extension that sees all mutants with their tests and may
 * answer for them. This one remembers nothing itself, and passes all on to the user's own.
 */
final class Interception implements History {
    private final History user;
    private final Dispatcher dispatcher;
    private final Supplier<Covered> covered;
    private final ReportOptions options;
    private final boolean matrixAsked;
    private final boolean allTests;

    Interception(
            History user, Dispatcher dispatcher, Supplier<Covered> covered, ReportOptions options, boolean allTests) {
        this.user = user;
        this.dispatcher = dispatcher;
        this.covered = covered;
        this.options = options;
        this.matrixAsked = options.isFullMutationMatrix();
        this.allTests = allTests;
    }

    /** Keeps skipped mutants out of PIT's reports, statistics and thresholds. */
    static MutationResultInterceptor withoutSkipped(Dispatcher dispatcher) {
        return blocks -> {
            Collection<ClassMutationResults> kept = new ArrayList<>();
            for (ClassMutationResults block : blocks) {
                List<MutationResult> results = block.getMutations().stream()
                        .filter(it -> !dispatcher.isSkipped(it.getDetails()))
                        .collect(Collectors.toList());
                if (!results.isEmpty()) {
                    kept.add(new ClassMutationResults(results));
                }
            }
            return kept;
        };
    }

    @Override
    public void initialize() {
        user.initialize();
    }

    @Override
    public Predicate<ClassName> limitTests(List<MutationDetails> mutants) {
        return user.limitTests(mutants);
    }

    @Override
    public void processCoverage(CoverageDatabase coverage) {
        user.processCoverage(coverage);
        // PIT's minions only go on after a failure in matrix mode. It reads this for them next, and for its reports
        // after analyse.
        options.setFullMutationMatrix(matrixAsked || allTests);
    }

    @Override
    public List<MutationResult> analyse(List<MutationDetails> mutants) {
        options.setFullMutationMatrix(matrixAsked);
        List<MutationResult> results = new ArrayList<>();
        List<MutationResult> dispatched = dispatcher.dispatch(mutants, covered.get(), wanted -> {
            Map<MutationIdentifier, MutationResult> known = user.analyse(wanted).stream()
                    .filter(result -> result.getStatus() != DetectionStatus.NOT_STARTED)
                    .collect(Collectors.toMap(
                            result -> result.getDetails().getId(), result -> result, (first, again) -> first));
            results.addAll(known.values());
            return wanted.stream()
                    .filter(mutant -> !known.containsKey(mutant.getId()))
                    .collect(Collectors.toList());
        });
        results.addAll(dispatched);
        return results;
    }

    @Override
    public void recordResult(MutationResult result) {
        if (!dispatcher.isSkipped(result.getDetails())) {
            user.recordResult(result);
        }
    }

    @Override
    public void close() {
        user.close();
    }
}

package dev.mutcrap.worker.record;

import dev.mutcrap.worker.pit.Pit;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.CoverageSummary;
import org.pitest.coverage.ReportCoverage;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.ListenerArguments;
import org.pitest.mutationtest.MutationResultListener;
import org.pitest.mutationtest.config.CompoundTestListener;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.statistics.MutationStatistics;
import org.pitest.mutationtest.statistics.MutationStatisticsListener;
import org.pitest.mutationtest.tooling.CombinedStatistics;
import org.pitest.mutationtest.tooling.SmartSourceLocator;

/** Feeds PIT's own reports and statistics, and the listeners of its plugins. */
final class PitReports {
    private final Pit pit;
    private final ReportCoverage coverage;
    private final int testClasses;

    PitReports(Pit pit, CoverageDatabase coverage) {
        this.pit = pit;
        this.coverage = pit.settings.createCoverageTransformer(pit.code).transform(coverage);
        this.testClasses = coverage.testCount();
    }

    CombinedStatistics write(Collection<ClassMutationResults> blocks) {
        MutationStatisticsListener counter = new MutationStatisticsListener();
        MutationResultListener all = new CompoundTestListener(List.of(counter, reports()));
        all.runStart();
        blocks.forEach(all::handleMutationResult);
        all.runEnd();
        MutationStatistics mutants = counter.getStatistics();
        mutants.report(System.out);
        return new CombinedStatistics(mutants, lines(mutants.mutatedClasses()), pit.messages);
    }

    private MutationResultListener reports() {
        ReportOptions options = pit.options;
        ListenerArguments arguments = new ListenerArguments(
                pit.settings.getOutputStrategy(),
                coverage,
                new SmartSourceLocator(options.getSourcePaths(), options.getInputEncoding()),
                pit.engine,
                pit.startNanos,
                options.isFullMutationMatrix(),
                options,
                pit.messages);
        return pit.settings.createListener().getListener(options.getFreeFormProperties(), arguments);
    }

    /** PIT's line coverage is that of the classes with mutants. */
    private CoverageSummary lines(Set<ClassName> mutated) {
        int all = 0;
        int covered = 0;
        for (ClassName name : mutated) {
            all += coverage.getCodeLinesForClass(name).getNumberOfCodeLines();
            covered += coverage.getCoveredLines(name).size();
        }
        return new CoverageSummary(all, covered, testClasses);
    }
}

package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.Pit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.CoverageData;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.CoverageResult;
import org.pitest.coverage.TestStatListener;
import org.pitest.coverage.analysis.LineMapper;
import org.pitest.testapi.Description;

/** Tells PIT what the build's tests cover, as its own coverage run would. */
final class Coverage {
    private Coverage() {}

    static CoverageDatabase of(Forks forks, Pit pit, TestStatListener listener) {
        long classes = forks.all.stream()
                .flatMap(fork -> fork.traces.keySet().stream())
                .filter(id -> !id.testClass.isEmpty())
                .map(id -> id.testClass)
                .distinct()
                .count();
        CoverageData coverage = new CoverageData(pit.code, new LineMapper(pit.code), (int) classes);
        for (Fork fork : forks.all) {
            for (TestTrace trace : fork.traces.values()) {
                if (trace.isTest() || IntStream.of(trace.probes).anyMatch(forks.probes::isInMutableClass)) {
                    CoverageResult result = result(fork, trace, forks.probes);
                    listener.accept(result);
                    // Only a build that ignores failures gets here with one.
                    if (result.isGreenTest()) {
                        coverage.calculateClassCoverage(result);
                    }
                }
            }
        }
        listener.messages().forEach(System.err::println);
        listener.end();
        if (pit.options.shouldExportLineCoverage()) {
            pit.settings.createCoverageExporter().recordCoverage(coverage.createCoverage());
        }
        return coverage;
    }

    private static CoverageResult result(Fork fork, TestTrace trace, Probes probes) {
        String testClass = trace.id.testClass.isEmpty() ? fork.firstClass() : trace.id.testClass;
        List<BlockLocation> blocks = new ArrayList<>(trace.probes.length);
        for (int probe : trace.probes) {
            blocks.addAll(probes.blocks(probe));
        }
        return new CoverageResult(
                new Description(trace.name.substring(testClass.length() + 1), testClass),
                (int) TimeUnit.NANOSECONDS.toMillis(trace.nanos),
                trace.failures.isEmpty(),
                blocks);
    }
}

package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.Pit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.ClassLine;
import org.pitest.coverage.ClassLines;
import org.pitest.coverage.CoverageData;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.CoverageResult;
import org.pitest.coverage.TestInfo;
import org.pitest.coverage.TestStatListener;
import org.pitest.coverage.analysis.LineMapper;
import org.pitest.testapi.Description;

/**
 * Tells PIT what the build's tests cover, as its own coverage run would. PIT's own database takes longer to fill than the tests take
 * to run, so that is made only for a plugin or a report that asks more than which tests reach a block, and which lines are covered.
 */
final class Coverage implements CoverageDatabase {
    private final Pit pit;
    private final int testClasses;
    private final List<CoverageResult> results = new ArrayList<>();
    private final Map<BlockLocation, List<TestInfo>> tests = new HashMap<>();

    /** As if one test had covered all. */
    private final CoverageData lines;

    private CoverageData whole;

    Coverage(Forks forks, Pit pit, TestStatListener listener) {
        this.pit = pit;
        testClasses = (int) forks.all.stream()
                .flatMap(fork -> fork.traces.keySet().stream())
                .filter(id -> !id.testClass.isEmpty())
                .map(id -> id.testClass)
                .distinct()
                .count();
        for (Fork fork : forks.all) {
            for (TestTrace trace : fork.traces.values()) {
                if (trace.isTest() || IntStream.of(trace.probes).anyMatch(forks.probes::isInMutableClass)) {
                    CoverageResult result = result(fork, trace, forks.probes);
                    listener.accept(result);
                    // Only a build that ignores failures gets here with one.
                    if (result.isGreenTest()) {
                        results.add(result);
                    }
                }
            }
        }
        listener.messages().forEach(System.err::println);
        listener.end();
        index();
        lines = empty();
        lines.calculateClassCoverage(new CoverageResult(new Description("all", "all"), 0, true, tests.keySet()));
        if (pit.options.shouldExportLineCoverage()) {
            pit.settings.createCoverageExporter().recordCoverage(whole().createCoverage());
        }
    }

    private void index() {
        Map<String, Optional<ClassName>> testees = new HashMap<>();
        for (CoverageResult result : results) {
            Description test = result.getTestUnitDescription();
            TestInfo info = new TestInfo(
                    test.getFirstTestClass(),
                    test.getQualifiedName(),
                    result.getExecutionTime(),
                    testees.computeIfAbsent(test.getFirstTestClass(), pit.code::findTestee),
                    result.getNumberOfCoveredBlocks());
            result.getCoverage()
                    .forEach(block -> tests.computeIfAbsent(block, unused -> new ArrayList<>())
                            .add(info));
        }
    }

    private CoverageData empty() {
        return new CoverageData(pit.code, new LineMapper(pit.code), testClasses);
    }

    private synchronized CoverageData whole() {
        if (whole == null) {
            whole = empty();
            results.forEach(whole::calculateClassCoverage);
        }
        return whole;
    }

    @Override
    public int testCount() {
        return testClasses;
    }

    @Override
    public Collection<TestInfo> getTestsForBlockLocation(BlockLocation block) {
        return tests.getOrDefault(block, List.of());
    }

    @Override
    public Collection<TestInfo> getTestsForClass(ClassName name) {
        return whole().getTestsForClass(name);
    }

    @Override
    public BigInteger getCoverageIdForClass(ClassName name) {
        return whole().getCoverageIdForClass(name);
    }

    @Override
    public ClassLines getCodeLinesForClass(ClassName name) {
        return lines.getCodeLinesForClass(name);
    }

    @Override
    public Set<ClassLine> getCoveredLines(ClassName name) {
        return lines.getCoveredLines(name);
    }

    @Override
    public Collection<ClassLines> getClassesForFile(String sourceFile, String packageName) {
        return lines.getClassesForFile(sourceFile, packageName);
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

package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.scan.Scan;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.execute.DefaultCoverageGenerator;
import org.pitest.mutationtest.History;
import org.pitest.util.Timings;

/** The stage that runs every test once, on unmutated code. */
public final class Profiler {
    private final Pit pit;
    private final Consumer<String> console;

    public Profiler(Pit pit, Consumer<String> console) {
        this.pit = pit;
        this.console = console;
    }

    public Profile profile(Scan scan) throws BrokenRunException {
        console.accept("Running the tests once, to see what each covers");
        long start = System.nanoTime();
        ProfileCollector collector = new ProfileCollector(pit.settings.createTestStatListener(), scan.changedTests);
        try {
            CoverageDatabase coverage = cover(collector);
            return new Profile(collector.tests(), coverage, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        } catch (RuntimeException failure) {
            Set<String> failed = Profile.failed(collector.tests());
            if (failed.isEmpty() || pit.options.skipFailingTests()) {
                throw failure;
            }
            throw new BrokenRunException(Breakage.redSuite(failed, Pit.log(pit.job)), failure);
        }
    }

    private CoverageDatabase cover(ProfileCollector collector) {
        History history = pit.history.store;
        history.initialize();
        Predicate<ClassName> wanted =
                pit.history.isInUse() ? history.limitTests(new MutantSearch(pit).beforeCoverage()) : test -> true;
        CoverageDatabase coverage = new DefaultCoverageGenerator(
                        pit.workingDirectory(),
                        pit.settings.createCoverageOptions(),
                        pit.launch,
                        pit.code,
                        pit.settings.createCoverageExporter(),
                        collector,
                        new Timings(collector),
                        pit.options.getVerbosity())
                .calculateCoverage(wanted);
        history.processCoverage(coverage);
        return coverage;
    }
}

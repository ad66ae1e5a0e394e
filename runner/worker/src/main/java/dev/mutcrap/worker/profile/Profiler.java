package dev.mutcrap.worker.profile;

import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.Messages.Runner;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.pit.Suites;
import dev.mutcrap.worker.reuse.Cache;
import dev.mutcrap.worker.scan.Scan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.execute.DefaultCoverageGenerator;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.util.Timings;

/** The stage that runs every test once, on unmutated code: as the build would, or else as PIT would. */
public final class Profiler {
    static final String RUNNING = "Running the tests once, to see what each covers";

    /** If not, PIT finds and runs the tests. */
    public final boolean asTheBuild;

    private final Pit pit;
    private final Options options;
    private final NativeRun run;
    private final Consumer<String> console;
    private final Consumer<String> warnings;

    public Profiler(Pit pit, Options options, NativeRun run, Consumer<String> console, Consumer<String> warnings) {
        this.pit = pit;
        this.options = options;
        this.run = run;
        this.console = console;
        this.warnings = warnings;
        this.asTheBuild = runsAsTheBuild();
    }

    public Profile profile(Scan scan) throws BrokenRunException {
        pit.job.tests.unapplied.forEach(warnings);
        History history = pit.history.store;
        history.initialize();
        Predicate<ClassName> wanted = pit.history.isInUse()
                ? history.limitTests(new MutantSearch(pit, asTheBuild).beforeCoverage())
                : test -> true;
        ProfileCollector collector = new ProfileCollector(pit.settings.createTestStatListener(), scan.changedTests);
        Profile profile = asTheBuild ? asTheBuild(scan, wanted, collector) : asPit(scan, wanted, collector);
        history.processCoverage(profile.coverage);
        console.accept("Found " + profile.count + (profile.count == 1 ? " test" : " tests"));
        return profile;
    }

    private boolean runsAsTheBuild() {
        if (pit.setup.runner != Runner.TUNED) {
            return false;
        }
        Optional<String> obstacle = Obstacles.find(pit.options, pit.plugins);
        obstacle.ifPresent(reason -> console.accept("PIT's own minions run the mutants, because " + reason + "."));
        return obstacle.isEmpty();
    }

    private Profile asTheBuild(Scan scan, Predicate<ClassName> wanted, ProfileCollector collector)
            throws BrokenRunException {
        List<Suite> suites = suites(scan);
        for (Suite suite : pit.job.tests.suites) {
            if (suite.skipped != null && suites.stream().noneMatch(it -> it.name.equals(suite.name))) {
                String note = "The tests of " + suite.name + " do not count, because " + suite.skipped + ".";
                (suites.isEmpty() ? warnings : console).accept(note);
            }
        }
        if (!options.list(PitOption.excludedTestClasses).isEmpty()
                && suites.stream().anyMatch(Fork::hasSuiteFiles)) {
            warnings.accept(
                    "PIT's excludedTestClasses is not applied to TestNG's suite files. Name the tests in targetTests instead.");
        }
        suites.forEach(suite -> suite.classes.removeIf(name -> !wanted.test(ClassName.fromString(name))));
        Forks forks = new BuildProfiler(pit, scan, run, console).profile(suites, cache(suites));
        int count = FoundTests.write(forks.all, Path.of(pit.job.work));
        CoverageDatabase coverage = new Coverage(forks, pit, collector);
        return new Profile(collector.tests(), count, coverage, Optional.of(forks));
    }

    /** A history of PIT's that the user has set up takes its place. */
    Optional<Cache> cache(List<Suite> suites) {
        boolean wanted = pit.setup.reuse && !pit.history.isInUse() && pit.options.mode() != ExecutionMode.DRY_RUN;
        return wanted ? Cache.open(pit.job, suites, run, console) : Optional.empty();
    }

    private List<Suite> suites(Scan scan) {
        return new Suites(pit.job, options).select(scan.codebase.tests.files());
    }

    private Profile asPit(Scan scan, Predicate<ClassName> wanted, ProfileCollector collector)
            throws BrokenRunException {
        console.accept(RUNNING);
        try {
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
            return new Profile(collector.tests(), collector.tests().size(), coverage, Optional.empty());
        } catch (RuntimeException failure) {
            Set<String> failed = Profile.failed(collector.tests());
            if (failed.isEmpty() || pit.options.skipFailingTests()) {
                throw failure;
            }
            // PIT keeps no exception. If the build's own run is red too, that explains itself.
            new BuildProfiler(pit, scan, run, line -> {})
                    .profile(suites(scan), Optional.empty())
                    .end();
            throw new BrokenRunException(Breakage.redOnlyInPit(failed, Pit.log(pit.job)), failure);
        }
    }
}

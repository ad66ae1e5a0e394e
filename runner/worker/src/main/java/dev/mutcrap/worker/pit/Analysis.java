package dev.mutcrap.worker.pit;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.bridge.RefusedException;
import dev.mutcrap.worker.Events;
import dev.mutcrap.worker.execute.TunedRunner;
import dev.mutcrap.worker.scan.Complexities;
import dev.mutcrap.worker.scan.Exclusions;
import dev.mutcrap.worker.scan.Mutations;
import dev.mutcrap.worker.scan.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.tooling.AnalysisResult;
import org.pitest.mutationtest.tooling.EntryPoint;

/** One module's analysis: reads its classes, runs PIT once, and stores the run. */
public final class Analysis {
    private final Job job;
    private final NativeRun run;
    private final Events events;
    private final Options options;
    private final Messages.Setup setup;
    private final Messages.Finish finish = new Messages.Finish();

    private Analysis(Job job, Options options, NativeRun run, Events events) {
        this.job = job;
        this.run = run;
        this.events = events;
        this.options = options;
        this.setup = run.setup();
    }

    /** Returns whether the run broke. */
    public static boolean run(Job job, Engine engine, Events events) {
        Options options = new Options(job);
        Messages.Open open = new Messages.Open();
        open.root = job.root;
        open.module = job.code.get(0).module;
        open.settings = job.settings;
        open.goal = job.goal == null ? null : Messages.Goal.valueOf(job.goal.name());
        open.renewBaseline = job.renewBaseline;
        open.pit = job.pitVersion;
        open.jacoco = Complexities.jacocoVersion();
        open.targets = options.list(PitOption.targetClasses);
        try (NativeRun run = engine.open(open)) {
            Analysis analysis = new Analysis(job, options, run, events);
            try {
                analysis.analyse();
            } catch (Project.UnreadableClassException e) {
                analysis.finish.broken = e.getMessage();
            }
            analysis.finish.path = job.run;
            run.finish(analysis.finish);
            return analysis.finish.broken != null;
        }
    }

    private void analyse() throws Project.UnreadableClassException {
        ReportOptions pit = options.toReportOptions();
        Project project = new Project(job);
        Exclusions exclusions = new Exclusions(pit, options.list(PitOption.targetClasses));
        Set<String> code = project.scanCode(exclusions, run::addMethods);
        if (setup.testCopies) {
            code.addAll(project.scanTestCopies(exclusions, run::addMethods));
        }
        Messages.Reach reach = run.reach(project.layout(), setup.followsChanges ? project.testClasses() : List.of());
        if (reach.classes != null) {
            code.retainAll(reach.classes);
        }
        if (!code.isEmpty()) {
            runPit(pit, project, code, reach.changedTests);
        }
    }

    private void runPit(ReportOptions pit, Project project, Set<String> code, Set<String> changedTests) {
        Thresholds thresholds = new Thresholds(options);
        PluginServices plugins = PluginServices.makeForContextLoader();
        Path journals = Path.of(job.work, "journals");
        Path log = Path.of(job.work, "pit.log");
        boolean tuned = setup.runner.equals("tuned");
        int threads = Optional.ofNullable(setup.threads)
                .or(() -> options.value(PitOption.threads, Integer::parseInt))
                .orElse(Runtime.getRuntime().availableProcessors());
        pit.setNumberOfThreads(Math.max(1, threads));
        pit.setTargetClasses(globsFor(code));
        TestJvm.configure(pit, job, plugins, journals, tuned, setup.allTests);

        Extensions extensions = new Extensions(pit, plugins, job, finish.warnings);
        CoverageWatch coverage = new CoverageWatch(extensions.pitTestStatListener(), changedTests);
        Witnesses witnesses = new Witnesses(project, journals, threads > 1, coverage::failed);
        Optional<String> obstacle = tuned ? TunedRunner.obstacle(pit, plugins) : Optional.empty();
        obstacle.ifPresent(reason -> events.phase("PIT's own minions run the mutants, because " + reason + "."));
        Optional<TunedRunner> runner = tuned && obstacle.isEmpty()
                ? Optional.of(new TunedRunner(job, pit, extensions, project, code, run, events, finish.warnings::add))
                : Optional.empty();
        extensions.code = code;
        extensions.allTests = setup.allTests;
        extensions.coverage = coverage;
        extensions.dispatcher = new Dispatcher(run, project, runner, witnesses, events, pit.getOutputFormats());
        extensions.listener = new Listener(run, new Mutations(project), witnesses, extensions.dispatcher::reported);

        events.phase("Running the tests once, to see what each covers");
        try {
            AnalysisResult result = new EntryPoint()
                    .execute(new File(job.tests.workingDirectory), pit, extensions, pit.getEnvironmentVariables());
            if (result.getError().isPresent() || extensions.listener.wasCutOff()) {
                throw new IllegalStateException(
                        "its run ended early", result.getError().orElse(null));
            }
            finish.tests = coverage.tests();
            finish.missedThresholds = thresholds.missedBy(result.getStatistics().orElseThrow(), job.code.get(0).module);
        } catch (RefusedException e) {
            throw e;
        } catch (RuntimeException | LinkageError failure) {
            run.rethrowFault();
            boolean red = !coverage.failed().isEmpty() && !pit.skipFailingTests();
            finish.broken = red ? Breakage.redSuite(coverage.failed(), log) : Breakage.crash(failure, log);
            failure.printStackTrace(System.err);
        }
    }

    /**
     * Exactly the classes to mutate, in one expression for each package. PIT's own default would miss the default package,
     * and spend time on the coverage of the tests' own code.
     */
    private static List<String> globsFor(Set<String> classes) {
        Map<String, StringJoiner> packages = new TreeMap<>();
        for (String name : classes) {
            int simple = name.lastIndexOf('.') + 1;
            packages.computeIfAbsent(
                            name.substring(0, simple),
                            prefix -> new StringJoiner("|", "~" + literal(prefix) + "(?:", ")"))
                    .add(literal(name.substring(simple)));
        }
        return packages.values().stream().map(StringJoiner::toString).collect(Collectors.toList());
    }

    /** PIT puts a backslash before each plus sign, even in a quotation. */
    private static String literal(String text) {
        return Pattern.quote(text).replace("+", "\\E\\x2b\\Q");
    }
}

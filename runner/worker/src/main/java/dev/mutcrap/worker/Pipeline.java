package dev.mutcrap.worker;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages.Finish;
import dev.mutcrap.shim.bridge.Messages.Setup;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.bridge.RefusedException;
import dev.mutcrap.worker.execute.Executor;
import dev.mutcrap.worker.execute.result.Blocks;
import dev.mutcrap.worker.mutants.MutantFinder;
import dev.mutcrap.worker.mutants.Mutants;
import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.MutantSearch;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.plan.Planner;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.profile.Profiler;
import dev.mutcrap.worker.record.Recorder;
import dev.mutcrap.worker.record.Summary;
import dev.mutcrap.worker.record.Thresholds;
import dev.mutcrap.worker.scan.Scan;
import dev.mutcrap.worker.scan.Scanner;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** One module's analysis, from its class files to its stored run. */
final class Pipeline {
    private final Job job;
    private final Options options;
    private final NativeRun run;
    private final Events events;
    private final Setup setup;
    private final Thresholds thresholds;

    private Pipeline(Job job, Options options, NativeRun run, Events events) {
        this.job = job;
        this.options = options;
        this.run = run;
        this.events = events;
        this.setup = run.setup();
        this.thresholds = new Thresholds(options);
    }

    private Summary stages(Consumer<String> warnings) throws BrokenRunException {
        Scan scan = timed("scan", new Scanner(job, options, setup, run).scan(warnings));
        if (scan.mutable.isEmpty()) {
            return Summary.NOTHING_TO_RUN;
        }
        try (Pit pit = new Pit(job, options, setup, scan.mutable, scan.hidden(), warnings)) {
            if (!new MutantSearch(pit, true).findsAny()) {
                return Summary.NOTHING_TO_RUN;
            }
            Profiler profiler = new Profiler(pit, options, run, events::phase, warnings);
            MutantFinder finder = timed("set-up", new MutantFinder(pit, scan.codebase, profiler.asTheBuild));
            Profile profile = timed("profile", profiler.profile(scan));
            Mutants mutants = timed("search", finder.find(profile, thresholds.areSet));
            finder.sendOutlines(run);
            Plan plan = timed("plan", new Planner(pit, run).plan(mutants, profile));
            Blocks blocks = new Executor(pit, scan, profile, run, events, warnings).execute(plan);
            return timed("run", new Recorder(pit, scan.codebase, profile, run, thresholds).record(blocks, mutants));
        }
    }

    /** Notes in the log that a stage has given its result. */
    private static <T> T timed(String stage, T result) {
        System.err.println("mutcrap: the " + stage + " ended at "
                + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
        return result;
    }

    /** Stores the run, also a broken one, and returns whether it broke. */
    static boolean analyse(Job job, Engine engine, Events events) {
        Options options = new Options(job);
        try (NativeRun run = engine.open(Opening.of(job, options))) {
            Finish finish = new Pipeline(job, options, run, events).finish();
            run.finish(finish);
            return finish.broken != null;
        }
    }

    private Finish finish() {
        Finish finish = new Finish();
        finish.path = job.run;
        List<String> warnings = new CopyOnWriteArrayList<>();
        try {
            Summary summary = stages(warnings::add);
            finish.tests = summary.tests;
            finish.missedThresholds = summary.missedThresholds;
        } catch (BrokenRunException e) {
            finish.broken = e.getMessage();
        } catch (RefusedException e) {
            throw e;
        } catch (RuntimeException | LinkageError failure) {
            run.rethrowFault();
            finish.broken = Breakage.crash(failure, Pit.log(job));
            failure.printStackTrace(System.err);
        }
        finish.warnings.addAll(warnings);
        return finish;
    }
}

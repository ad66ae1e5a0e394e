package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.Messages.Reach;
import dev.mutcrap.shim.bridge.Messages.Setup;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Options;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;

/** The stage that reads the class files, and tells Rust of each method. */
public final class Scanner {
    private final Job job;
    private final Options options;
    private final Setup setup;
    private final NativeRun run;

    public Scanner(Job job, Options options, Setup setup, NativeRun run) {
        this.job = job;
        this.options = options;
        this.setup = setup;
        this.run = run;
    }

    public Scan scan() throws BrokenRunException {
        try {
            Codebase codebase = new Codebase(job);
            Exclusions exclusions = new Exclusions(options.toReportOptions(), options.list(PitOption.targetClasses));
            ClassScanner classes = new ClassScanner(job, codebase, exclusions, run::addMethods);
            Set<String> mutable = classes.scanCode();
            if (setup.testCopies) {
                mutable.addAll(classes.scanTestCopies());
            }
            Reach reach = run.reach(setup.followsChanges ? TestClasses.scan(job, codebase.tests) : List.of());
            if (reach.classes != null) {
                mutable.retainAll(reach.classes);
            }
            return new Scan(codebase, mutable, reach.changedTests);
        } catch (UncheckedIOException e) {
            throw new BrokenRunException(
                    "Cannot read the module's classes and sources: " + e.getCause() + ". Make them readable.", e);
        }
    }
}

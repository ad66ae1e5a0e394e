package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.Messages.Measure;
import dev.mutcrap.shim.bridge.Messages.Reach;
import dev.mutcrap.shim.bridge.Messages.Setup;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Options;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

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

    public Scan scan(Consumer<String> warnings) throws BrokenRunException {
        try {
            boolean written = setup.measure == Measure.WRITTEN;
            if (written) {
                Versions.addFolders(job);
            }
            Codebase codebase = new Codebase(job, written, setup.loggingCalls);
            if (!written && !codebase.code.versions().isEmpty()) {
                warnings.accept(
                        "The measure classic does not analyse the versioned classes of a multi-release build, such as "
                                + codebase.code.versions().iterator().next() + ". measure = written does.");
            }
            Exclusions exclusions = new Exclusions(options.toReportOptions(), options.list(PitOption.targetClasses));
            Sources.Packages packages = new Declarations(Path.of(job.root), run);
            ClassScanner classes = new ClassScanner(job, codebase, exclusions, packages, run::addMethods);
            Set<String> mutable = classes.scanCode();
            if (setup.testCopies) {
                mutable.addAll(classes.scanTestCopies());
            }
            Reach reach = run.reach(setup.followsChanges ? TestClasses.scan(job, codebase.tests, packages) : List.of());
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

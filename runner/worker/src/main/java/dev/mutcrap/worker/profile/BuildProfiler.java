package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.Messages.RedSuite;
import dev.mutcrap.shim.bridge.Messages.RedTest;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.MinionLauncher.Form;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.scan.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Runs the build's suites in the JVMs that the build would start, and finds out about a red one. */
final class BuildProfiler {
    private final Pit pit;
    private final Scan scan;
    private final NativeRun run;

    BuildProfiler(Pit pit, Scan scan, NativeRun run) {
        this.pit = pit;
        this.scan = scan;
        this.run = run;
    }

    Forks profile(List<Suite> suites) throws BrokenRunException {
        Probes probes = new Probes(scan.codebase, scan.mutable);
        MinionLauncher launcher = launcher(suites, probes);
        List<Fork> forks = new ArrayList<>();
        CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
        for (Suite suite : suites) {
            for (Fork fork :
                    Fork.of(suite, suite.equals(suites.get(0)) ? "" : " in suite " + (suites.indexOf(suite) + 1))) {
                running.join();
                ForkRun green = runUntilGreen(fork, launcher);
                forks.add(green.fork);
                boolean isOfUse = green.fork.failures().isEmpty() || pit.options.skipFailingTests();
                running = isOfUse ? green.repeatAndEnd(probes) : CompletableFuture.runAsync(green::end, Runnable::run);
            }
        }
        List<Fork> red = forks.stream().filter(it -> !it.failures().isEmpty()).collect(Collectors.toList());
        if (!red.isEmpty() && !pit.options.skipFailingTests()) {
            running.join();
            throw new BrokenRunException(run.explain(describe(red, launcher)), null);
        }
        return new Forks(forks, probes, launcher, running);
    }

    private MinionLauncher launcher(List<Suite> suites, Probes probes) throws BrokenRunException {
        boolean verbose = pit.options.getVerbosity().showMinionOutput();
        try {
            return new MinionLauncher(pit.job, suites, scan.codebase, probes, verbose);
        } catch (IOException e) {
            throw new BrokenRunException(
                    "Cannot prepare the tests' JVM: " + e + ". Check its arguments, and the room on the disk.", e);
        }
    }

    private static ForkRun runUntilGreen(Fork fork, MinionLauncher launcher) throws BrokenRunException {
        ForkRun last = new ForkRun(fork, launcher, Form.PROBES);
        for (int left = fork.suite.reruns; left > 0 && !last.fork.failures().isEmpty(); left--) {
            last.end();
            last = new ForkRun(fork.again(fork.classes), launcher, Form.PROBES);
        }
        return last;
    }

    private RedSuite describe(List<Fork> red, MinionLauncher launcher) throws BrokenRunException {
        RedSuite suite = new RedSuite();
        red.stream().flatMap(fork -> fork.failures().stream()).forEach(failure -> {
            RedTest test = new RedTest();
            test.name = failure.name;
            test.testClass = failure.test.testClass;
            test.stackTrace = failure.stackTrace;
            failure.failure.chain.forEach(thrown -> test.types.addAll(thrown.types));
            suite.tests.add(test);
            System.err.println(failure.name + " fails without any mutant: " + failure.stackTrace);
        });
        Fork first = red.get(0);
        TestId test = first.failures().get(0).test;
        List<String> classes = test.testClass.isEmpty() ? first.classes : List.of(test.testClass);
        suite.passesAlone = passes(test, new ForkRun(first.again(classes), launcher, Form.PROBES));
        suite.passesWithoutProbes =
                suite.passesAlone || passes(test, new ForkRun(first.again(classes), launcher, Form.AS_COMPILED));
        suite.unapplied = pit.job.tests.unapplied;
        suite.packageFirst = pit.job.tests.packageFirst;
        suite.log = Pit.log(pit.job).toString();
        return suite;
    }

    private static boolean passes(TestId test, ForkRun run) {
        run.end();
        return run.fork.traces.containsKey(test)
                && run.fork.traces.get(test).failures.isEmpty();
    }
}

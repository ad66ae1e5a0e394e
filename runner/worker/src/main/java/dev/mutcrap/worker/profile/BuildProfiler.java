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
import dev.mutcrap.worker.reuse.Cache;
import dev.mutcrap.worker.scan.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs the build's suites in the JVMs that the build would start, and finds out about a red one. */
final class BuildProfiler {
    private final Pit pit;
    private final Scan scan;
    private final NativeRun run;
    private final Probes probes;
    private final Consumer<String> console;
    private final Set<String> profiled = new HashSet<>();
    private Predicate<TestTrace> repeated;

    /** The second run of the latest fork. It gives those of its JVMs that are still running. */
    private CompletableFuture<List<ForkRun>> running = CompletableFuture.completedFuture(List.of());

    BuildProfiler(Pit pit, Scan scan, NativeRun run, Consumer<String> console) {
        this.console = console;
        this.probes = new Probes(scan.codebase, scan.mutable);
        this.pit = pit;
        this.scan = scan;
        this.run = run;
    }

    /** With a {@code cache}, it runs only the classes of which that has no profile that holds. */
    Forks profile(List<Suite> suites, Optional<Cache> cache) throws BrokenRunException {
        MinionLauncher launcher = launcher(suites, cache);
        List<Fork> planned = new ArrayList<>();
        for (int at = 0; at < suites.size(); at++) {
            planned.addAll(Fork.of(suites.get(at), at == 0 ? "" : " in suite " + (at + 1)));
        }
        Optional<KeptProfile> kept =
                cache.map(it -> new KeptProfile(it, probes, planned, new ClassState(scan.codebase.tests)));
        // A cache that any test has filled matters to reuse, whether or not a mutant is near it.
        repeated = trace -> cache.isPresent() || IntStream.of(trace.probes).anyMatch(probes::isInMutableClass);
        int threads = pit.options.getNumberOfThreads();
        List<Fork> forks = new ArrayList<>();
        for (Fork fork : planned) {
            kept.filter(it -> it.computedLong(fork)).ifPresent(any -> launcher.optimise(fork.suite));
            forks.add(kept.isPresent() && fill(fork, kept.get(), launcher, threads) ? fork : runWhole(fork, launcher));
        }
        forks.stream().filter(Fork::computesLong).forEach(fork -> launcher.optimise(fork.suite));
        List<Fork> red = forks.stream().filter(it -> !it.failures().isEmpty()).collect(Collectors.toList());
        if (!red.isEmpty() && !pit.options.skipFailingTests()) {
            endLatest();
            throw new BrokenRunException(run.explain(describe(red, launcher)), null);
        }
        Optional<KeptProfile> usable = kept.filter(any -> red.isEmpty() && !launcher.isBlind());
        if (usable.isEmpty() && kept.isPresent()) {
            console.accept("No result is reused or kept, because "
                    + (red.isEmpty()
                            ? "the tests' JVM does not show which files they use."
                            : "tests fail without any mutant."));
        }
        CompletableFuture<List<ForkRun>> ready = running.thenCompose(last -> ForkRun.convert(last, launcher))
                .thenCombine(
                        running.thenRunAsync(() -> usable.ifPresent(it -> it.store(forks))), (last, stored) -> last);
        return new Forks(forks, probes, launcher, usable.map(it -> it.cache), profiled.size(), ready);
    }

    /** Whether the cache and a run of the stale classes, in so many JVMs at most, have filled it. */
    private boolean fill(Fork fork, KeptProfile kept, MinionLauncher launcher, int threads) {
        List<Fork> parts = kept.rest(fork, threads);
        if (parts.isEmpty()) {
            return false;
        }
        return parts.get(0).classes.isEmpty() ? kept.fill(fork, parts) : runParts(fork, parts, kept, launcher);
    }

    private boolean runParts(Fork fork, List<Fork> parts, KeptProfile kept, MinionLauncher launcher) {
        makeWay();
        System.err.println(
                "mutcrap: profiling the stale classes of " + fork.suite.name + " in " + parts.size() + " JVMs");
        List<ForkRun> runs = ForkRun.ofParts(parts, launcher, kept.millisOf(fork));
        parts.forEach(this::count);
        if (runs.stream().filter(it -> it.fork.failures().isEmpty()).count() == parts.size()) {
            boolean filled = kept.fill(fork, parts);
            finish(runs, filled);
            return filled;
        }
        finish(runs, false);
        if (parts.size() == 1) {
            return false;
        }
        // They may have got in each other's way.
        return fill(fork, kept, launcher, 1);
    }

    private Fork runWhole(Fork fork, MinionLauncher launcher) throws BrokenRunException {
        ForkRun last = start(fork, launcher);
        for (int left = fork.suite.reruns; left > 0 && !last.fork.failures().isEmpty(); left--) {
            last.end();
            last = start(fork.again(fork.classes), launcher);
        }
        finish(List.of(last), last.fork.failures().isEmpty() || pit.options.skipFailingTests());
        return last.fork;
    }

    private ForkRun start(Fork fork, MinionLauncher launcher) throws BrokenRunException {
        makeWay();
        ForkRun started = new ForkRun(fork, launcher, Form.PROBES);
        count(fork);
        return started;
    }

    private void makeWay() {
        endLatest();
        if (profiled.isEmpty()) {
            console.accept(Profiler.RUNNING);
        }
    }

    private void count(Fork ran) {
        ran.allClasses().stream().filter(name -> !name.isEmpty()).forEach(name -> profiled.add(ran.name() + name));
    }

    private void endLatest() {
        running.join().forEach(ForkRun::end);
        running = CompletableFuture.completedFuture(List.of());
    }

    private void finish(List<ForkRun> runs, boolean isOfUse) {
        if (isOfUse) {
            running = ForkRun.repeat(runs, repeated, probes);
        } else {
            runs.forEach(ForkRun::end);
        }
    }

    private MinionLauncher launcher(List<Suite> suites, Optional<Cache> cache) throws BrokenRunException {
        boolean verbose = pit.options.getVerbosity().showMinionOutput();
        try {
            return new MinionLauncher(pit.job, suites, scan.codebase, probes, cache.map(it -> it.code), verbose);
        } catch (IOException e) {
            throw new BrokenRunException(
                    "Cannot prepare the tests' JVM: " + e + ". Check its arguments, and the room on the disk.", e);
        }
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

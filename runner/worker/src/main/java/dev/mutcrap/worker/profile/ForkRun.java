package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Worker;
import dev.mutcrap.worker.jvm.Connection;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.MinionLauncher.Form;
import dev.mutcrap.worker.jvm.MinionProcess;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.threads.Threads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A JVM that has run one fork's classes on unmutated code, as the build does. */
final class ForkRun {
    private static final long SLACK_MILLIS = 5000;

    /** A second run is only to show which code runs again. That of a test which computes for long is cut off here. */
    private static final long STEPS_AGAIN = 20_000_000;

    final Fork fork;
    private MinionProcess minion;

    /** Runs the classes for as long as they take, and tells {@code fork} what they do. */
    ForkRun(Fork fork, MinionLauncher launcher, Form form) throws BrokenRunException {
        this(fork, launcher, form, Long.MAX_VALUE);
    }

    private ForkRun(Fork fork, MinionLauncher launcher, Form form, long millis) throws BrokenRunException {
        this.fork = fork;
        while (!runs(launcher, form, millis)) {
            System.err.println("mutcrap: a test of " + fork.suite.name
                    + " computes for long, so all start again in a JVM that optimises");
            launcher.optimise(fork.suite);
        }
    }

    /** Profiles {@code parts} at the same time, and gives those whose JVMs have lasted. All took {@code usualMillis} before. */
    static List<ForkRun> ofParts(List<Fork> parts, MinionLauncher launcher, long usualMillis) {
        // One may wait for what another holds.
        long millis = parts.size() > 1 ? patience(usualMillis) : Long.MAX_VALUE;
        return lasting(parts, part -> {
                    try {
                        return Optional.of(new ForkRun(part, launcher, Form.PROBES, millis));
                    } catch (BrokenRunException onlyAllCanTell) {
                        return Optional.empty();
                    }
                })
                .join();
    }

    /** Gives each item a thread, and returns at once. */
    private static <T> CompletableFuture<List<ForkRun>> lasting(List<T> items, Function<T, Optional<ForkRun>> work) {
        return Threads.startEach("profile", items, work)
                .thenApply(runs -> runs.stream().flatMap(Optional::stream).collect(Collectors.toList()));
    }

    private static long patience(long usualMillis) {
        return 2 * usualMillis + SLACK_MILLIS;
    }

    /** False if it is given up for a test that wants the optimising compiler. */
    private boolean runs(MinionLauncher launcher, Form form, long millis) throws BrokenRunException {
        long start = System.nanoTime();
        AtomicReference<TestId> current = new AtomicReference<>();
        List<Stretch> stretches = new ArrayList<>();
        Trial trial = trial(fork);
        trial.tellsOfLongTest = launcher.canOptimise(fork.suite);
        try {
            minion = launcher.start(fork.suite, form);
            if (!minion.profile(trial, millis, current::set, stretches::add)) {
                minion.end();
                return false;
            }
        } catch (IOException e) {
            Optional.ofNullable(minion).ifPresent(MinionProcess::end);
            throw new BrokenRunException(whyEnded(current.get(), e) + " " + Worker.tail(launcher.testLog()), e);
        }
        fork.millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        stretches.forEach(fork::add);
        return true;
    }

    private static Trial trial(Fork fork) {
        Trial trial = new Trial();
        trial.classes = fork.classes;
        return trial;
    }

    static String whyEnded(TestId current, IOException cause) {
        if (current == null) {
            return "The tests' JVM could not be started" + (cause.getMessage() == null ? "" : ": " + cause.getMessage())
                    + ".\nCheck the tests' JVM arguments, and that they run on Java 11 or later.";
        }
        String place = current.equals(TestId.OUTSIDE_CLASSES) ? "" : " in " + Breakage.readable(current.toString());
        return "The tests' JVM ended" + place + " without any mutant, so nothing can be measured."
                + "\nLook for a call of System.exit, a crash or a lack of memory.";
    }

    /**
     * Runs the classes with a {@code wanted} test a second time, to see which code they run only once. Returns at once. The result has
     * the runs in which all have passed again. The others' JVMs have ended.
     */
    static CompletableFuture<List<ForkRun>> repeat(List<ForkRun> runs, Predicate<TestTrace> wanted, Probes probes) {
        return lasting(runs, run -> run.repeat(wanted, probes));
    }

    private Optional<ForkRun> repeat(Predicate<TestTrace> wanted, Probes probes) {
        Set<String> classes = fork.traces.values().stream()
                .filter(wanted)
                .map(trace -> trace.id.testClass)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (!classes.isEmpty() && passesAgain(classes, probes)) {
            return Optional.of(this);
        }
        end();
        return Optional.empty();
    }

    private boolean passesAgain(Set<String> classes, Probes probes) {
        boolean ended = false;
        Fork again = fork.again(List.copyOf(classes));
        try {
            Trial trial = trial(again);
            trial.stepLimit = STEPS_AGAIN;
            minion.profile(trial, patience(fork.millis), begun -> {}, again::add);
            ended = true;
        } catch (IOException e) {
            System.err.println("mutcrap: the tests of " + fork.suite.name + " cannot all run a second time: " + e);
        }
        TestTrace all = new TestTrace(TestId.OUTSIDE_CLASSES, "");
        boolean cutOff = again.traces.values().stream().anyMatch(trace -> trace.cutOff);
        if (cutOff) {
            again.traces.values().forEach(all::addCodeOf);
        }
        classes.stream()
                .flatMap(name -> fork.tracesOf(name).stream())
                .forEach(trace -> trace.compareWith(again.traces.get(trace.id), all, probes));
        return ended && !cutOff && again.failures().isEmpty() && fork.failures().isEmpty();
    }

    /** Makes their JVMs minions for mutants. Returns at once. The result lacks those that had to be ended. */
    static CompletableFuture<List<ForkRun>> convert(List<ForkRun> runs, MinionLauncher launcher) {
        return lasting(runs, run -> Optional.of(run).filter(it -> launcher.convert(it.minion)));
    }

    Connection connection() {
        return minion;
    }

    void end() {
        minion.end();
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.jvm.Connection;
import dev.mutcrap.worker.profile.Fork;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** One thread's minions, one for each suite. Each serves class after class, and is replaced when it dies or its state is in doubt. */
final class MinionSlot implements AutoCloseable {
    /** Libraries hold on to the classes that they have seen, and so to their loaders. */
    private static final int MAX_LOADERS = 200;

    private static final long LOGGED_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Connection.Opener opener;
    private final Limits limits;
    private final FileTurns files;
    private final Predicate<Scope> endsEarly;
    private final Map<Suite, LiveMinion> minions = new HashMap<>();
    /** The latest pass on unmutated code in each new class loader or JVM. On a busy machine it takes longer than the profile. */
    private final Map<Scope, Result> freshPasses = new HashMap<>();

    private MutatedClass subject;

    /** Whether no JVM may be beside the one that runs, since even an idle one may hold a port. */
    private boolean alone;

    /** {@code endsEarly} tells the tests whose later cases need not run once one has failed. */
    MinionSlot(Connection.Opener opener, Limits limits, FileTurns files, Predicate<Scope> endsEarly) {
        this.endsEarly = endsEarly;
        this.opener = opener;
        this.limits = limits;
        this.files = files;
    }

    /** Begins with a minion in which all of {@code ran} has passed. */
    void adopt(Connection connection, Fork ran) {
        minions.put(ran.suite, new LiveMinion(connection, ran));
    }

    /** Sets the class whose mutants run next. */
    void load(MutatedClass subject) {
        this.subject = subject;
    }

    /** From now on keeps no JVM beside the one that runs. False if there is none that could have disturbed this scope. */
    boolean keepAlone(Scope scope) {
        boolean hasOthers = minions.size() > (shared(scope).isPresent() ? 1 : 0);
        alone |= hasOthers;
        return hasOthers;
    }

    private Optional<LiveMinion> shared(Scope scope) {
        return Optional.ofNullable(scope.place == Scope.Place.NEW_JVM ? null : minions.get(scope.fork.suite));
    }

    /** Whether all of it has passed on unmutated code in the minion that would run it. */
    boolean hasPassed(Scope scope) {
        return shared(scope).filter(it -> !it.passesOf(scope).isEmpty()).isPresent();
    }

    boolean failedSincePassing(Scope scope) {
        return shared(scope).filter(it -> it.failed.contains(scope)).isPresent();
    }

    /** Whether a mutant or other tests may have left something behind for it. */
    boolean isUsed(Scope scope) {
        return shared(scope).filter(LiveMinion::isMixed).isPresent();
    }

    /** Its result tells how often it entered the task's block. {@code ignored} are the tests whose failures say nothing. */
    Result runUnmutated(Task task, Scope scope, Predicate<TestId> ignored) throws IOException {
        long millis = limits.unmutatedMillis(scope.fork);
        if (scope.place == Scope.Place.SHARED_JVM && hasPassed(scope)) {
            millis = millisAgain(scope);
        } else if (scope.place == Scope.Place.SHARED_JVM && isUsed(scope)) {
            millis = limits.firstRunMillis(scope);
        }
        Trial trial = scope.trial();
        trial.probe = task.probe;
        Result result = task.note(scope, run(scope, trial, millis)).without(ignored);
        if (result.kind == Result.Kind.PASSED && scope.place == Scope.Place.SHARED_JVM) {
            limits.notePass(result.nanos);
            shared(scope).ifPresent(minion -> minion.passed(scope, result));
        } else if (result.kind == Result.Kind.PASSED) {
            freshPasses.put(scope, result);
        }
        return result;
    }

    /** A run on unmutated code as far as the case that has {@code failed} under the mutant. Empty if all of it must run. */
    Optional<Result> runUpTo(Task task, Scope scope, Result failed) throws IOException {
        if (!endsEarly.test(scope) || failed.failures.isEmpty() || !hasPassed(scope)) {
            return Optional.empty();
        }
        Trial trial = scope.trial();
        trial.probe = task.probe;
        trial.lastCase = failed.failures.get(0).name;
        return Optional.of(task.note(scope, run(scope, trial, millisAgain(scope))));
    }

    /** For tests that have nothing to start. If they hang now, they wait for what a mutant still holds. */
    private long millisAgain(Scope scope) {
        return limits.millis(scope.profileMillis(), sum(yardstick(scope), it -> it.nanos), true);
    }

    /** An attempt that does not count gives up sooner. */
    Result runMutated(Task task, Scope scope, Predicate<TestId> ignored, boolean counts) throws IOException {
        Set<Result> unmutated = yardstick(scope);
        long profileMillis = scope.profileMillis();
        Trial trial = scope.trial();
        trial.mutant = task.number;
        trial.byClass = scope.width == Scope.Width.FORK || scope.isGroup();
        trial.endsAtFailure = endsEarly.test(scope);
        trial.probe = task.probe;
        trial.stepLimit = scope.isGroup() ? limits.groupSteps(scope) : limits.steps(sum(unmutated, it -> it.steps));
        trial.graceNanos = limits.graceNanos(profileMillis, counts);
        long millis = limits.millis(profileMillis, sum(unmutated, it -> it.nanos), counts);
        Result result = task.note(scope, run(scope, trial, millis)).without(ignored);
        task.latest.put(scope, result);
        if (result.kind != Result.Kind.PASSED && scope.place == Scope.Place.SHARED_JVM && !scope.isGroup()) {
            shared(scope).ifPresent(minion -> minion.failed.add(scope));
        }
        return result;
    }

    private Set<Result> yardstick(Scope scope) {
        return shared(scope)
                .map(minion -> minion.passesOf(scope))
                .filter(passes -> !passes.isEmpty())
                .orElseGet(() -> Set.of(Limits.ofNewPlace(scope.fork, freshPasses.get(scope))));
    }

    private static long sum(Set<Result> results, ToLongFunction<Result> part) {
        return results.stream().mapToLong(part).sum();
    }

    private Result run(Scope scope, Trial trial, long millis) throws IOException {
        Set<String> held = files.take(scope);
        try {
            LiveMinion minion = minionFor(scope, trial.mutant != 0);
            minion.note(scope, trial.mutant != 0);
            Result result = minion.connection.run(trial, millis);
            if (isCostly(scope, result)) {
                System.err.println("mutcrap: " + result.kind + " after " + result.nanos / 1_000_000 + " ms: " + scope
                        + ", mutant " + trial.mutant + " of " + subject.name);
            }
            if (scope.place == Scope.Place.NEW_JVM) {
                minion.connection.end();
            } else if (isLost(result) || minion.loaders >= MAX_LOADERS) {
                discard(scope);
            }
            return result;
        } finally {
            files.release(held);
        }
    }

    private static boolean isLost(Result result) {
        return result.kind == Result.Kind.TIMED_OUT || result.kind == Result.Kind.DIED;
    }

    /** Whether the log should show it. */
    static boolean isCostly(Scope scope, Result result) {
        return isLost(result) || scope.place != Scope.Place.SHARED_JVM || result.nanos > LOGGED_NANOS;
    }

    private LiveMinion minionFor(Scope scope, boolean mutated) throws IOException {
        Optional<LiveMinion> old = shared(scope);
        if (alone && minions.size() > (old.isPresent() ? 1 : 0)) {
            close();
            old = Optional.empty();
        }
        try {
            if (old.isPresent()) {
                return define(old.get(), scope, mutated);
            }
        } catch (MutatedClass.RefusedClassException e) {
            throw e;
        } catch (IOException endedWhileIdle) {
            discard(scope);
        }
        LiveMinion minion = new LiveMinion(opener.open(scope.fork.suite));
        try {
            define(minion, scope, mutated);
        } catch (IOException e) {
            minion.connection.end();
            throw e;
        }
        if (scope.place != Scope.Place.NEW_JVM) {
            minions.put(scope.fork.suite, minion);
        }
        return minion;
    }

    private LiveMinion define(LiveMinion minion, Scope scope, boolean mutated) throws IOException {
        byte[] wanted = mutated ? subject.withMutants : subject.without;
        if (minion.defined != wanted
                && !minion.connection.define(subject.name, wanted, limits.unmutatedMillis(scope.fork))) {
            throw new MutatedClass.RefusedClassException(subject.name, mutated);
        }
        minion.defined = wanted;
        return minion;
    }

    /** Ends the minion that would run this. Its next run starts a new one. */
    void discard(Scope scope) {
        Optional.ofNullable(minions.remove(scope.fork.suite)).ifPresent(minion -> minion.connection.end());
    }

    /** The slot can be used again afterwards. */
    @Override
    public void close() {
        minions.values().forEach(minion -> minion.connection.end());
        minions.clear();
    }
}

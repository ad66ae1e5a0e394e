package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.worker.jvm.Connection;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One running minion, and what it has been through. */
final class LiveMinion {
    final Connection connection;

    /** The latest pass on unmutated code of each single test and class. */
    final Map<Scope, Result> passes = new HashMap<>();

    /** For each test, the first pass that it had a part in. */
    final Map<TestTrace, Result> groupPasses = new HashMap<>();

    /** What has failed under a mutant since it last passed on unmutated code. */
    final Set<Scope> failed = new HashSet<>();

    /** Null as long as it has run nothing. */
    private Scope latest;

    private boolean mixed;
    int loaders;

    /** The form of a class that it was given last. */
    byte[] defined;

    LiveMinion(Connection connection) {
        this.connection = connection;
    }

    /** One in which the profile has run. A group may take as long as all of its classes did there. */
    LiveMinion(Connection connection, Fork ran) {
        this(connection);
        mixed = true;
        Map<String, Result> ofClasses = new HashMap<>();
        for (TestTrace test : ran.traces.values()) {
            groupPasses.put(test, ofClasses.computeIfAbsent(test.id.testClass, name -> passOf(ran.tracesOf(name))));
        }
    }

    private static Result passOf(List<TestTrace> tests) {
        return new Result(
                Result.Kind.PASSED,
                tests.stream().mapToLong(it -> it.steps).sum(),
                tests.stream().mapToLong(it -> it.nanos).sum());
    }

    void note(Scope scope, boolean mutated) {
        mixed |= mutated || (latest != null && !latest.equals(scope));
        latest = scope;
        loaders += scope.place == Scope.Place.NEW_LOADER ? 1 : 0;
    }

    /** Whether a mutant, or other tests than the latest, may have left something behind in it. */
    boolean isMixed() {
        return mixed;
    }

    /** The passes that tell what the scope takes here; empty if some of it has not passed yet. */
    Set<Result> passesOf(Scope scope) {
        if (!scope.isGroup()) {
            return passes.containsKey(scope) ? Set.of(passes.get(scope)) : Set.of();
        }
        Set<Result> all = new HashSet<>();
        scope.traces.forEach(test -> all.add(groupPasses.get(test)));
        return all.contains(null) ? Set.of() : all;
    }

    void passed(Scope scope, Result result) {
        failed.remove(scope);
        if (!scope.isGroup()) {
            passes.put(scope, result);
        }
        scope.traces.forEach(test -> groupPasses.putIfAbsent(test, result));
    }
}

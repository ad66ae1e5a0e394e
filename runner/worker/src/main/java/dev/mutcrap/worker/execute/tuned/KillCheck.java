package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.shim.bridge.Messages.Series;
import dev.mutcrap.shim.bridge.Messages.Standing;
import dev.mutcrap.shim.bridge.Messages.Weight;
import java.io.IOException;
import java.util.Optional;

/** Runs one scope with a mutant and without, until Rust can say what it has shown. */
final class KillCheck {
    /** What a scope has shown of a mutant. */
    static final class Answer {
        final Weight weight;

        /** Its last failure under the mutant; null if it had none. */
        final Result failure;

        Answer(Weight weight, Result failure) {
            this.weight = weight;
            this.failure = failure;
        }
    }

    private static final Answer UNRELIABLE = new Answer(Weight.UNRELIABLE, null);

    private final MinionSlot slot;
    private final TestReliability tests;
    private final Judge judge;
    private final UnmutatedRuns unmutated;

    KillCheck(MinionSlot slot, TestReliability tests, Judge judge, Remarks remarks) {
        this.slot = slot;
        this.tests = tests;
        this.judge = judge;
        this.unmutated = new UnmutatedRuns(slot, tests, judge, remarks);
    }

    private Series seriesOf(Task task, Scope scope, boolean screening) {
        Series series = new Series();
        series.profileHits = scope.dueHits(task.probe);
        if (scope.place == Scope.Place.SHARED_JVM) {
            series.runsCodeOnce = scope.traces.stream().anyMatch(it -> it.mayHitOnce(task.probe));
            series.changesState = scope.profileHits(Hits.STATIC_CHANGES) + scope.profileHits(Hits.JDK_CHANGES) > 0;
        }
        series.screening = screening;
        series.crowded = tests.crowded;
        return series;
    }

    /** For tests in a new class loader or JVM that may fail for lack of others. A failure is neither confirmed nor held against them. */
    Weight screen(Task task, Scope scope) throws IOException {
        Series series = seriesOf(task, scope, true);
        series.standing = Standing.UNTRIED;
        Weight weight = judge.weigh(series, slot.runMutated(task, scope, tests.ignoredIn(scope), false), true);
        return weight == Weight.RUN_UNMUTATED ? judge.weigh(series, unmutated.run(task, scope), false) : weight;
    }

    Answer run(Task task, Scope scope, boolean screening) throws IOException {
        Series series = seriesOf(task, scope, screening);
        Optional<Result> first = firstAttempt(task, scope, tests.standing(scope) == Standing.FLAKY);
        if (first.isEmpty()) {
            return UNRELIABLE;
        }
        series.standing = tests.standing(scope);
        Result result = first.get();
        Result failure = null;
        Weight weight = Weight.RUN_MUTATED;
        while (true) {
            boolean mutated = weight == Weight.RUN_MUTATED;
            failure = mutated && result.kind != Kind.PASSED && result.kind != Kind.MISSING ? result : failure;
            weight = judge.weigh(series, result, mutated);
            if (weight == Weight.RUN_MUTATED) {
                result = slot.runMutated(task, scope, tests.ignoredIn(scope), true);
            } else if (weight == Weight.RUN_UNMUTATED) {
                result = control(task, scope, series.standing, failure);
            } else {
                break;
            }
        }
        if (weight == Weight.UNRELIABLE) {
            unmutated.recover(task, scope, result);
        } else if (weight == Weight.STANDS) {
            tests.noteSteady(scope);
        }
        return new Answer(weight, failure);
    }

    /** Tests that are known to be steady need to show only that they do not fail where they did under the mutant. */
    private Result control(Task task, Scope scope, Standing standing, Result failure) throws IOException {
        Optional<Result> partial =
                standing == Standing.STEADY && failure != null ? slot.runUpTo(task, scope, failure) : Optional.empty();
        return partial.isPresent() ? partial.get() : unmutated.run(task, scope);
    }

    /** Empty if the scope does not pass without the mutant. */
    private Optional<Result> firstAttempt(Task task, Scope scope, boolean flaky) throws IOException {
        // The first run also initialises classes and starts frameworks, on unmutated code and outside the timeout.
        if (scope.place == Scope.Place.SHARED_JVM && !slot.hasPassed(scope)) {
            if (flaky) {
                unmutated.run(task, scope);
            } else if (!unmutated.passes(task, scope)) {
                return Optional.empty();
            }
        }
        Result result = slot.runMutated(task, scope, tests.ignoredIn(scope), false);
        // What made it fail under an earlier mutant may linger, and hide this one.
        if (result.kind == Kind.PASSED && !flaky && slot.failedSincePassing(scope)) {
            return unmutated.passes(task, scope)
                    ? Optional.of(slot.runMutated(task, scope, tests.ignoredIn(scope), false))
                    : Optional.empty();
        }
        return Optional.of(result);
    }
}

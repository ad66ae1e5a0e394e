package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.shim.bridge.Messages.Series;
import dev.mutcrap.shim.bridge.Messages.Standing;
import dev.mutcrap.shim.bridge.Messages.Weight;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs tests on unmutated code, and learns from those that do not pass. */
final class UnmutatedRuns {
    private final MinionSlot slot;
    private final TestReliability tests;
    private final Judge judge;
    private final Remarks remarks;

    UnmutatedRuns(MinionSlot slot, TestReliability tests, Judge judge, Remarks remarks) {
        this.slot = slot;
        this.tests = tests;
        this.judge = judge;
        this.remarks = remarks;
    }

    Result run(Task task, Scope scope) throws IOException {
        return slot.runUnmutated(task, scope, tests.ignoredIn(scope));
    }

    /** Whether it passes, at once or after {@link #recover}. */
    boolean passes(Task task, Scope scope) throws IOException {
        Result result = run(task, scope);
        return result.kind == Kind.PASSED || recover(task, scope, result);
    }

    /** After a failure, tries again, and then in a new minion. Returns whether the scope can still be used. */
    boolean recover(Task task, Scope scope, Result failure) throws IOException {
        if (scope.isGroup()) {
            return false;
        }
        if (scope.place == Scope.Place.NEW_LOADER) {
            // Mostly a library still holds what an earlier run put there, such as a database. A new JVM settles it.
            // That tests do not pass in a class loader of ours says nothing against them, so they are not doubted.
            tests.giveUp(scope, failure);
            return false;
        }
        if (!tests.crowded && slot.keepAlone(scope)) {
            tests.noteNews();
            return passes(task, scope);
        }
        boolean used = slot.isUsed(scope);
        List<Result> again = untilSteady(task, scope);
        if (last(again).kind == Kind.PASSED) {
            // A minion that hung or died has been replaced already.
            return failure.kind != Kind.FAILED || hasHealed(scope, failure);
        }
        if (used) {
            System.err.println("mutcrap: replacing a minion, in which an earlier run has broken " + scope);
            slot.discard(scope);
            again = untilSteady(task, scope);
            if (last(again).kind == Kind.PASSED) {
                return true;
            }
        }
        giveUp(scope, last(again), again.size() > 1);
        return false;
    }

    /** It failed once and is steady again. A mutant's leftover may do that, but not where nothing is left over. */
    private boolean hasHealed(Scope scope, Result failure) {
        if (tests.crowded) {
            tests.suspect(scope, failure);
            return false;
        }
        tests.doubt(scope);
        if (scope.place != Scope.Place.NEW_JVM && tests.healedOnce(scope)) {
            remarks.unsteady(scope, failure);
            return true;
        }
        giveUp(scope, failure, true);
        return false;
    }

    private void giveUp(Scope scope, Result failure, boolean hasPassed) {
        tests.doubt(scope);
        if (tests.crowded) {
            tests.suspect(scope, failure);
            return;
        }
        // A whole fork in a new JVM has passed in the profile.
        boolean twoAnswers = scope.place == Scope.Place.NEW_JVM && (hasPassed || scope.width == Scope.Width.FORK);
        if (!(twoAnswers && tests.noteFlaky(scope, failure))) {
            tests.giveUp(scope, failure);
        }
    }

    /** Until Rust calls it steady, or it fails. */
    private List<Result> untilSteady(Task task, Scope scope) throws IOException {
        Series series = new Series();
        series.standing = Standing.DOUBTED;
        List<Result> results = new ArrayList<>();
        do {
            results.add(run(task, scope));
        } while (judge.weigh(series, last(results), false) == Weight.RUN_UNMUTATED);
        return results;
    }

    private static Result last(List<Result> results) {
        return results.get(results.size() - 1);
    }
}

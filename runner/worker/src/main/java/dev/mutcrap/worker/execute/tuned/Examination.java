package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Next;
import dev.mutcrap.shim.bridge.Messages.Weight;
import dev.mutcrap.worker.execute.tuned.KillCheck.Answer;
import dev.mutcrap.worker.execute.tuned.Scope.Place;
import dev.mutcrap.worker.profile.TestTrace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mutant's way through its tests. Where a scope cannot speak for the build's own run, a wider or fresher one does. */
final class Examination {
    private final Task task;
    private final KillCheck check;
    private final TestReliability tests;
    private final Judge judge;
    private final Remarks remarks;
    private final Finding finding = new Finding();
    private final Set<Scope> faced = new HashSet<>();

    /** Those that passed in a shared JVM or would, where what earlier runs have left may hide the mutant. */
    private final List<Scope> inconclusive = new ArrayList<>();

    private final int newsAtStart;
    private boolean putOff;

    /** Whether a fork now runs only for what its tests may read, and not because one needs the others. */
    private boolean maySpare;

    private Optional<Scope> ranAll = Optional.empty();

    Examination(Task task, KillCheck check, TestReliability tests, Judge judge, Remarks remarks) {
        this.task = task;
        this.check = check;
        this.tests = tests;
        this.judge = judge;
        this.remarks = remarks;
        this.newsAtStart = tests.news();
    }

    /** Empty if it has to be run again, alone or with what has been learnt of the tests. */
    Optional<Finding> run(Iterator<Scope> scopes, Optional<Scope> lastKiller) throws IOException {
        finding.observed.crowded = tests.crowded;
        while (!isOver() && scopes.hasNext()) {
            face(scopes.next());
        }
        if (!isOver()
                && task.sparing.mayHideDoubt(
                        inconclusive.stream().map(it -> it.fork).collect(Collectors.toSet()))) {
            task.sparing = Sparing.NONE;
            putOff = true;
        }
        // These are only a short cut to a kill, so each must be cheap.
        List<Scope> likely = inconclusive.stream()
                .filter(it -> !it.isGroup())
                .limit(1)
                .flatMap(first -> Stream.concat(
                                lastKiller.filter(it -> it.fork.equals(first.fork)).stream(), Stream.of(first))
                        .filter(it -> !it.testClass.isEmpty())
                        .map(it -> Scope.ofClass(it.fork, it.testClass, first.cleanPlace())))
                .collect(Collectors.toList());
        for (Scope scope : likely) {
            if (!tests.isUnusable(scope)) {
                face(scope);
            }
        }
        // A test in doubt must raise that doubt in a later run too.
        Set<TestTrace> inDoubt =
                inconclusive.stream().flatMap(it -> it.traces.stream()).collect(Collectors.toSet());
        finding.passed.removeIf(
                it -> it.width != Scope.Width.FORK && it.traces.stream().anyMatch(inDoubt::contains));
        // Any later test may read what was made once.
        maySpare = true;
        for (Scope scope : List.copyOf(inconclusive)) {
            face(Scope.ofFork(scope.fork, scope.cleanPlace()));
        }
        if (finding.ruling == null) {
            judge.rule(finding);
        }
        ranAll.ifPresent(fork -> remarks.ranAll(task, fork));
        return putOff ? Optional.empty() : Optional.of(finding);
    }

    private boolean isOver() {
        return putOff || (finding.ruling != null && finding.ruling.next == Next.STOP);
    }

    private void face(Scope scope) throws IOException {
        if (isOver() || !faced.add(scope) || givesWay(scope)) {
            return;
        }
        if (scope.cannotEnter(task.probe)) {
            inconclusive.add(scope);
        } else {
            finding.testsRun += scope.traces.size();
            if (scope.width == Scope.Width.FORK) {
                faceFork(scope);
            } else {
                act(scope, check.run(task, scope, scope.hasParts()));
            }
        }
    }

    /** Whether it cannot run now. The mutant is then put off, or has faced wider tests in its place. */
    private boolean givesWay(Scope scope) throws IOException {
        if (!tests.mayRun(scope)) {
            putOff = true;
            return true;
        }
        boolean isUnusable = tests.isUnusable(scope);
        if (isUnusable) {
            faceInstead(scope.wider());
        }
        return isUnusable;
    }

    private void faceFork(Scope all) throws IOException {
        Optional<Scope> rest = maySpare ? task.sparing.rest(all) : Optional.empty();
        if (rest.isPresent()) {
            Weight weight = check.screen(task, rest.get());
            if (weight == Weight.PASSED && task.sparing.holdsBeside(rest.get())) {
                finding.passed.add(rest.get());
                return;
            }
            if (weight == Weight.INCONCLUSIVE && all.fresher().isPresent()) {
                face(all.fresher().get());
                return;
            }
        }
        ranAll = Optional.of(all);
        act(all, check.run(task, all, true));
    }

    private void act(Scope scope, Answer answer) throws IOException {
        switch (answer.weight) {
            case NARROW:
                faceAll(scope.parts(answer.failure));
                if (!scope.isGroup() && !isOver()) {
                    confirm(scope);
                }
                break;
            case FAILED_ONCE:
                finding.unsure = true;
                tests.doubt(scope);
                remarks.unsteady(scope, answer.failure);
                doubtPass(scope);
                break;
            case INCONCLUSIVE:
                doubtPass(scope);
                break;
            case STANDS_AT_TIMES:
                finding.unsure = true;
                remarks.detectsAtTimes(scope, answer.failure);
                count(scope, answer.failure);
                break;
            case STANDS:
                count(scope, answer.failure);
                break;
            case UNPROVEN:
                finding.unsure = true;
                tests.doubt(scope);
                remarks.unsteady(scope, answer.failure);
                judge.addUnusable(finding);
                break;
            case ALONE:
                tests.suspect(scope, answer.failure);
                putOff = true;
                break;
            case UNRELIABLE:
                replace(scope);
                break;
            default:
                finding.passed.add(scope);
        }
    }

    /** For a failure that its parts do not show. One of them may have shown that its place is of no use. */
    private void confirm(Scope scope) throws IOException {
        if (!givesWay(scope)) {
            act(scope, check.run(task, scope, false));
        }
    }

    private void count(Scope scope, Result failure) {
        judge.add(finding, new Finding.Failed(scope, failure, tests.doubts(scope)));
        if (finding.ruling.next == Next.ALONE) {
            tests.suspect(scope, failure);
            putOff = true;
        }
    }

    private void doubtPass(Scope scope) throws IOException {
        if (scope.place == Place.SHARED_JVM) {
            inconclusive.add(scope);
        } else if (scope.fresher().isPresent()) {
            face(scope.fresher().get());
        }
    }

    /** After a failure without the mutant. */
    private void replace(Scope scope) throws IOException {
        if (scope.isGroup()) {
            faceAll(scope.traces.stream().map(it -> Scope.of(scope.fork, it)).collect(Collectors.toList()));
        } else if (!givesWay(scope)) {
            if (tests.news() > newsAtStart) {
                putOff = true;
            } else {
                // It is steady again, so this mutant spoils what it runs in.
                faceInstead(scope.fresher());
            }
        }
    }

    private void faceInstead(Optional<Scope> other) throws IOException {
        if (other.isPresent()) {
            face(other.get());
        } else {
            judge.addUnusable(finding);
        }
    }

    private void faceAll(List<Scope> scopes) throws IOException {
        for (Scope scope : scopes) {
            face(scope);
        }
    }
}

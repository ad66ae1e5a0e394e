package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Share;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.CacheMessages.Entry;
import dev.mutcrap.shim.bridge.CacheMessages.Passes;
import dev.mutcrap.shim.bridge.CacheMessages.Recalled;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import dev.mutcrap.worker.reuse.Cache;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells Rust what the tests did that have passed under a survivor, and spares those that it says need not run again. */
final class KeptPasses {
    private final Cache cache;
    private final List<Fork> forks;
    private final Function<TestTrace, Integer> partOf;

    KeptPasses(Cache cache, List<Fork> forks, Function<TestTrace, Integer> partOf) {
        this.forks = forks;
        this.cache = cache;
        this.partOf = partOf;
    }

    /** {@code method} is the mutant's. */
    Passes describe(Task task, int method) {
        Passes passes = new Passes();
        passes.method = method;
        passes.basis.uses = cache.code.unmarked();
        for (Scope scope : task.finding.passed) {
            if (scope.width != Scope.Width.FORK && scope.place == Scope.Place.SHARED_JVM) {
                passes.covering.addAll(ofCovering(scope, task.latest.get(scope)));
            } else if (scope.width == Scope.Width.FORK && scope.fork.isDivisible() && scope.fork.placesAllTests()) {
                passes.whole.addAll(ofWhole(task, scope));
            }
        }
        return passes;
    }

    /** One for each class, with all that ran outside the others. */
    private List<CacheMessages.Share> ofCovering(Scope scope, Result result) {
        Map<String, List<TestTrace>> classes =
                scope.traces.stream().collect(Collectors.groupingBy(it -> it.id.testClass));
        List<CacheMessages.Share> all = new ArrayList<>();
        classes.forEach((name, traces) -> {
            List<Touches> touches = new ArrayList<>(List.of(result.touches));
            result.shares.stream()
                    .filter(it -> it.testClass.equals(name) || !classes.containsKey(it.testClass))
                    .forEach(it -> touches.add(it.touches));
            all.add(share(scope, name, traces, touches));
        });
        return all;
    }

    private List<CacheMessages.Share> ofWhole(Task task, Scope scope) {
        Map<String, List<Share>> classes =
                task.latest.get(scope).shares.stream().collect(Collectors.groupingBy(it -> it.testClass));
        List<CacheMessages.Share> all = new ArrayList<>();
        classes.forEach((name, shares) -> {
            List<TestTrace> traces = scope.fork.tracesOf(name);
            List<Touches> touches = shares.stream().map(it -> it.touches).collect(Collectors.toList());
            CacheMessages.Share share = share(scope, name, traces, touches);
            share.entry = entryOf(task.probe, shares, traces);
            all.add(share);
        });
        return all;
    }

    private static Entry entryOf(int probe, List<Share> shares, List<TestTrace> traces) {
        Entry entry = new Entry();
        entry.directly = shares.stream().anyMatch(it -> it.hits != it.inInitialisers);
        entry.byInitialiser = shares.stream().anyMatch(it -> it.inInitialisers != 0);
        entry.inProfile = traces.stream().anyMatch(it -> it.hits(probe) > 0);
        entry.runsCodeOnce = traces.stream().anyMatch(it -> it.hits(probe) > 0 && it.runsCodeOnce);
        return entry;
    }

    private CacheMessages.Share share(Scope scope, String testClass, List<TestTrace> traces, List<Touches> touches) {
        CacheMessages.Share share = new CacheMessages.Share();
        share.tests = partsOf(traces);
        share.footprint = scope.width == Scope.Width.FORK
                ? cache.footprints.withInitialisers(touches)
                : cache.footprints.ofLasting(touches);
        share.changesJdk = cache.footprints.changesJdk(share.footprint);
        if (scope.width != Scope.Width.TESTS) {
            // It would run an added test too.
            share.footprint.uses.addAll(cache.code.testLists(cache.code.ofTestClass(testClass)));
        }
        return share;
    }

    private List<Integer> partsOf(Collection<TestTrace> traces) {
        return traces.stream().map(partOf).collect(Collectors.toList());
    }

    /** For the mutant of this {@code key}, whose finding no longer holds. */
    Sparing sparing(Task task, String key, Recalled answer) {
        Set<Integer> passed = Set.copyOf(answer.passed);
        Set<Integer> spared = Set.copyOf(answer.spared);
        return new Sparing() {
            @Override
            public boolean hasPassed(TestTrace trace) {
                // It may have become the first to run that code.
                return !trace.mayHitOnce(task.probe) && passed.contains(partOf.apply(trace));
            }

            @Override
            public boolean mayHideDoubt(Set<Fork> inDoubt) {
                return answer.neededAll
                        && forks.stream()
                                .filter(fork -> !inDoubt.contains(fork))
                                .anyMatch(fork -> fork.traces.values().stream().anyMatch(this::hasPassed));
            }

            @Override
            public Optional<Scope> rest(Scope all) {
                Set<String> classes = all.fork.classes.stream()
                        .filter(name -> !all.fork.tracesOf(name).isEmpty())
                        .filter(name -> spared.containsAll(partsOf(all.fork.tracesOf(name))))
                        .collect(Collectors.toSet());
                // A trial of no class would run TestNG's suite files.
                boolean divides = !classes.isEmpty() && !classes.containsAll(all.fork.classes);
                return divides ? Optional.of(all.sparing(classes)) : Optional.empty();
            }

            @Override
            public boolean holdsBeside(Scope rest) {
                CacheMessages.Spares question = new CacheMessages.Spares();
                question.key = key;
                question.others = ofWhole(task, rest);
                return cache.ask(step -> step.spares = question).suffices;
            }
        };
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Share;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.CacheMessages.Entry;
import dev.mutcrap.shim.bridge.CacheMessages.Passes;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import dev.mutcrap.worker.reuse.Cache;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells Rust what each class did in a survivor's runs of all tests, and spares those that it says need not run again. */
final class KeptPasses {
    private final Cache cache;
    private final Function<TestTrace, Integer> partOf;

    KeptPasses(Cache cache, Function<TestTrace, Integer> partOf) {
        this.cache = cache;
        this.partOf = partOf;
    }

    /** Empty if the task has passed no fork whose classes can run apart. {@code method} is the mutant's. */
    Optional<Passes> describe(Task task, int method) {
        Passes passes = new Passes();
        task.finding.passedForks.stream()
                .filter(scope -> scope.fork.isDivisible() && scope.fork.placesAllTests())
                .forEach(scope -> passes.shares.addAll(sharesOf(task, scope)));
        passes.basis.uses = new ArrayList<>(cache.code.unmarked());
        passes.basis.uses.add(method);
        return passes.shares.isEmpty() ? Optional.empty() : Optional.of(passes);
    }

    private List<CacheMessages.Share> sharesOf(Task task, Scope scope) {
        List<CacheMessages.Share> all = new ArrayList<>();
        task.shares.getOrDefault(scope, List.of()).stream()
                .collect(Collectors.groupingBy(share -> share.testClass))
                .forEach((name, shares) -> all.add(join(scope.fork, name, shares)));
        return all;
    }

    private CacheMessages.Share join(Fork fork, String testClass, List<Share> shares) {
        List<Touches> touches = shares.stream().map(it -> it.touches).collect(Collectors.toList());
        CacheMessages.Share joined = new CacheMessages.Share();
        joined.tests = partsOf(fork, testClass);
        joined.footprint = cache.footprints.ofLasting(touches);
        // It would run an added test too.
        joined.footprint.uses.addAll(cache.code.testLists(cache.code.ofTestClass(testClass)));
        if (shares.stream().anyMatch(it -> it.hits != it.inInitialisers)) {
            joined.entry = Entry.DIRECT;
        } else if (shares.stream().anyMatch(it -> it.hits != 0)) {
            joined.entry = Entry.INITIALISER;
        }
        return joined;
    }

    private List<Integer> partsOf(Fork fork, String testClass) {
        return fork.tracesOf(testClass).stream().map(partOf).collect(Collectors.toList());
    }

    /** {@code spared} are the parts of the traces that the mutant of this {@code key} need not face. */
    Sparing sparing(Task task, String key, Set<Integer> spared) {
        return new Sparing() {
            @Override
            public Optional<Scope> rest(Scope all) {
                Set<String> classes = all.fork.classes.stream()
                        .filter(name -> !all.fork.tracesOf(name).isEmpty())
                        .filter(name -> spared.containsAll(partsOf(all.fork, name)))
                        .collect(Collectors.toSet());
                return classes.isEmpty() ? Optional.empty() : Optional.of(all.sparing(classes));
            }

            @Override
            public boolean holdsBeside(Scope rest) {
                CacheMessages.Spares question = new CacheMessages.Spares();
                question.key = key;
                question.left = sharesOf(task, rest).stream()
                        .flatMap(share -> share.footprint.leaves.stream())
                        .collect(Collectors.toList());
                return cache.ask(step -> step.spares = question).suffices;
            }
        };
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.execute.tuned.Dealer.Hand;
import dev.mutcrap.worker.scan.Codebase;
import dev.mutcrap.worker.threads.Threads;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Deals batches to the minions: first to all, and then what those have put off to one with no other beside it. */
final class Schedule {
    /** A mutant that its tests detect every other time is then missed once in 256 runs. */
    private static final int SECOND_LOOKS = 7;

    private static final long SECOND_LOOKS_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Judge judge;
    private final Codebase codebase;
    private final CoveringTests covering;
    private final Supplier<MutantSwitch> switches;
    private final Results results;
    private final Remarks remarks;

    /** Each thread takes one of {@code switches}. */
    Schedule(
            Judge judge,
            Codebase codebase,
            CoveringTests covering,
            Supplier<MutantSwitch> switches,
            Results results,
            Remarks remarks) {
        this.judge = judge;
        this.codebase = codebase;
        this.covering = covering;
        this.switches = switches;
        this.results = results;
        this.remarks = remarks;
    }

    /** Closes the slots, however it ends. */
    void run(List<Task> tasks, List<MinionSlot> slots) {
        Task.takeRecalled(tasks);
        List<Task> recalled =
                tasks.stream().filter(task -> task.finding != null).collect(Collectors.toList());
        if (!recalled.isEmpty()) {
            results.publish(recalled);
        }
        try {
            TestReliability crowded = new TestReliability(true, remarks);
            if (slots.size() > 1) {
                runPhase(crowded, tasks, slots);
                // Idle minions may still hold a port.
                inParallel(slots.subList(1, slots.size()), MinionSlot::close);
            }
            TestReliability alone = crowded.alone();
            settle(alone, tasks, slots.get(0));
            lookAgain(alone, tasks, slots.get(0));
        } finally {
            inParallel(slots, MinionSlot::close);
        }
        // A task can have become needless after its turn.
        tasks.forEach(results::count);
    }

    /** It ends, since a task is run again only when something new has been learnt of a test or a class. */
    private void settle(TestReliability alone, List<Task> tasks, MinionSlot slot) {
        while (tasks.stream().anyMatch(Task::isPending)) {
            tasks.forEach(results::count);
            runPhase(alone, tasks, List.of(slot));
        }
    }

    /** No method becomes worse than the baseline has it just because a mutant got away this time. */
    private void lookAgain(TestReliability alone, List<Task> tasks, MinionSlot slot) {
        long start = System.nanoTime();
        for (int look = 0;
                look < SECOND_LOOKS && (look < 2 || System.nanoTime() - start < SECOND_LOOKS_NANOS);
                look++) {
            List<Task> survivors =
                    tasks.stream().filter(Task::makesItsMethodWorse).collect(Collectors.toList());
            // A test may meet other values than it did in the profile.
            survivors.forEach(task -> task.valueProbe = OptionalInt.empty());
            survivors.forEach(task -> task.sparing = Sparing.NONE);
            results.withdraw(survivors);
            settle(alone, tasks, slot);
        }
    }

    private void runPhase(TestReliability reliability, List<Task> tasks, List<MinionSlot> slots) {
        List<Task> pending = tasks.stream().filter(Task::isPending).collect(Collectors.toList());
        Dealer dealer = new Dealer(Batch.of(pending, codebase), covering.profileMillis, System::nanoTime);
        System.err.println("mutcrap: running " + pending.size() + " mutants in " + slots.size() + " minions");
        inParallel(slots, slot -> {
            MutantSwitch builder = switches.get();
            for (Optional<Hand> hand = dealer.deal(); hand.isPresent(); hand = dealer.deal()) {
                List<Task> own;
                try {
                    runBatch(
                            hand.get(),
                            builder,
                            slot,
                            reliability,
                            () -> results.forget(distrusted(tasks, reliability)));
                } finally {
                    own = hand.get().close();
                }
                results.publish(own);
            }
        });
        // A test may have made kills before it came under suspicion.
        results.withdraw(distrusted(tasks, reliability));
    }

    private static List<Task> distrusted(List<Task> tasks, TestReliability reliability) {
        return tasks.stream()
                .filter(task -> Optional.ofNullable(task.finding)
                        .filter(it -> !reliability.trusts(it))
                        .isPresent())
                .collect(Collectors.toList());
    }

    /** {@code onMisgiving} runs as soon as a test has come under suspicion, since the run may be cut off before its phase ends. */
    private void runBatch(
            Hand hand, MutantSwitch builder, MinionSlot slot, TestReliability reliability, Runnable onMisgiving) {
        if (hand.batch.tasks.stream().noneMatch(Task::isPending)) {
            return;
        }
        KillCheck check = new KillCheck(slot, reliability, judge, remarks);
        Map<String, Integer> lastKills = new HashMap<>();
        Optional<Scope> lastKiller = Optional.empty();
        try {
            slot.load(build(hand.batch, builder));
            for (Optional<Task> next = hand.next(); next.isPresent(); next = hand.next()) {
                Task task = next.get();
                if (task.isPending() && !task.takeRecalled()) {
                    int misgivings = reliability.misgivings();
                    task.finding = new Examination(task, check, reliability, judge, remarks)
                            .run(covering.of(task, lastKills, reliability), lastKiller)
                            .orElse(null);
                    results.keep(task);
                    if (reliability.misgivings() != misgivings) {
                        onMisgiving.run();
                    }
                }
                if (task.isDetected()) {
                    task.finding.killers().forEach(test -> lastKills.put(test, task.number));
                    lastKiller =
                            task.finding.failures.stream().map(it -> it.scope).findFirst();
                }
                results.count(task);
            }
        } catch (IOException e) {
            System.err.println("mutcrap: a batch of " + hand.batch.className + " cannot run: " + e);
            hand.close().stream().filter(Task::isPending).forEach(task -> {
                fallBack(task, e);
                results.keep(task);
            });
        }
    }

    private static void fallBack(Task task, IOException cause) {
        boolean refused = cause instanceof MutatedClass.RefusedClassException;
        if (!task.unswitched) {
            task.unswitched = true;
        } else if (refused && ((MutatedClass.RefusedClassException) cause).mutated) {
            task.finding = Finding.nonViable();
        } else {
            task.abandoned = true;
        }
    }

    private MutatedClass build(Batch batch, MutantSwitch builder) throws IOException {
        try {
            return builder.classFor(batch, codebase.bytes(batch.className));
        } catch (RuntimeException e) {
            // For example, a method that is too large to hold twice.
            throw new IOException(e);
        }
    }

    private static void inParallel(List<MinionSlot> slots, Consumer<MinionSlot> work) {
        Threads.startEach("minion slot", slots, slot -> {
                    work.accept(slot);
                    return slot;
                })
                .join();
    }
}

package dev.mutcrap.worker.execute.tuned;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Hands batches to threads. Once none is left, an idle thread takes over the end of one that proves slow. All threads share it. */
final class Dealer {
    private static final long LEAST_MILLIS = 2000;
    private static final long LOOK_MILLIS = 100;

    private final Queue<Batch> waiting;
    private final List<Hand> hands = new ArrayList<>();
    private final LongSupplier nanos;
    private final long worthNanos;

    /**
     * {@code profileMillis} is what all tests of a JVM took, with its start. Taking over may cost as much. It also grows with the machine's
     * load, which should not decide on a cut: other neighbours may give a mutant another killer.
     */
    Dealer(List<Batch> batches, long profileMillis, LongSupplier nanos) {
        this.worthNanos = TimeUnit.MILLISECONDS.toNanos(Math.max(LEAST_MILLIS, profileMillis));
        this.waiting = new ArrayDeque<>(batches);
        this.nanos = nanos;
    }

    /** Waits for as long as another thread has tasks that may prove worth taking. Empty after that. */
    synchronized Optional<Hand> deal() {
        try {
            while (waiting.isEmpty() && hands.stream().anyMatch(Hand::canShare)) {
                Optional<Hand> slowest = hands.stream()
                        .filter(hand -> hand.canShare() && hand.isSlow())
                        .max(Comparator.comparingLong(Hand::nanosLeft));
                if (slowest.isPresent()) {
                    waiting.add(slowest.get().share());
                } else {
                    wait(LOOK_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Optional<Hand> hand = Optional.ofNullable(waiting.poll()).map(Hand::new);
        hand.ifPresent(hands::add);
        return hand;
    }

    /** One thread's batch. */
    final class Hand {
        final Batch batch;

        private final BitSet cuts;
        private int begun;
        private int end;

        /** That of its second task, since a minion may start for the first. */
        private long start;

        private Hand(Batch batch) {
            this.batch = batch;
            this.cuts = batch.cuts();
            this.end = batch.tasks.size();
        }

        Optional<Task> next() {
            synchronized (Dealer.this) {
                start = begun <= 1 ? nanos.getAsLong() : start;
                return begun < end ? Optional.of(batch.tasks.get(begun++)) : Optional.empty();
            }
        }

        /** Gives the tasks that have stayed with it, begun or not. No other thread takes any from now on. */
        List<Task> close() {
            synchronized (Dealer.this) {
                hands.remove(this);
                Dealer.this.notifyAll();
                return batch.tasks.subList(0, end);
            }
        }

        /** Where it can be cut, in the later half of the tasks not begun. Its end if nowhere. */
        private int cut() {
            int at = cuts.nextSetBit((begun + end) / 2);
            return at < 0 ? end : Math.min(at, end);
        }

        private boolean canShare() {
            return cut() < end;
        }

        private boolean isSlow() {
            return begun > 1 && Math.min(nanos.getAsLong() - start, nanosLeft()) > worthNanos;
        }

        private long nanosLeft() {
            return (nanos.getAsLong() - start) / (begun - 1) * (end - begun);
        }

        private Batch share() {
            int before = end;
            end = cut();
            return batch.part(end, before);
        }
    }
}

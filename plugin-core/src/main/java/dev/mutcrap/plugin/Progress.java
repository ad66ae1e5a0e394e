package dev.mutcrap.plugin;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Shows mutants done and time left: one redrawn line on a terminal, else a plain line now and then. */
final class Progress {
    private static final Duration REDRAW = Duration.ofMillis(200);
    private static final Duration PERIOD = Duration.ofSeconds(10);

    /** Before this share of the work, the time is mostly that of starting JVMs. */
    private static final double LEAST_FOR_A_GUESS = 0.03;

    private final Console console;
    private final LongSupplier nanoTime;
    private boolean started;
    private long start;
    private long shown;
    private double workAtStart;
    private double work;
    private int done;
    private int total;

    Progress(Console console, LongSupplier nanoTime) {
        this.console = console;
        this.nanoTime = nanoTime;
    }

    /** {@code work} is the part of the expected time that is done, from 0 to 1. */
    synchronized void update(int done, int total, double work) {
        this.work = work;
        boolean first = !started;
        if (first) {
            started = true;
            start = nanoTime.getAsLong();
            workAtStart = work;
        }
        boolean last = done == total && this.done != total;
        this.done = done;
        this.total = total;
        if (last) {
            clear();
            console.info(line() + " in " + span(nanoTime.getAsLong() - start));
        } else if (first) {
            show();
        } else {
            tick();
        }
    }

    /** Shows the line if it is due, also while no mutant finishes. */
    synchronized void tick() {
        Duration interval = console.isInteractive() ? REDRAW : PERIOD;
        if (started && nanoTime.getAsLong() - shown >= interval.toNanos()) {
            show();
        }
    }

    synchronized void clear() {
        if (started && console.isInteractive()) {
            console.status("");
        }
    }

    private void show() {
        if (done == total) {
            return;
        }
        shown = nanoTime.getAsLong();
        String line = line();
        if (work - workAtStart > (1 - workAtStart) * LEAST_FOR_A_GUESS) {
            line += ", about " + span(Math.round((shown - start) / (work - workAtStart) * (1 - work))) + " left";
        }
        if (console.isInteractive()) {
            console.status(line);
        } else {
            console.info(line);
        }
    }

    private String line() {
        return done + " of " + total + " mutants done";
    }

    private static String span(long nanos) {
        long seconds = Math.max(1, Math.round(nanos / 1e9));
        return seconds < 120 ? seconds + " s" : Math.round(seconds / 60.0) + " min";
    }
}

package dev.mutcrap.worker;

import com.google.gson.Gson;
import dev.mutcrap.plugin.Event;
import dev.mutcrap.worker.execute.result.Observer;
import java.io.PrintStream;

/** Tells the launcher what the worker is doing. */
final class Events implements Observer {
    private final Gson gson = new Gson();
    private final PrintStream out;
    private int done;
    private int total;
    private double work;

    Events(PrintStream out) {
        this.out = out;
    }

    @Override
    public void phase(String text) {
        Event event = new Event();
        event.phase = text;
        send(event);
    }

    @Override
    public synchronized void expect(int mutants) {
        total = mutants;
        advance(0, 0);
    }

    @Override
    public synchronized void advance(int mutants, double share) {
        work += share;
        done += mutants;
        if (total > 0) {
            Event event = new Event();
            event.progress = new int[] {done, total};
            event.work = work;
            send(event);
        }
    }

    synchronized void send(Event event) {
        out.println(Event.PREFIX + gson.toJson(event));
    }
}

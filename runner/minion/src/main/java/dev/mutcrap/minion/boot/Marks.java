package dev.mutcrap.minion.boot;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Which parts of the build's code have run, and which fields they have changed, by the worker's numbers. It lies on the boot class
 * path, so that every class loader sees it. Threads race on a count, which stays above 0 all the same.
 */
public final class Marks {
    /** Set before any class with marks is loaded. What a static initialiser leads to is not counted here. */
    public static int[] counts = new int[0];

    /** For each initialiser that is running, its own part and then what it has led to. One that throws stays until the next test. */
    private static final List<Set<Integer>> running = new ArrayList<>();

    private static final List<Set<Integer>> ended = new ArrayList<>();
    private static boolean initialising;

    private Marks() {}

    public static void prepare(int parts) {
        counts = new int[parts];
    }

    @Inlined
    public static void mark(int part) {
        if (initialising) {
            markInInitialisers(part);
        } else {
            counts[part]++;
        }
    }

    private static synchronized void markInInitialisers(int part) {
        for (Set<Integer> parts : running) {
            parts.add(part);
        }
        if (running.isEmpty()) {
            counts[part]++;
        }
    }

    public static synchronized void beginInitialiser(int part) {
        mark(part);
        running.add(new LinkedHashSet<>(Set.of(part)));
        initialising = true;
    }

    public static synchronized void endInitialiser(int part) {
        for (int at = running.size() - 1; at >= 0; at--) {
            if (running.get(at).iterator().next() == part) {
                ended.add(running.remove(at));
                break;
            }
        }
        initialising = !running.isEmpty();
    }

    /** The initialisers since the last call. */
    public static synchronized List<Set<Integer>> takeInitialisers() {
        List<Set<Integer>> all = new ArrayList<>(ended);
        all.addAll(running);
        ended.clear();
        running.clear();
        initialising = false;
        return all;
    }
}

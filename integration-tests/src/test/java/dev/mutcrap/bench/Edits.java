package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Times a run with the cache beside {@code mvn test}, after no change and after each of a series of one-method edits. */
final class Edits {
    private final Subject subject;
    private final Contender cold;
    private final Contender cached;

    private final List<Double> ratios = new ArrayList<>();
    private final List<Double> percentsReused = new ArrayList<>();

    Edits(Subject subject, Path checkout) throws Exception {
        this.subject = subject;
        cold = new Mutcrap("cold", checkout, false);
        cached = new Mutcrap("cached", checkout, false);
    }

    /** Returns whether the last run with the cache agrees with a cold one. */
    boolean measure(int count, long seed) throws Exception {
        cold.prepare(subject);
        subject.maven("warm-up", List.of("test"));
        cold.measure(subject);
        List<Body> bodies = mutatedBodies();
        if (bodies.size() < count) {
            throw new IOException("EDITS is " + count + ", but only " + bodies.size() + " Java methods have mutants.");
        }
        Collections.shuffle(bodies, new Random(seed));

        System.out.printf("%nmvn test    cached   ratio  reused  after%n");
        double tests = timeTests(0);
        print(tests, timeCached(0), subject.percentReused(log(0)), "no change");
        // The edits add up, as commits do, so each run differs from the one before in one method.
        for (int step = 1; step <= count; step++) {
            measureEdit(step, bodies.subList(0, step));
        }
        System.out.printf(
                Locale.ROOT,
                "%nAfter an edit, with %d threads and seed %d: median %.2fx the time of mvn test, worst %.2fx;"
                        + " median %.1f%% reused, least %.1f%%%n%n",
                Runtime.getRuntime().availableProcessors(),
                seed,
                Comparison.median(ratios),
                Collections.max(ratios),
                Comparison.median(percentsReused),
                Collections.min(percentsReused));

        cached.answers = cached.read(subject);
        cold.measure(subject);
        return new Comparison(cold, cached).sameMethods();
    }

    private List<Body> mutatedBodies() throws IOException {
        List<Body> bodies = new ArrayList<>();
        for (Map.Entry<String, Set<Long>> file : cold.answers.mutatedLines.entrySet()) {
            if (file.getKey().endsWith(".java")) {
                bodies.addAll(Body.in(subject.project.resolve(file.getKey()), file.getValue()));
            }
        }
        return bodies;
    }

    /** Both builds have to compile the edit. */
    private void measureEdit(int step, List<Body> edited) throws Exception {
        Body body = edited.get(step - 1);
        body.write(edited);
        double tests = timeTests(step);
        body.write(edited);
        double taken = timeCached(step);
        double percent = subject.percentReused(log(step));
        ratios.add(taken / tests);
        percentsReused.add(percent);
        print(tests, taken, percent, body.label);
    }

    private double timeTests(int step) throws Exception {
        return subject.time("test " + step, List.of("test")).seconds;
    }

    private double timeCached(int step) throws Exception {
        return subject.time(log(step), cached.arguments()).seconds;
    }

    private static String log(int step) {
        return "cached " + step;
    }

    private static void print(double tests, double taken, double percent, String after) {
        System.out.printf(
                Locale.ROOT, "%6.1f s %7.1f s %6.2fx %6.1f%%  %s%n", tests, taken, taken / tests, percent, after);
    }
}

package dev.mutcrap.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One way to analyse the subject, and what it has given so far. */
abstract class Contender {
    final String name;

    /** Whether it runs only some mutants, and so promises only the same offenders. */
    final boolean partial;

    /** One for each round. */
    final List<Double> seconds = new ArrayList<>();

    /** Of the last round. */
    Answers answers;

    Contender(String name, boolean partial) {
        this.name = name;
        this.partial = partial;
    }

    /** Compiles and downloads all that the timed builds need. */
    abstract void prepare(Subject subject) throws Exception;

    /** For the Maven build that is timed. */
    abstract List<String> arguments();

    abstract Answers read(Subject subject) throws Exception;

    final void measure(Subject subject) throws Exception {
        double taken = subject.time(name, arguments());
        System.out.printf(Locale.ROOT, "%-10s %7.1f s%n", name, taken);
        seconds.add(taken);
        answers = read(subject);
    }
}

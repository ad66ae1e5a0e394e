package dev.mutcrap.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One way to analyse the subject, and what it has given so far. */
abstract class Contender {
    final String name;

    /** Whether it runs only some mutants, and so promises only the same offenders. */
    final boolean partial;

    /** One for each round. */
    final List<Double> seconds = new ArrayList<>();

    final List<Double> peakMebibytes = new ArrayList<>();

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

    /** A first run, which pays for filling the cache. It sets no option for that, since older commits refuse those. */
    final void measure(Subject subject) throws Exception {
        subject.deleteCache();
        Cost cost = subject.time(name, arguments());
        if (subject.percentReused(name) > 0) {
            throw new IOException("The run '" + name + "' reused results, so it was not cold. Leave mutcrap's setting"
                    + " 'cache' at its default. See " + subject.log(name));
        }
        System.out.printf("%-10s %s%n", name, Cost.describe(cost.seconds, cost.peakMebibytes));
        seconds.add(cost.seconds);
        peakMebibytes.add(cost.peakMebibytes);
        answers = read(subject);
    }
}

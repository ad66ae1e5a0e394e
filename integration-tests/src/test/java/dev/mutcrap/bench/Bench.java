package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The program behind {@code scripts/bench}, which sets the system properties that it reads. */
public final class Bench {
    private final List<Contender> contenders = new ArrayList<>();

    /** These need not agree: stock PIT is no oracle, as {@code scripts/truth} is. */
    private final List<Comparison> withStock = new ArrayList<>();

    /** These have different measures, and so different mutants. */
    private final List<Comparison> timesOnly = new ArrayList<>();

    /** Only the offenders must agree in these, and every method's numbers in those. */
    private final List<Comparison> loose = new ArrayList<>();

    private final List<Comparison> strict = new ArrayList<>();

    private Bench(Path checkout) throws Exception {
        Contender full = new Mutcrap("full", checkout, false);
        Contender fast = new Mutcrap("fast", checkout, true);
        Contender classic = new Mutcrap("classic", checkout, false, "-Dmutcrap.measure=classic");
        if (Boolean.getBoolean("stock")) {
            Contender stock = new StockPit(checkout);
            contenders.add(stock);
            withStock.add(new Comparison(stock, classic));
            timesOnly.addAll(List.of(new Comparison(stock, full), new Comparison(stock, fast)));
        }
        contenders.add(classic);
        timesOnly.add(new Comparison(full, classic));
        loose.add(new Comparison(full, fast));
        if (System.getProperty("base") == null) {
            contenders.addAll(List.of(full, fast));
        } else {
            Path base = Path.of(System.getProperty("base"));
            String repository = "-Dmaven.repo.local=" + System.getProperty("baseRepository");
            Contender baseFull = new Mutcrap("base full", base, false, repository);
            Contender baseFast = new Mutcrap("base fast", base, true, repository);
            contenders.addAll(List.of(baseFull, full, baseFast, fast));
            strict.add(new Comparison(baseFull, full));
            loose.add(new Comparison(baseFast, fast));
        }
    }

    /** Takes the project, and options for Maven. */
    public static void main(String[] arguments) throws Exception {
        Path checkout = Path.of(System.getProperty("checkout"));
        int edits = Integer.getInteger("edits", 0);
        try {
            Subject subject =
                    new Subject(Path.of(arguments[0]), List.of(arguments).subList(1, arguments.length));
            System.out.println("Preparing a copy in " + subject.work + ", where the logs stay");
            boolean same = edits > 0
                    ? new Edits(subject, checkout).measure(edits, Long.getLong("seed"))
                    : new Bench(checkout).measure(subject);
            System.out.println(same ? "\nmutcrap's runs agree." : "\nmutcrap's runs differ.");
            System.exit(same ? 0 : 1);
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private boolean measure(Subject subject) throws Exception {
        for (Contender each : contenders) {
            each.prepare(subject);
        }
        List<Contender> order = new ArrayList<>(contenders);
        for (int round = 0; round < Integer.getInteger("rounds"); round++) {
            for (Contender each : order) {
                each.measure(subject);
            }
            // So that neither of a pair always goes first.
            Collections.reverse(order);
        }
        return compare();
    }

    /** Prints the figures, and returns whether mutcrap's own runs agree. */
    private boolean compare() {
        System.out.printf(
                "%nMedians, with %d threads each:%n", Runtime.getRuntime().availableProcessors());
        for (Contender each : contenders) {
            System.out.printf(
                    Locale.ROOT,
                    "%-10s %s %6d mutants with a result %4d offenders%n",
                    each.name,
                    Cost.describe(Comparison.median(each.seconds), Comparison.median(each.peakMebibytes)),
                    each.answers.mutants.size(),
                    each.answers.offenders.size());
        }
        for (Comparison pair : withStock) {
            pair.printTimesAndMutants();
            if (!pair.sameOffenders()) {
                System.out.println("  scripts/truth says which is right.");
            }
        }
        timesOnly.forEach(Comparison::printTimes);
        boolean same = true;
        for (Comparison pair : loose) {
            pair.printTimesAndMutants();
            same &= pair.sameOffenders();
        }
        for (Comparison pair : strict) {
            pair.printTimesAndMutants();
            same &= pair.sameMethods();
        }
        return same;
    }
}

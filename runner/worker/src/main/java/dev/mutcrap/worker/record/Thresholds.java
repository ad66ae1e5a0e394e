package dev.mutcrap.worker.record;

import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.worker.pit.Options;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.pitest.coverage.CoverageSummary;
import org.pitest.mutationtest.statistics.MutationStatistics;
import org.pitest.mutationtest.tooling.CombinedStatistics;

/** Holds PIT's own figures against PIT's own thresholds, as its Maven goal and its command line do. */
public final class Thresholds {
    private final Map<PitOption, BigDecimal> minimums = new EnumMap<>(PitOption.class);
    private final Optional<Long> maxSurviving;
    private final int precision;

    /** Whether any can fail the module. */
    public final boolean areSet;

    /** Reads the options at once, so that a wrong one is refused before the run. */
    public Thresholds(Options options) {
        for (PitOption option :
                List.of(PitOption.testStrengthThreshold, PitOption.mutationThreshold, PitOption.coverageThreshold)) {
            options.value(option, BigDecimal::new).ifPresent(minimum -> minimums.put(option, minimum));
        }
        maxSurviving = options.value(PitOption.maxSurviving, Long::parseLong).filter(maximum -> maximum >= 0);
        areSet = PitOption.setsThreshold(option -> options.value(option, String::valueOf));
        precision =
                options.value(PitOption.thresholdPrecision, Integer::parseInt).orElse(0);
    }

    List<String> missedBy(CombinedStatistics statistics, String module) {
        MutationStatistics mutants = statistics.getMutationStatistics();
        CoverageSummary lines = statistics.getCoverageSummary();
        String place = module.equals(".") ? "" : " in module " + module;
        List<String> missed = new ArrayList<>();
        if (mutants.getTotalMutations() == 0) {
            return missed;
        }
        minimums.forEach((option, minimum) -> {
            BigDecimal actual;
            if (option == PitOption.testStrengthThreshold) {
                actual = percent(mutants.getTestStrength(), digits -> mutants.getTestStrength(digits));
            } else if (option == PitOption.mutationThreshold) {
                actual = percent(mutants.getPercentageDetected(), digits -> mutants.getPercentageDetected(digits));
            } else {
                actual = percent(lines.getCoverage(), digits -> lines.getCoverage(digits));
            }
            if (actual.compareTo(minimum) < 0) {
                missed.add("PIT measured " + actual + "%" + place + ", below its " + option + " of " + minimum + ".");
            }
        });
        long surviving = mutants.getTotalSurvivingMutations();
        maxSurviving
                .filter(maximum -> surviving > maximum)
                .ifPresent(maximum -> missed.add("PIT counted " + surviving + " surviving mutants" + place
                        + ", above its maxSurviving of " + maximum + "."));
        return missed;
    }

    private BigDecimal percent(int whole, IntFunction<BigDecimal> precise) {
        try {
            return precise.apply(precision);
        } catch (NoSuchMethodError beforePit125) {
            return BigDecimal.valueOf(whole);
        }
    }
}

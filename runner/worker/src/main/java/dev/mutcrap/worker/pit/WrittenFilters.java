package dev.mutcrap.worker.pit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.plugin.FeatureParser;
import org.pitest.plugin.FeatureSetting;

/** Switches off those of PIT's filters that hide what an author wrote. Rust's rules leave out what they were meant for. */
final class WrittenFilters {
    /** Assertions, an enum's constructor, a record's constructor, and the arms behind the default of a switch over an enum. */
    private static final List<String> HIDING = List.of("FASSERT", "FENUM", "FRECORD", "FESWITCH");

    private WrittenFilters() {}

    /** Calls {@code action} while {@code options} are set for the measure written. */
    static <T> T with(ReportOptions options, List<String> avoidCallsTo, boolean freshLoaders, Supplier<T> action) {
        Collection<String> features = List.copyOf(options.getFeatures());
        // Kotlin's == is a call to that package, and PIT would drop the whole line.
        List<String> avoided =
                avoidCallsTo.stream().filter(it -> !it.startsWith("kotlin.jvm")).collect(Collectors.toList());
        List<String> off = new ArrayList<>(HIDING);
        if (avoided.isEmpty()) {
            off.add("FLOGCALL");
        }
        if (freshLoaders) {
            off.add("FSTATI");
        }
        for (FeatureSetting named : new FeatureParser().parseFeatures(features)) {
            off.removeIf(named.feature()::equalsIgnoreCase);
        }
        options.setFeatures(Stream.concat(features.stream(), off.stream().map(name -> "-" + name))
                .collect(Collectors.toList()));
        options.setLoggingClasses(avoided);
        try {
            return action.get();
        } finally {
            options.setFeatures(new ArrayList<>(features));
            options.setLoggingClasses(avoidCallsTo);
        }
    }
}

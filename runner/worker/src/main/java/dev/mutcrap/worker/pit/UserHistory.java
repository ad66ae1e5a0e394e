package dev.mutcrap.worker.pit;

import java.util.List;
import java.util.function.Consumer;
import org.pitest.classpath.CodeSource;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.HistoryFactory;
import org.pitest.mutationtest.HistoryParams;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;
import org.pitest.mutationtest.incremental.NullHistory;
import org.pitest.mutationtest.incremental.NullWriterFactory;
import org.pitest.mutationtest.incremental.WriterFactory;
import org.pitest.plugin.FeatureParser;
import org.pitest.plugin.FeatureSelector;

/** The history plugin that the user has given PIT, if there is one and it has a file. */
public final class UserHistory implements AutoCloseable {
    /** Remembers nothing unless {@link #isInUse}. */
    public final History store;

    private final WriterFactory output;

    UserHistory(ReportOptions options, SettingsFactory settings, CodeSource code, Consumer<String> warnings) {
        boolean asked = options.getHistoryInputLocation() != null || options.getHistoryOutputLocation() != null;
        HistoryFactory plugin = settings.createHistory();
        // What stands in for a missing plugin. PIT 1.22 has a history of its own instead.
        boolean installed = !plugin.getClass().getSimpleName().equals("ErroringHistoryFactory");
        if (asked && installed) {
            output = options.createHistoryWriter().orElseGet(NullWriterFactory::new);
            FeatureSelector<HistoryFactory> features =
                    new FeatureSelector<>(new FeatureParser().parseFeatures(options.getFeatures()), List.of(plugin));
            HistoryParams parameters = AnyVersion.create(HistoryParams.class, features, code, options);
            store = plugin.makeHistory(parameters, output, options.createHistoryReader());
        } else {
            output = new NullWriterFactory();
            store = new NullHistory();
        }
        if (asked && !installed) {
            warnings.accept("PIT's history is switched on, but no history plugin is installed, so all mutants ran.");
        }
    }

    public boolean isInUse() {
        return !(store instanceof NullHistory);
    }

    @Override
    public void close() {
        output.close();
    }
}

package dev.mutcrap.worker.pit;

import dev.mutcrap.plugin.Job;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classpath.ClassFilter;
import org.pitest.classpath.ClassPathRoot;
import org.pitest.classpath.CodeSource;
import org.pitest.classpath.PathFilter;
import org.pitest.classpath.ProjectClassPaths;
import org.pitest.coverage.TestStatListener;
import org.pitest.mutationtest.CompoundMutationResultInterceptor;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.HistoryFactory;
import org.pitest.mutationtest.HistoryParams;
import org.pitest.mutationtest.ListenerArguments;
import org.pitest.mutationtest.MutationResultListener;
import org.pitest.mutationtest.MutationResultListenerFactory;
import org.pitest.mutationtest.config.CompoundTestListener;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;
import org.pitest.mutationtest.incremental.NullHistory;
import org.pitest.mutationtest.incremental.WriterFactory;
import org.pitest.plugin.Feature;

/** Adds mutcrap's parts to those that PIT finds. They are objects of one run, so they need no service entry or static state. */
final class Extensions extends SettingsFactory {
    private final ReportOptions options;
    private final Job job;
    private final boolean userHistory;

    /** The classes to mutate. */
    Set<String> code = Set.of();

    boolean allTests;
    CoverageWatch coverage;
    Dispatcher dispatcher;
    Listener listener;

    Extensions(ReportOptions options, PluginServices plugins, Job job, List<String> warnings) {
        super(options, plugins);
        this.options = options;
        this.job = job;
        boolean asked = options.getHistoryInputLocation() != null || options.getHistoryOutputLocation() != null;
        userHistory = asked && !super.createHistory().getClass().getSimpleName().equals("ErroringHistoryFactory");
        if (asked && !userHistory) {
            warnings.add("PIT's history is switched on, but no history plugin is installed, so all mutants ran.");
            options.setHistoryInputLocation(null);
        }
        // PIT only asks a history that has a file.
        if (!userHistory || options.getHistoryOutputLocation() == null) {
            options.setHistoryOutputLocation(Path.of(job.work, "history").toFile());
        }
    }

    /** What PIT would use without mutcrap. */
    TestStatListener pitTestStatListener() {
        return super.createTestStatListener();
    }

    @Override
    public TestStatListener createTestStatListener() {
        return coverage;
    }

    /** PIT would match folders as globs, which some paths break, and would take every folder for one of tests. */
    @Override
    public CodeSource createCodeSource(ProjectClassPaths paths) {
        Stream<String> production = job.code.stream().flatMap(it -> it.classes.stream());
        PathFilter folders = new PathFilter(
                isOneOf(Stream.concat(production, job.tests.classes.stream())), isOneOf(job.tests.classes.stream()));
        ClassFilter classes = new ClassFilter(paths.getFilter().getTest(), code::contains);
        return super.createCodeSource(new ProjectClassPaths(paths.getClassPath(), classes, folders));
    }

    private static Predicate<ClassPathRoot> isOneOf(Stream<String> folders) {
        Set<Path> wanted = folders.map(Path::of).collect(Collectors.toSet());
        return root ->
                root.cacheLocation().map(Path::of).filter(wanted::contains).isPresent();
    }

    @Override
    public CompoundMutationResultInterceptor getResultInterceptor() {
        return super.getResultInterceptor().add(Interception.withoutSkipped(dispatcher));
    }

    @Override
    public HistoryFactory createHistory() {
        HistoryFactory installed = super.createHistory();
        return new HistoryFactory() {
            @Override
            public History makeHistory(HistoryParams parameters, WriterFactory output, Optional<Reader> input) {
                History user = userHistory ? installed.makeHistory(parameters, output, input) : new NullHistory();
                return new Interception(user, dispatcher, coverage::covered, options, allTests);
            }

            @Override
            public Feature provides() {
                return installed.provides();
            }

            @Override
            public String description() {
                return "Runs mutants for mutcrap";
            }
        };
    }

    @Override
    public MutationResultListenerFactory createListener() {
        MutationResultListenerFactory reports = super.createListener();
        return new MutationResultListenerFactory() {
            @Override
            public MutationResultListener getListener(Properties properties, ListenerArguments arguments) {
                return new CompoundTestListener(List.of(reports.getListener(properties, arguments), listener));
            }

            @Override
            public String name() {
                return "mutcrap";
            }

            @Override
            public String description() {
                return "PIT's reports, then mutcrap's listener";
            }
        };
    }
}

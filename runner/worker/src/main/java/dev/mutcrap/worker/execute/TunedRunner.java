package dev.mutcrap.worker.execute;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.Events;
import dev.mutcrap.worker.scan.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.pitest.classinfo.CachingByteArraySource;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classpath.ClassPathByteArraySource;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;
import org.pitest.mutationtest.environment.EnvironmentResetPlugin;
import org.pitest.mutationtest.environment.TransformationPlugin;

/** Runs mutants in a few long-lived minions. Whatever it cannot run, it leaves to PIT. */
public final class TunedRunner {
    /** These rewrite or reload the classes under test in their own way, for which PIT's minions have special support. */
    private static final List<String> CLASS_LOADING_LIBRARIES =
            List.of("powermock", "jmockit", "quarkus", "robolectric", "gwtmockito");

    /** PIT's own mutators change one method and nothing else. */
    private static final String BUILT_IN_MUTATORS = "org.pitest.mutationtest.engine.gregor.mutators.";

    private static final int CACHED_CLASSES = 200;

    private final Job job;
    private final ReportOptions pit;
    private final SettingsFactory settings;
    private final Project project;
    private final Set<String> code;
    private final NativeRun run;
    private final Events events;
    private final Consumer<String> warnings;
    private final long created = System.nanoTime();

    /** To be created just before PIT's coverage run. {@code code} are the classes that PIT mutates. */
    public TunedRunner(
            Job job,
            ReportOptions pit,
            SettingsFactory settings,
            Project project,
            Set<String> code,
            NativeRun run,
            Events events,
            Consumer<String> warnings) {
        this.job = job;
        this.pit = pit;
        this.settings = settings;
        this.project = project;
        this.code = code;
        this.run = run;
        this.events = events;
        this.warnings = warnings;
    }

    /** Why no mutant of this run can be run here. */
    public static Optional<String> obstacle(ReportOptions pit, PluginServices plugins) {
        if (pit.isFullMutationMatrix()
                || pit.mode() == ExecutionMode.DRY_RUN
                || !pit.getMutationEngine().equals("gregor")) {
            return Optional.of("PIT is set to a full matrix, a dry run or another engine");
        }
        Optional<String> library = CLASS_LOADING_LIBRARIES.stream()
                .filter(name -> pit.getClassPathElements().stream()
                        .anyMatch(entry -> entry.endsWith(".jar")
                                && new File(entry).getName().startsWith(name)))
                .findFirst();
        return library.map(name -> "the tests use " + name)
                .or(() -> plugins.findClientClasspathPlugins().stream()
                        .filter(plugin ->
                                plugin instanceof TransformationPlugin || plugin instanceof EnvironmentResetPlugin)
                        .map(plugin -> plugin.getClass().getName())
                        .filter(name ->
                                !name.startsWith("org.pitest.mutationtest.") && !name.startsWith("dev.mutcrap."))
                        .findFirst()
                        .map(name -> "the PIT plugin " + name + " works inside them"));
    }

    /** Afterwards each task has a result, is needless, or is PIT's to run. */
    public void run(List<Task> tasks) {
        tasks.forEach(task -> task.leftToPit = !task.mutant.getMutator().startsWith(BUILT_IN_MUTATORS));
        if (tasks.stream().noneMatch(Task::isPending)) {
            return;
        }
        Limits limits = new Limits(pit, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - created));
        MinionLauncher launcher;
        try {
            launcher = new MinionLauncher(job, pit, settings.getJavaExecutable().javaExecutable(), project, code);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Station> stations = new ArrayList<>();
        for (int i = 0; i < pit.getNumberOfThreads(); i++) {
            stations.add(new Station(() -> new MinionProcess(launcher), limits));
        }
        new Schedule(run, project, this::schema, events::advance, warnings).run(tasks, stations);
    }

    /** One for each thread: PIT's byte sources are not thread-safe. */
    private Schema schema() {
        ClassByteArraySource own = new ClassPathByteArraySource(pit.getClassPath());
        ClassByteArraySource jdk = ClassloaderByteArraySource.fromContext();
        EngineArguments arguments = EngineArguments.arguments()
                .withExcludedMethods(pit.getExcludedMethods())
                .withMutators(pit.getMutators());
        return new Schema(
                settings.createEngine().createEngine(arguments),
                new CachingByteArraySource(name -> own.getBytes(name).or(() -> jdk.getBytes(name)), CACHED_CLASSES));
    }
}

package dev.mutcrap.shim.tuned;

import dev.mutcrap.launch.Job;
import dev.mutcrap.shim.Events;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.facts.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
    private final Set<Task> counted = ConcurrentHashMap.newKeySet();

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
        List<Bench> benches = new ArrayList<>();
        try {
            MinionLauncher launcher =
                    new MinionLauncher(job, pit, settings.getJavaExecutable().javaExecutable(), project, code);
            for (int i = 0; i < pit.getNumberOfThreads(); i++) {
                benches.add(new Bench(launcher, limits));
            }
            runRounds(tasks, benches);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            inParallel(benches, Bench::close);
        }
        // A task can have become needless after its turn.
        tasks.forEach(this::count);
    }

    private void runRounds(List<Task> tasks, List<Bench> benches) {
        Round first = new Round(false, benches.size() > 1, run, project);
        runRound(first, tasks, benches);
        first.takeBackSuspectKills(tasks);
        if (tasks.stream().anyMatch(Task::isPending)) {
            // Idle minions may still hold a port.
            inParallel(benches.subList(1, benches.size()), Bench::close);
            tasks.stream().filter(Task::isPending).filter(counted::remove).forEach(task -> events.advance(-1));
            Round last = new Round(true, false, run, project);
            runRound(last, tasks, benches.subList(0, 1));
            last.hopeless().stream()
                    .map(Bench::classOf)
                    .distinct()
                    .forEach(testClass -> warnings.accept("A test in " + testClass
                            + " fails when it runs alone on unmutated code. Make it independent of other tests."));
        }
    }

    private void runRound(Round round, List<Task> tasks, List<Bench> benches) {
        Queue<Batch> batches = new ConcurrentLinkedQueue<>(
                Batch.of(tasks.stream().filter(Task::isPending).collect(Collectors.toList()), project));
        System.err.println("mutcrap: running "
                + batches.stream().mapToInt(it -> it.tasks.size()).sum() + " mutants in " + benches.size()
                + " minions");
        inParallel(benches, bench -> {
            Schema schema = schema();
            for (Batch batch = batches.poll(); batch != null; batch = batches.poll()) {
                if (batch.tasks.stream().anyMatch(Task::isPending)) {
                    runBatch(batch, schema, bench, round);
                }
                batch.tasks.forEach(this::count);
            }
        });
    }

    private void runBatch(Batch batch, Schema schema, Bench bench, Round round) {
        Examiner examiner = new Examiner(bench, round);
        try {
            bench.load(batch.className, build(batch, schema));
            for (Task task : batch.tasks) {
                if (task.isPending()) {
                    examiner.examine(task);
                }
                count(task);
            }
            examiner.finish();
        } catch (IOException e) {
            System.err.println("mutcrap: leaving mutants of " + batch.className + " to PIT: " + e);
            examiner.takeBackUnchecked();
            bench.discard();
            for (Task task : batch.tasks) {
                task.leftToPit = task.finding == null;
                if (task.leftToPit && counted.remove(task)) {
                    events.advance(-1);
                }
            }
        }
    }

    private byte[] build(Batch batch, Schema schema) throws IOException {
        try {
            return schema.build(project.bytes(batch.className), batch.tasks);
        } catch (RuntimeException e) {
            // For example, a method that is too large to hold twice.
            throw new IOException(e);
        }
    }

    /** Counts a task towards the progress, once, when nothing more is to be done for it. */
    private void count(Task task) {
        if ((task.finding != null || task.isNeedless()) && counted.add(task)) {
            events.advance(1);
        }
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

    private static void inParallel(List<Bench> benches, Consumer<Bench> work) {
        CompletableFuture.allOf(benches.stream()
                        .map(bench -> CompletableFuture.runAsync(
                                () -> work.accept(bench), task -> new Thread(task, "mutcrap bench").start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}

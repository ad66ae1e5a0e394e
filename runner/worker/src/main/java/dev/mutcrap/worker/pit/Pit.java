package dev.mutcrap.worker.pit;

import dev.mutcrap.minion.mutators.WrittenEngine;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.Runner;
import dev.mutcrap.shim.bridge.Messages.Setup;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.CachingByteArraySource;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classpath.ClassFilter;
import org.pitest.classpath.ClassPathByteArraySource;
import org.pitest.classpath.ClassPathRoot;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.classpath.CodeSource;
import org.pitest.classpath.PathFilter;
import org.pitest.classpath.ProjectClassPaths;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.config.SettingsFactory;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.tooling.JarCreatingJarFinder;
import org.pitest.mutationtest.tooling.KnownLocationJavaAgentFinder;
import org.pitest.mutationtest.verify.BuildMessage;
import org.pitest.mutationtest.verify.BuildVerifierArguments;
import org.pitest.process.ArgLineParser;
import org.pitest.process.JavaAgent;
import org.pitest.process.LaunchOptions;
import org.pitest.util.Log;
import org.pitest.util.PitError;

/** PIT's parts and plugins, set up for one module as its own entry point would. The stages drive them. */
public final class Pit implements AutoCloseable {
    private static final int CACHED_CLASSES = 200;

    public final Job job;
    public final Setup setup;
    public final ReportOptions options;
    public final PluginServices plugins = PluginServices.makeForContextLoader();
    public final SettingsFactory settings;
    public final CodeSource code;
    public final EngineArguments engineArguments;
    public final MutationEngine engine;
    public final UserHistory history;

    /** What PIT has to say about the build, for its own reports. */
    public final List<BuildMessage> messages;

    /** How PIT starts its minions. */
    public final LaunchOptions launch;

    public final long startNanos = System.nanoTime();

    final Map<String, byte[]> hidden;
    final List<String> avoidCallsTo;

    private final JavaAgent agent;

    /** {@code mutable} are the classes to mutate. {@code hidden} has those of them that are on no class path. */
    public Pit(
            Job job,
            Options given,
            Setup setup,
            Set<String> mutable,
            Map<String, byte[]> hidden,
            Consumer<String> warnings) {
        this.hidden = hidden;
        this.avoidCallsTo = given.list(PitOption.avoidCallsTo);
        this.job = job;
        this.setup = setup;
        options = given.toReportOptions();
        options.setNumberOfThreads(threads(given, setup));
        // PIT's own default would miss the default package, and spend time on the coverage of the tests' own code.
        options.setTargetClasses(Globs.of(mutable));
        TestJvm.configure(options, job, plugins, journals(), setup.runner == Runner.TUNED, setup.allTests);
        settings = new SettingsFactory(options, plugins);
        settings.createUpdater().updateConfig(null, options);
        Log.setVerbose(options.getVerbosity());
        if (options.getVerbosity().showMinionOutput()) {
            settings.describeFeatures(
                    on -> System.err.println("Feature +" + on.name()),
                    off -> System.err.println("Feature -" + off.name()));
        }
        settings.checkRequestedFeatures();
        checkFormats();

        code = codeSource(mutable);
        messages = settings.createVerifier()
                .create(new BuildVerifierArguments(code, options))
                .verifyBuild();
        messages.forEach(message -> System.err.println("Build message: " + message));
        engineArguments = EngineArguments.arguments()
                .withExcludedMethods(options.getExcludedMethods())
                .withMutators(options.getMutators());
        engine = newEngine();
        history = new UserHistory(options, settings, code, warnings);
        agent = new JarCreatingJarFinder(new ClassPathByteArraySource(options.getClassPath()));
        launch = launchOptions();
    }

    public static Path log(Job job) {
        return Path.of(job.work, "pit.log");
    }

    /** Where PIT's own minions note the failures that they see. */
    public Path journals() {
        return Path.of(job.work, "journals");
    }

    public File workingDirectory() {
        return new File(new OneSuite(job).workingDirectory);
    }

    /** That of the measure. Another engine than PIT's own stays as it is. */
    public MutationEngine newEngine() {
        MutationEngine given = classicEngine();
        return setup.measure == Messages.Measure.WRITTEN && given.getName().equals("gregor")
                ? new WrittenEngine(given)
                : given;
    }

    MutationEngine classicEngine() {
        return settings.createEngine().createEngine(engineArguments);
    }

    /** The classes of the tests' class path and of the JDK, for one thread. */
    public ClassByteArraySource newClassSource() {
        ClassByteArraySource own = new ClassPathByteArraySource(options.getClassPath());
        ClassByteArraySource jdk = ClassloaderByteArraySource.fromContext();
        return new CachingByteArraySource(
                name -> Optional.ofNullable(hidden.get(name.replace('/', '.')))
                        .or(() -> own.getBytes(name))
                        .or(() -> jdk.getBytes(name)),
                CACHED_CLASSES);
    }

    private static int threads(Options given, Setup setup) {
        int threads = Optional.ofNullable(setup.threads)
                .or(() -> given.value(PitOption.threads, Integer::parseInt))
                .orElse(Runtime.getRuntime().availableProcessors());
        return Math.max(1, threads);
    }

    /** PIT's reports are written last, so what is wrong with their formats must show before the tests run. */
    private void checkFormats() {
        settings.createListener();
        if (options.isFullMutationMatrix() && !options.getOutputFormats().contains("XML")) {
            throw new PitError("Full mutation matrix is only supported in the output format XML.");
        }
    }

    /** PIT would match folders as globs, which some paths break, and would take every folder for one of tests. */
    private CodeSource codeSource(Set<String> mutable) {
        ProjectClassPaths paths = options.getMutationClassPaths();
        Stream<String> production = job.code.stream().flatMap(it -> it.classes.stream());
        PathFilter folders = new PathFilter(
                isOneOf(Stream.concat(production, job.tests.classes.stream())), isOneOf(job.tests.classes.stream()));
        ClassFilter classes = new ClassFilter(paths.getFilter().getTest(), mutable::contains);
        return settings.createCodeSource(new ProjectClassPaths(paths.getClassPath(), classes, folders));
    }

    private static Predicate<ClassPathRoot> isOneOf(Stream<String> folders) {
        Set<Path> wanted = folders.map(Path::of).collect(Collectors.toSet());
        return root ->
                root.cacheLocation().map(Path::of).filter(wanted::contains).isPresent();
    }

    private LaunchOptions launchOptions() {
        List<String> arguments = new ArrayList<>(options.getJvmArgs());
        arguments.addAll(ArgLineParser.split(options.getArgLine()));
        // The finder would write its jar anew for each minion.
        JavaAgent written =
                new KnownLocationJavaAgentFinder(agent.getJarLocation().orElseThrow());
        return new LaunchOptions(written, settings.getJavaExecutable(), arguments, options.getEnvironmentVariables());
    }

    @Override
    public void close() {
        agent.close();
        history.close();
    }
}

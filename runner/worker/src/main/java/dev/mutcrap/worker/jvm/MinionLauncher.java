package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.tuned.Greeting;
import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.pit.ArgumentFile;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.reuse.BuildClasses;
import dev.mutcrap.worker.reuse.Code;
import dev.mutcrap.worker.scan.Codebase;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classpath.ClassPath;
import org.pitest.classpath.ClassPathByteArraySource;

/** Starts tuned minions with the JVM, arguments, folder and environment that the build gives a suite's tests. */
public final class MinionLauncher implements Connection.Opener {
    /** What the project's classes carry in a minion. */
    public enum Form {
        AS_COMPILED,
        PROBES,
        STEPS
    }

    private final Job job;
    private final Codebase codebase;
    private final Probes probes;
    private final Optional<Code> marked;
    private final boolean verbose;
    private final Map<Form, Path> archives = new EnumMap<>(Form.class);
    private final Map<Suite, Path> arguments = new HashMap<>();
    private final Map<Suite, Map<String, byte[]>> jdkClasses = new ConcurrentHashMap<>();
    private final Set<Suite> optimised = ConcurrentHashMap.newKeySet();
    private volatile boolean blind;

    /** Writes the files that minions need. With {@code marked}, they tell what each run touches. */
    public MinionLauncher(
            Job job, List<Suite> suites, Codebase codebase, Probes probes, Optional<Code> marked, boolean verbose)
            throws IOException {
        this.job = job;
        this.codebase = codebase;
        this.probes = probes;
        this.marked = marked;
        this.verbose = verbose;
        Path agent = MinionFiles.writeAgent(Path.of(job.work));
        for (Suite suite : suites) {
            arguments.put(suite, writeArguments(suite, agent, file("minion-" + arguments.size() + ".args")));
        }
    }

    /** Written when the first minion needs it. */
    private synchronized Path archive(Form form) throws IOException {
        if (!archives.containsKey(form)) {
            Path file = file(form.name().toLowerCase(Locale.ROOT) + ".zip");
            archives.put(
                    form,
                    MinionFiles.writeClasses(file, replacedIn(form), (name, bytes) -> instrument(form, name, bytes)));
        }
        return archives.get(form);
    }

    private Map<String, byte[]> replacedIn(Form form) {
        Map<String, byte[]> classes = new TreeMap<>();
        if (form != Form.AS_COMPILED) {
            ClassPathByteArraySource platform = new ClassPathByteArraySource(new ClassPath(arguments.keySet().stream()
                    .flatMap(it -> it.classpath.stream())
                    .filter(it -> it.contains("junit-platform-commons") || it.contains("junit-platform-engine"))
                    .sorted()
                    .map(File::new)
                    .collect(Collectors.toList())));
            PlatformCalls.CLASSES.forEach(name -> platform.getBytes(name).ifPresent(bytes -> classes.put(name, bytes)));
            marked.ifPresent(code -> code.classes().forEach(name -> classes.put(name, code.bytes(name))));
            probes.classes.forEach(name -> classes.put(name.replace('.', '/'), codebase.bytes(name)));
        }
        return classes;
    }

    byte[] instrument(Form form, String name, byte[] compiled) {
        String className = name.replace('/', '.');
        if (probes.classes.contains(className)) {
            return withMarks(name, form == Form.PROBES ? probes.addTo(compiled) : MinionFiles.withSteps(compiled));
        }
        return withMarks(name, PlatformCalls.CLASSES.contains(name) ? PlatformCalls.addTo(compiled) : compiled);
    }

    /** What every form of a class of the build must get before a minion does. Takes its internal name. */
    public byte[] withMarks(String name, byte[] classFile) {
        return marked.filter(code -> code.classes().contains(name))
                .map(code -> MarkCalls.addTo(classFile, name, code))
                .orElse(classFile);
    }

    /** Whether a minion has refused to tell which files its tests use. */
    public boolean isBlind() {
        return blind;
    }

    /** From now on the suite's JVMs have the optimising compiler, if the build's have it. */
    public void optimise(Suite suite) {
        optimised.add(suite);
    }

    /** Whether {@link #optimise} would change anything. */
    public boolean canOptimise(Suite suite) {
        return tuning(suite).contains(TestJvm.QUICK_COMPILER);
    }

    private List<String> tuning(Suite suite) {
        List<String> flags = TestJvm.tuning(suite.jvmArgs, suite.environment);
        flags.removeIf(flag -> flag.equals(TestJvm.QUICK_COMPILER) && optimised.contains(suite));
        return flags;
    }

    private Path file(String name) {
        return Path.of(job.work, name);
    }

    /** Where the output of the tests' run on unmutated code goes. */
    public Path testLog() {
        return file("tests.log");
    }

    private Path writeArguments(Suite suite, Path agent, Path file) throws IOException {
        List<String> classpath = new ArrayList<>(classpath(suite));
        classpath.add(TestJvm.jarOf(Minion.class));
        List<String> lines = Stream.of(
                        "-Xbootclasspath/a:" + agent,
                        "-javaagent:" + agent,
                        "-classpath",
                        String.join(File.pathSeparator, classpath))
                .map(ArgumentFile::quote)
                .collect(Collectors.toCollection(ArrayList::new));
        lines.addAll(JvmArguments.of(suite));
        ArgumentFile.write(file, lines, Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
        return file;
    }

    /** A sibling's classes come before its jar, which may be older than the classes that are mutated. */
    private Set<String> classpath(Suite suite) {
        Set<String> classpath = new LinkedHashSet<>();
        if (suite.moduleArgs.isEmpty()) {
            suite.classpath.stream().takeWhile(job.tests.classes::contains).forEach(classpath::add);
            job.code.stream()
                    .skip(1)
                    .flatMap(code -> code.classes.stream())
                    .filter(folder -> !suite.classpath.contains(folder))
                    .forEach(classpath::add);
        }
        classpath.addAll(suite.classpath);
        return classpath;
    }

    @Override
    public Connection open(Suite suite) throws IOException {
        return start(suite, Form.STEPS);
    }

    public MinionProcess start(Suite suite, Form form) throws IOException {
        String java = Objects.requireNonNullElse(
                suite.java,
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ProcessBuilder builder = new ProcessBuilder(java, "@" + arguments.get(suite), Minion.class.getName());
        builder.command().addAll(1, tuning(suite));
        builder.directory(new File(suite.workingDirectory));
        builder.environment().keySet().removeAll(Set.copyOf(suite.hiddenEnvironment));
        builder.environment().putAll(suite.environment);
        builder.redirectErrorStream(true);
        if (form != Form.STEPS) {
            builder.redirectOutput(ProcessBuilder.Redirect.PIPE);
        } else if (verbose) {
            builder.redirectOutput(
                    ProcessBuilder.Redirect.appendTo(file("minions.log").toFile()));
        } else {
            // A runaway mutant can print without end.
            builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        }
        MinionProcess minion = new MinionProcess(builder, greeting(suite, form), testLog());
        try {
            if (form == Form.PROBES || (form == Form.STEPS && marked.isPresent())) {
                watchJdk(minion, suite);
            }
            return minion;
        } catch (IOException e) {
            minion.end();
            throw e;
        }
    }

    /** Makes a minion of the profile one that runs mutants. If it cannot be, it is ended. */
    public boolean convert(MinionProcess minion) {
        try {
            if (!verbose && minion.convert(archive(Form.STEPS))) {
                return true;
            }
        } catch (IOException e) {
            System.err.println("mutcrap: the profile's JVM cannot go on: " + e);
        }
        minion.end();
        return false;
    }

    private void watchJdk(MinionProcess minion, Suite suite) throws IOException {
        if (!jdkClasses.containsKey(suite)) {
            jdkClasses.put(suite, minion.rewriteJdk(new JdkCalls(marked.isPresent())));
        }
        if (!minion.defineJdk(jdkClasses.get(suite))) {
            System.err.println("mutcrap: the files that the tests of " + suite.name + " use are not seen");
            blind = true;
        }
    }

    private Greeting greeting(Suite suite, Form form) throws IOException {
        Greeting greeting = new Greeting();
        greeting.archive = archive(form).toString();
        greeting.marks =
                form == Form.AS_COMPILED ? 0 : marked.map(code -> code.count).orElse(0);
        greeting.probes = probes.count();
        greeting.rules = suite.rules;
        greeting.classes.addAll(suite.classes);
        greeting.systemProperties.putAll(suite.systemProperties);
        classpath(suite).stream()
                .filter(entry -> Files.isDirectory(Path.of(entry)) || BuildClasses.isJarOfTheBuild(job, entry))
                .forEach(greeting.projectPath::add);
        greeting.folders.add(job.root);
        greeting.folders.addAll(greeting.projectPath);
        return greeting;
    }
}

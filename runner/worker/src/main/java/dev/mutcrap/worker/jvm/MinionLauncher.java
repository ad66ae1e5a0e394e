package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.tuned.Greeting;
import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.pit.ArgumentFile;
import dev.mutcrap.worker.pit.TestJvm;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
    private final Probes probes;
    private final boolean verbose;
    private final Map<Form, Path> archives = new EnumMap<>(Form.class);
    private final Map<Suite, Path> arguments = new HashMap<>();

    /** Writes the files that minions need. */
    public MinionLauncher(Job job, List<Suite> suites, Codebase codebase, Probes probes, boolean verbose)
            throws IOException {
        this.job = job;
        this.probes = probes;
        this.verbose = verbose;
        List<File> libraries = suites.stream()
                .flatMap(it -> it.classpath.stream())
                .filter(it -> it.contains("junit-platform-commons"))
                .map(File::new)
                .collect(Collectors.toList());
        Optional<byte[]> junit = new ClassPathByteArraySource(new ClassPath(libraries)).getBytes(SearchCalls.CLASS);
        archives.put(
                Form.AS_COMPILED,
                MinionFiles.writeClasses(file("none.zip"), codebase, Set.of(), bytes -> bytes, Optional.empty()));
        archives.put(
                Form.PROBES,
                MinionFiles.writeClasses(
                        file("probes.zip"), codebase, probes.classes, probes::addTo, Optional.empty()));
        archives.put(
                Form.STEPS,
                MinionFiles.writeClasses(file("steps.zip"), codebase, probes.classes, MinionFiles::withSteps, junit));
        Path agent = MinionFiles.writeAgent(Path.of(job.work));
        for (Suite suite : suites) {
            arguments.put(suite, writeArguments(suite, agent, file("minion-" + arguments.size() + ".args")));
        }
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
        builder.directory(new File(suite.workingDirectory));
        builder.environment().keySet().removeAll(Set.copyOf(suite.hiddenEnvironment));
        builder.environment().putAll(suite.environment);
        builder.redirectErrorStream(true);
        if (form != Form.STEPS) {
            builder.redirectOutput(ProcessBuilder.Redirect.appendTo(testLog().toFile()));
        } else if (verbose) {
            builder.redirectOutput(
                    ProcessBuilder.Redirect.appendTo(file("minions.log").toFile()));
        } else {
            // A runaway mutant can print without end.
            builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        }
        return new MinionProcess(builder, greeting(suite, form));
    }

    private Greeting greeting(Suite suite, Form form) {
        Greeting greeting = new Greeting();
        greeting.archive = archives.get(form).toString();
        greeting.probes = probes.count();
        greeting.rules = suite.rules;
        greeting.classes.addAll(suite.classes);
        greeting.systemProperties.putAll(suite.systemProperties);
        // The build's own jars hold classes that use the project's, such as test fixtures.
        classpath(suite).stream()
                .filter(entry -> Files.isDirectory(Path.of(entry))
                        || job.otherClasses.contains(entry)
                        || job.code.stream().anyMatch(code -> Path.of(entry).startsWith(code.buildFolder)))
                .forEach(greeting.projectPath::add);
        return greeting;
    }
}

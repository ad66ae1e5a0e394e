package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of a fixture, to edit and to build. It stays under {@code target/projects}, beside its logs. */
public final class Project {
    private static final Pattern BUILD_OUTPUT = Pattern.compile("(^|/)(target|build|\\.gradle|\\.kotlin)/");

    /** These and Gradle's one build keep two cores busy, though one of them often waits for a timeout. */
    private static final Semaphore MAVEN_BUILDS = new Semaphore(2, true);

    private final Path folder;

    private String javaHome = System.getProperty("java.home");

    private Map<String, String> variables = Map.of();

    private Project(Path folder) {
        this.folder = folder;
    }

    public static Project copyOf(String fixture) {
        return copyOf(fixture, fixture);
    }

    /** The copy's folder is named {@code name}. */
    public static Project copyOf(String fixture, String name) {
        Path source = Checkout.FIXTURES.resolve(fixture);
        Project project = empty(source.getFileName().toString(), name);
        filesIn(source).forEach(file -> project.add(source.resolve(file), file));
        return project;
    }

    public static Project empty(String fixture, String name) {
        try {
            Path projects = Files.createDirectories(Path.of(Checkout.property("it.projects")));
            Path parent = Files.createTempDirectory(projects, fixture + "-");
            return new Project(Files.createDirectory(parent.resolve(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files below a folder, as in {@code src/A.java}, without what a build has left there. */
    public static List<String> filesIn(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/'))
                    .filter(file -> !BUILD_OUTPUT.matcher(file).find())
                    .sorted()
                    .collect(Collectors.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails if the project has such a file already. */
    public void add(Path source, String file) {
        assertThat(path(file)).as("the place for %s", source).doesNotExist();
        try {
            Files.createDirectories(path(file).getParent());
            Files.copy(source, path(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs Maven on another JDK from now on. */
    public Project on(String jdk) {
        javaHome = jdk;
        return this;
    }

    /** Gives its commands these environment variables from now on, in place of the earlier ones. */
    public void setVariables(Map<String, String> variables) {
        this.variables = variables;
    }

    public Path folder() {
        return folder;
    }

    public Path path(String file) {
        return folder.resolve(file);
    }

    public String read(String file) {
        try {
            return Files.readString(path(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void write(String file, String text) {
        try {
            Files.createDirectories(path(file).getParent());
            Files.writeString(path(file), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless the file holds {@code old} exactly once. */
    public void replace(String file, String old, String replacement) {
        String text = read(file);
        assertThat(text).containsOnlyOnce(old);
        write(file, text.replace(old, replacement));
    }

    /** Commits everything, in a repository that is made at the first call. */
    public void commit() {
        write(".gitignore", "target/\nbuild/\n.gradle/\n.kotlin/\n");
        git("init");
        git("add", "--all");
        git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--no-gpg-sign", "-m", "Test");
    }

    public void git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        run(command, Map.of(), "").assertSucceeded();
    }

    /** Runs a goal of the plugin by its full name, as on an unmodified project. */
    public Build mutcrap(String goal, String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.add(goal(goal));
        return maven(arguments.toArray(new String[0]));
    }

    public static String goal(String name) {
        return "dev.mutcrap:mutcrap-maven-plugin:" + Checkout.VERSION + ":" + name;
    }

    public Build maven(String... arguments) {
        MAVEN_BUILDS.acquireUninterruptibly();
        try {
            return startMaven(arguments).finish();
        } finally {
            MAVEN_BUILDS.release();
        }
    }

    /** Waits neither for its turn nor for the build's end. */
    public Running startMaven(String... arguments) {
        Checkout.assertInstalled("java-shim", "mutcrap-shim");
        Checkout.assertInstalled("plugin-core", "mutcrap-plugin-core");
        Checkout.assertInstalled("runner/minion", "mutcrap-minion");
        Checkout.assertInstalled("runner/worker", "mutcrap-worker");
        Checkout.assertInstalled("maven-plugin", "mutcrap-maven-plugin");
        List<String> command = new ArrayList<>(List.of(
                Checkout.maven(),
                "--batch-mode",
                "--no-transfer-progress",
                "-Dmaven.repo.local=" + Checkout.REPOSITORY,
                "-Dmutcrap.version=" + Checkout.VERSION));
        command.addAll(List.of(arguments));
        // Another JDK must trust the same repositories as the one that runs the tests.
        Path trusted = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
        String trust = javaHome.equals(System.getProperty("java.home")) ? "" : " -Djavax.net.ssl.trustStore=" + trusted;
        Map<String, String> environment = new HashMap<>();
        environment.put("JAVA_HOME", javaHome);
        environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" + trust);
        return start(command, environment, "target/mutcrap");
    }

    /** Runs a program in this project. {@code reports} is the folder in which it may leave a report.json. */
    public Build run(List<String> command, Map<String, String> environment, String reports) {
        return start(command, environment, reports).finish();
    }

    Running start(List<String> command, Map<String, String> environment, String reports) {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(environment);
        return Running.start(command, all, folder, path(reports).resolve("report.json"));
    }
}

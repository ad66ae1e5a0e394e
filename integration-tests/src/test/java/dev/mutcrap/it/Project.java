package dev.mutcrap.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A copy of a fixture, to edit and to build. It stays under {@code target/projects}, beside its logs. */
final class Project {
    private static final Set<String> BUILD_OUTPUT = Set.of("target", "build", ".gradle", ".kotlin");
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Path folder;

    private String javaHome = System.getProperty("java.home");

    private Project(Path folder) {
        this.folder = folder;
    }

    static Project copyOf(String fixture) {
        return copyOf(fixture, fixture);
    }

    /** The copy's folder is named {@code name}. */
    static Project copyOf(String fixture, String name) {
        Path source = Checkout.ROOT.resolve("fixtures").resolve(fixture);
        try {
            Path projects = Files.createDirectories(Path.of(Checkout.property("it.projects")));
            Path copy = Files.createTempDirectory(projects, source.getFileName() + "-")
                    .resolve(name);
            Files.walkFileTree(source, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) throws IOException {
                    if (BUILD_OUTPUT.contains(each.getFileName().toString())) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    Files.createDirectories(copy.resolve(source.relativize(each)));
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path each, BasicFileAttributes attributes) throws IOException {
                    Files.copy(each, copy.resolve(source.relativize(each)));
                    return FileVisitResult.CONTINUE;
                }
            });
            return new Project(copy);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs Maven on another JDK from now on. */
    Project on(String jdk) {
        javaHome = jdk;
        return this;
    }

    Path folder() {
        return folder;
    }

    Path path(String file) {
        return folder.resolve(file);
    }

    String read(String file) {
        try {
            return Files.readString(path(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(String file, String text) {
        try {
            Files.createDirectories(path(file).getParent());
            Files.writeString(path(file), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless the file holds {@code old} exactly once. */
    void replace(String file, String old, String replacement) {
        String text = read(file);
        assertThat(text).containsOnlyOnce(old);
        write(file, text.replace(old, replacement));
    }

    /** Commits everything, in a repository that is made at the first call. */
    void commit() {
        write(".gitignore", "target/\nbuild/\n.gradle/\n.kotlin/\n");
        git("init");
        git("add", "--all");
        git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--no-gpg-sign", "-m", "Test");
    }

    void git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        run(command, Map.of(), "").assertSucceeded();
    }

    /** Runs a goal of the plugin by its full name, as on an unmodified project. */
    Build mutcrap(String goal, String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.add(goal(goal));
        return maven(arguments.toArray(new String[0]));
    }

    static String goal(String name) {
        return "dev.mutcrap:mutcrap-maven-plugin:" + Checkout.VERSION + ":" + name;
    }

    Build maven(String... arguments) {
        Checkout.assertInstalled("java-shim", "mutcrap-shim");
        Checkout.assertInstalled("plugin-core", "mutcrap-plugin-core");
        Checkout.assertInstalled("runner/minion", "mutcrap-minion");
        Checkout.assertInstalled("runner/worker", "mutcrap-worker");
        Checkout.assertInstalled("maven-plugin", "mutcrap-maven-plugin");
        List<String> command = new ArrayList<>(List.of(
                Path.of(Checkout.property("it.maven"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                        .toString(),
                "--batch-mode",
                "--no-transfer-progress",
                "-Dmaven.repo.local=" + Checkout.REPOSITORY,
                "-Dmutcrap.version=" + Checkout.VERSION));
        command.addAll(List.of(arguments));
        // Another JDK must trust the same repositories as the one that runs the tests.
        Path trusted = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
        String trust = javaHome.equals(System.getProperty("java.home")) ? "" : " -Djavax.net.ssl.trustStore=" + trusted;
        Map<String, String> environment =
                Map.of("JAVA_HOME", javaHome, "MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" + trust);
        return run(command, environment, "target/mutcrap");
    }

    /** Runs a program in this project. {@code reports} is the folder in which it may leave a report.json. */
    Build run(List<String> command, Map<String, String> environment, String reports) {
        try {
            Path log = Files.createTempFile(folder.getParent(), "build-", ".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            // A git hook sets these, and they would lead git to the outer repository.
            builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
            builder.environment().putAll(environment);
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                        .as("%s ended in time; see %s", command, log)
                        .isTrue();
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
            Path report = path(reports).resolve("report.json");
            return new Build(
                    process.exitValue(),
                    new String(Files.readAllBytes(log), UTF_8),
                    Files.exists(report) ? Files.readString(report) : null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}

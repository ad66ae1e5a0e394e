package dev.mutcrap.it.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A real Gradle. Its builds take turns in one daemon, which is stopped when the tests end. */
public enum Gradle {
    OLDEST("8.11.1"),
    NEWEST("9.3.1");

    private final String version;

    /** Null until the first build. */
    @SuppressWarnings("ImmutableEnumChecker")
    private String program;

    Gradle(String version) {
        this.version = version;
    }

    /** The versions that {@link EachGradle} tests. */
    static List<Gradle> underTest() {
        return Checkout.SWEEPS ? List.of(values()) : List.of(NEWEST);
    }

    /** Every build must work with the configuration cache, and must not use anything that Gradle has deprecated. */
    public Build run(Project project, String... arguments) {
        List<String> all = new ArrayList<>(List.of("--configuration-cache", "--warning-mode=fail"));
        all.addAll(List.of(arguments));
        return runPlainly(project, all.toArray(new String[0]));
    }

    public synchronized Build runPlainly(Project project, String... arguments) {
        return start(project, arguments).finish();
    }

    /** Keeps other tests' builds out, for a test that starts its own side by side. */
    public synchronized void alone(Runnable test) {
        test.run();
    }

    /** Its path. The log of an installation lies beside the project. */
    public synchronized String program(Project project) {
        if (program == null) {
            Build install = project.run(
                    List.of(Checkout.ROOT.resolve("scripts/install-gradle").toString(), version), Map.of(), "");
            install.assertSucceeded();
            program = install.output().lines().reduce((first, last) -> last).orElseThrow();
            Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        }
        return program;
    }

    /** Does not wait for the build's end. One that overlaps with it gets a second daemon. */
    public synchronized Running start(Project project, String... arguments) {
        Checkout.assertInstalled("gradle-plugin", "mutcrap-gradle-plugin");
        program(project);
        List<String> command = command(
                "--console=plain",
                "--no-watch-fs",
                "-Dmaven.repo.local=" + Checkout.REPOSITORY,
                "-Dorg.gradle.jvmargs=-Xmx1500m -XX:MaxMetaspaceSize=1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                // In case the tests are killed.
                "-Dorg.gradle.daemon.idletimeout=600000",
                "-Pkotlin.compiler.execution.strategy=in-process",
                "-Pkotlin.incremental=false");
        command.addAll(List.of(arguments));
        return project.start(command, environment(), "build/reports/mutcrap");
    }

    /** The daemons have a registry of their own, so that stopping them stops nobody else's. */
    private List<String> command(String... arguments) {
        Path daemons = Path.of(Checkout.property("it.projects"), "gradle-daemons");
        List<String> command = new ArrayList<>(List.of(program, "-Dorg.gradle.daemon.registry.base=" + daemons));
        command.addAll(List.of(arguments));
        return command;
    }

    public static Map<String, String> environment() {
        String tools = Objects.requireNonNullElse(
                System.getenv("MUTCRAP_TOOLS"), System.getProperty("user.home") + "/.cache/mutcrap");
        return Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "GRADLE_USER_HOME",
                Objects.requireNonNullElse(System.getenv("GRADLE_USER_HOME"), tools + "/gradle-home"),
                "GRADLE_OPTS",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    }

    private void stop() {
        ProcessBuilder builder = new ProcessBuilder(command("--stop"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment());
        try {
            builder.start().waitFor();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("Cannot stop Gradle " + version, e);
        }
    }

    @Override
    public String toString() {
        return "Gradle " + version;
    }
}

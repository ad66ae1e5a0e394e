package dev.mutcrap.truth;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Gradle. Its builds share a daemon, which starts a new JVM for each run of the tests. */
final class Gradle extends Tool {
    private static final String STEPS = "integration-tests/src/test/resources/truth.init.gradle";

    private final String program;

    Gradle(String program, Settings settings, Path project, Path work) {
        super(settings, project, work);
        this.program = program;
    }

    /** The daemons have a registry of their own, so that stopping them stops nobody else's. */
    @Override
    List<String> program() {
        return List.of(
                program,
                "-Dorg.gradle.daemon.registry.base=" + work.resolve("daemons"),
                "-Dorg.gradle.daemon.idletimeout=600000",
                "--console=plain",
                "--no-watch-fs",
                "--no-build-cache",
                "--no-configuration-cache");
    }

    @Override
    List<String> compileArguments() {
        List<String> arguments = new ArrayList<>(List.of(script(STEPS), "-Ptruth.step=compile"));
        arguments.addAll(settings.tasks());
        return arguments;
    }

    @Override
    List<String> testArguments() {
        return List.of(script(STEPS), "-Ptruth.step=test");
    }

    @Override
    List<String> mutcrapArguments() {
        return List.of(script("gradle-plugin/try.init.gradle"), "mutcrapReport");
    }

    private String script(String file) {
        return "--init-script=" + settings.path("checkout").resolve(file);
    }

    @Override
    Path report() {
        return project.resolve("build/reports/mutcrap/report.json");
    }

    @Override
    Pattern failedTests() {
        return Pattern.compile("There were failing tests|Gradle Test Executor \\d+");
    }

    @Override
    void stopDaemons() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(program());
        command.add("--stop");
        run("stop", command, FOR_EVER);
    }
}

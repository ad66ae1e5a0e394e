package dev.mutcrap.truth;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Maven. Its phase {@code test} runs every Surefire execution of every module, with what other plugins set for them. */
final class Maven extends Tool {
    private final String program;

    Maven(String program, Settings settings, Path project, Path work) {
        super(settings, project, work);
        this.program = program;
    }

    @Override
    List<String> program() {
        return List.of(program, "--batch-mode", "--no-transfer-progress");
    }

    @Override
    List<String> compileArguments() {
        return List.of(
                "test-compile",
                "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                "-Dmdep.outputFile=target/" + CLASSPATH);
    }

    @Override
    List<String> testArguments() {
        return List.of("-Dmaven.main.skip", "-Dmaven.test.failure.ignore=false");
    }

    @Override
    List<String> mutcrapArguments() {
        return List.of(
                "dev.mutcrap:mutcrap-maven-plugin:" + settings.get("version").orElseThrow() + ":report");
    }

    @Override
    Path report() {
        return project.resolve("target/mutcrap/report.json");
    }

    @Override
    Pattern failedTests() {
        return Pattern.compile("Failed to execute goal \\S*:maven-(surefire|failsafe)-plugin:");
    }
}

package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

/** A finished command, with the report that it left. Later builds of the project do not change it. */
final class Build {
    private final int exitCode;
    private final String output;
    private final String report;

    Build(int exitCode, String output, String report) {
        this.exitCode = exitCode;
        this.output = output;
        this.report = report;
    }

    int exitCode() {
        return exitCode;
    }

    /** Standard output and standard error. */
    String output() {
        return output;
    }

    void assertSucceeded() {
        assertThat(exitCode).as(output).isZero();
    }

    void assertFailed() {
        assertThat(exitCode).as(output).isNotZero();
    }

    void assertNoReport() {
        assertThat(report).as(output).isNull();
    }

    /** Fails if there is none, or if it breaks the published schema. */
    Report report() {
        assertThat(report).as("report.json of this build:%n%s", output).isNotNull();
        return new Report(report);
    }

    /** The report of a build that succeeded. */
    Report succeeded() {
        assertSucceeded();
        return report();
    }

    /** The report of a build that failed. */
    Report failed() {
        assertFailed();
        return report();
    }
}

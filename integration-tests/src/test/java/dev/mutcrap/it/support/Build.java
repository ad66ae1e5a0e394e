package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;

/** A finished command, with the report that it left. Later builds of the project do not change it. */
public final class Build {
    private final int exitCode;
    private final String output;
    private final String report;
    private final Executions executions;

    /** {@code report} is null if the command left none. */
    public Build(int exitCode, String output, String report, Executions executions) {
        this.exitCode = exitCode;
        this.output = output;
        this.report = report;
        this.executions = executions;
    }

    public int exitCode() {
        return exitCode;
    }

    /** Standard output and standard error. */
    public String output() {
        return output;
    }

    public Executions executions() {
        return executions;
    }

    public boolean hasReport() {
        return report != null;
    }

    public void assertSucceeded() {
        assertThat(exitCode).as(output).isZero();
    }

    public void assertFailed() {
        assertThat(exitCode).as(output).isNotZero();
    }

    public void assertNoReport() {
        assertThat(report).as(output).isNull();
    }

    /** Fails if there is none, or if it breaks the published schema or an invariant. */
    public Report report() {
        assertThat(report).as("report.json of this build:%n%s", output).isNotNull();
        return new Report(report);
    }

    /** The report of a build that succeeded. */
    public Report succeeded() {
        assertSucceeded();
        return report();
    }

    /** The report of a build that failed. */
    public Report failed() {
        assertFailed();
        return report();
    }
}

package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/**
 * What all goals that give a verdict share. The settings are declared here for help and editors, but {@link Settings}
 * reads them: Maven's injection would let the pom beat the command line, and would drop a misspelt name.
 */
abstract class MutcrapMojo extends AbstractMojo {
    /** The highest passing score; 15 unless given. Decimals are allowed, and it may differ per module. */
    @Parameter(property = "mutcrap.limit")
    String limit;

    /**
     * <code>fail</code>, the default, or <code>warn</code>: a method whose complexity alone exceeds the limit then
     * fails only if it is also weakly tested.
     */
    @Parameter(property = "mutcrap.tooComplex")
    String tooComplex;

    /**
     * Which kills count: <code>strict-v1</code>, the default, or <code>earned-v1</code>, which leaves out mutants that
     * only made a test crash.
     */
    @Parameter(property = "mutcrap.policy")
    String policy;

    /**
     * Classes and methods to leave out, as globs such as <code>com.acme.dto.*</code> or <code>*#toString</code>. A
     * method's lambdas go with it. It may differ per module.
     */
    @Parameter(property = "mutcrap.exclude")
    List<String> exclude;

    /**
     * The reports to write beside report.json: <code>html</code>, the default, <code>markdown</code>,
     * <code>sarif</code>, <code>gitlab</code>, <code>junit</code>, <code>codecharta</code> or <code>stryker</code>.
     */
    @Parameter(property = "mutcrap.formats")
    List<String> formats;

    /**
     * <code>source</code>, the default, scores Kotlin as its author wrote it; <code>bytecode</code> scores what the
     * compiler made.
     */
    @Parameter(property = "mutcrap.kotlin")
    String kotlin;

    /**
     * <code>written</code>, the default, measures the code as it was written; <code>classic</code> as PIT and JaCoCo see it.
     */
    @Parameter(property = "mutcrap.measure")
    String measure;

    /**
     * <code>apart</code>, the default, scores each lambda by itself; <code>fold</code> adds it to the method around it.
     */
    @Parameter(property = "mutcrap.lambdas")
    String lambdas;

    /** The baseline file, relative to the top project. Unless given it is mutcrap-baseline.json, if that exists. */
    @Parameter(property = "mutcrap.baseline")
    String baseline;

    /** <code>false</code> judges as if there were no baseline. */
    @Parameter(property = "mutcrap.useBaseline")
    String useBaseline;

    /** <code>true</code> lets the baseline goal add and raise entries. */
    @Parameter(property = "mutcrap.acceptDebt")
    String acceptDebt;

    /**
     * A git revision, such as <code>origin/main</code>: list first the undetected mutants on the lines that changed
     * since then. It narrows nothing.
     */
    @Parameter(property = "mutcrap.diff")
    String diff;

    /** The most mutants that may be undetected on changed lines; any number unless given. It needs diff or since. */
    @Parameter(property = "mutcrap.maxUndetected")
    String maxUndetected;

    /** A git revision, such as <code>origin/main</code>: analyse only what the changes since then can affect. */
    @Parameter(property = "mutcrap.since")
    String since;

    /** <code>tuned</code>, the default, or <code>stock</code>, which turns mutcrap's speed-ups off. */
    @Parameter(property = "mutcrap.runner")
    String runner;

    /** How many test JVMs run at a time; one for each core unless given. */
    @Parameter(property = "mutcrap.threads")
    String threads;

    /** <code>true</code> runs only the mutants that can change the verdict. */
    @Parameter(property = "mutcrap.fast")
    String fast;

    /** This machine's part of the mutants, such as <code>2/4</code>. The merge goal joins the parts and decides. */
    @Parameter(property = "mutcrap.shard")
    String shard;

    /** <code>false</code> runs every mutant, and neither reads nor writes the cache. */
    @Parameter(property = "mutcrap.reuse")
    String reuse;

    /** The folder for results to reuse, relative to the top project. Unless given it is target/mutcrap-cache. */
    @Parameter(property = "mutcrap.cache")
    String cache;

    /** <code>true</code> does nothing and leaves no report. So do skipPitest, -DskipTests and -Dmaven.test.skip. */
    @Parameter(property = "mutcrap.skip")
    String skip;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Inject
    RepositorySystem repositories;

    @Override
    public final void execute() throws MojoFailureException {
        try {
            run();
        } catch (MutcrapException e) {
            throw failure(e);
        }
    }

    abstract void run() throws MutcrapException;

    static MojoFailureException failure(MutcrapException e) {
        return new MojoFailureException(e.getMessage(), e.getCause());
    }

    final MavenConsole console() {
        return new MavenConsole(getLog(), session.getRequest().isInteractiveMode());
    }

    final Artifacts artifacts() {
        return new Artifacts(repositories, session.getRepositorySession(), project);
    }

    final BuildReports buildReports() {
        return new BuildReports(session, execution, artifacts(), console());
    }
}

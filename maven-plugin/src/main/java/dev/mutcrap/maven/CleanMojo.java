package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Reports;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/**
 * Deletes the reports of an earlier build. The goals that compile run it first, so that a compiler error leaves no old
 * verdict behind.
 */
@Mojo(name = "clean", threadSafe = true)
public final class CleanMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Override
    public void execute() throws MojoFailureException {
        boolean skipping = Skipping.reason(new Pom(session, execution, project)).isPresent();
        try {
            if (new TreeLock(session, new MavenConsole(getLog(), false)).hold(skipping)
                    && SessionState.isFirst(session, "cleaned")) {
                Reports.clear(new Reactor(session).reports());
            }
        } catch (MutcrapException e) {
            throw MutcrapMojo.failure(e);
        }
    }
}

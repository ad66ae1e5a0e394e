package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/**
 * Deletes the reports of an earlier build. The goals that compile run it first, so that a compiler error leaves no old
 * verdict behind. On their behalf it also refuses a PIT that is too old.
 */
@Mojo(name = "clean", threadSafe = true)
public final class CleanMojo extends AbstractMojo {
    private static final Pattern ANALYSES = Pattern.compile(".*mutcrap.*:(check|report|baseline)(@.*)?");

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Inject
    RepositorySystem repositories;

    @Override
    public void execute() throws MojoFailureException {
        // The merge clears by itself, and must find its shards where they are.
        if (execution.getSource() == MojoExecution.Source.CLI && BuildReports.commandNamesMerge(session)) {
            return;
        }
        MavenConsole console = new MavenConsole(getLog(), false);
        boolean skipping = Skipping.reason(new Pom(session, execution, project)).isPresent();
        if (execution.getSource() != MojoExecution.Source.CLI && !skipping) {
            PackagingHint.prepare(session, console);
        }
        try {
            if (new TreeLock(session, console).hold(skipping) && SessionState.isFirst(session, "cleaned")) {
                Artifacts artifacts = new Artifacts(repositories, session.getRepositorySession(), project);
                new BuildReports(session, execution, artifacts, console).clear();
            }
            PitRelease.check(modulesToCheck());
        } catch (MutcrapException e) {
            throw MutcrapMojo.failure(e);
        }
    }

    /** A goal on the command line runs in every module, so the first can speak for all. */
    List<Pom> modulesToCheck() {
        if (execution.getSource() == MojoExecution.Source.CLI) {
            return List.of();
        }
        boolean all = session.getGoals().stream().anyMatch(ANALYSES.asMatchPredicate())
                && project.getId().equals(session.getProjects().get(0).getId());
        return (all ? session.getProjects() : List.of(project))
                .stream().map(module -> new Pom(session, execution, module)).collect(Collectors.toList());
    }
}

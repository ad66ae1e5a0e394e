package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Speaks for a goal that never starts, because its module does not resolve or compile without packaged modules. */
final class PackagingHint {
    private PackagingHint() {}

    /** It serves all modules, since one whose dependencies do not resolve runs no goal at all. */
    static void prepare(MavenSession session, Console console) {
        if (SessionState.isFirst(session, "packaging hint")) {
            SessionEnd.add(session, () -> session.getProjects().forEach(project -> give(session, project, console)));
        }
    }

    private static void give(MavenSession session, MavenProject project, Console console) {
        if (session.getResult().getBuildSummary(project) instanceof BuildFailure
                && !started(session, project).get()) {
            Packaging.of(session, project)
                    .command(goal(session))
                    .ifPresent(command -> console.error("The module " + project.getArtifactId()
                            + " failed before mutcrap could start. It uses"
                            + " files that only the phase package makes. If those are missing, run: " + command));
        }
    }

    /** The goal has started, and speaks for itself. */
    static void withdraw(MavenSession session, MavenProject project) {
        started(session, project).set(true);
    }

    private static AtomicBoolean started(MavenSession session, MavenProject project) {
        return SessionState.get(session, "started/" + project.getId(), AtomicBoolean.class, new AtomicBoolean());
    }

    private static String goal(MavenSession session) {
        return session.getGoals().stream()
                .filter(task -> task.matches(".*mutcrap.*:(report|baseline)(@.*)?"))
                .map(task -> task.replaceFirst(".*:(\\w+).*", "$1"))
                .findFirst()
                .orElse("check");
    }
}

package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Speaks for a goal that never starts, because its module does not resolve or compile without packaged modules. */
final class PackagingHint {
    private PackagingHint() {}

    /** Call it at the start of the forked compilation. */
    static void prepare(MavenSession session, MavenProject project, Console console) {
        Optional<String> command = Packaging.of(session, project).command(goal(session));
        if (command.isEmpty() || !SessionState.isFirst(session, "hint/" + project.getId())) {
            return;
        }
        SessionEnd.add(session, () -> {
            // The forked project is a copy, which has no summary.
            boolean failed = session.getProjects().stream()
                    .filter(project::equals)
                    .anyMatch(original -> session.getResult().getBuildSummary(original) instanceof BuildFailure);
            if (failed && !started(session, project).get()) {
                console.error("The module " + project.getArtifactId() + " failed before mutcrap could start. It uses"
                        + " files that only the phase package makes. If those are missing, run: " + command.get());
            }
        });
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

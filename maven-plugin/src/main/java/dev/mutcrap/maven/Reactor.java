package dev.mutcrap.maven;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** The top project and the names of its modules. Both stay the same with -pl, and when Maven starts in a module. */
final class Reactor {
    private final MavenSession session;
    private final MavenProject top;

    Reactor(MavenSession session) {
        this.session = session;
        MavenProject found =
                all().stream().filter(MavenProject::isExecutionRoot).findFirst().orElse(session.getTopLevelProject());
        while (isModuleOfItsParent(found)) {
            found = found.getParent();
        }
        this.top = found;
    }

    private static boolean isModuleOfItsParent(MavenProject project) {
        MavenProject parent = project.getParent();
        return parent != null
                && parent.getBasedir() != null
                && parent.getModules().stream()
                        .map(module -> folder(parent).resolve(module).normalize())
                        .anyMatch(module -> module.equals(folder(project))
                                || module.equals(project.getFile().toPath().normalize()));
    }

    static boolean isAggregator(MavenProject project) {
        return project.getPackaging().equals("pom");
    }

    static Path folder(MavenProject project) {
        return project.getBasedir().toPath().toAbsolutePath().normalize();
    }

    MavenProject top() {
        return top;
    }

    Path root() {
        return folder(top);
    }

    Path reports() {
        return buildFolder().resolve("mutcrap");
    }

    Path cache() {
        return buildFolder().resolve(Job.CACHE);
    }

    Path lockFile() {
        return buildFolder().resolve("mutcrap-lock");
    }

    private Path buildFolder() {
        return root().resolve(top.getBuild().getDirectory());
    }

    String name(MavenProject project) {
        return Folders.name(root(), folder(project));
    }

    /** The projects that this build builds. */
    List<MavenProject> selected() {
        return List.copyOf(session.getProjects());
    }

    /** With those that -pl leaves out. */
    List<MavenProject> all() {
        return session.getAllProjects() == null ? selected() : List.copyOf(session.getAllProjects());
    }
}

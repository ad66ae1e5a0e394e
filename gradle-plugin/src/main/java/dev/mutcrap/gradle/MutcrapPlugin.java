package dev.mutcrap.gradle;

import dev.mutcrap.gradle.internal.Wiring;
import org.gradle.api.Plugin;
import org.gradle.api.Project;

/** The plugin {@code dev.mutcrap}. It covers the project that it is applied to and all projects below. */
public final class MutcrapPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        Wiring.apply(project);
        project.getChildProjects()
                .values()
                .forEach(child -> child.getPluginManager().apply(MutcrapPlugin.class));
    }
}

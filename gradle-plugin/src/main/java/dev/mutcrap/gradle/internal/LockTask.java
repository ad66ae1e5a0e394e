package dev.mutcrap.gradle.internal;

import org.gradle.api.DefaultTask;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Waits for other builds. It is a task apart, because Gradle checks and restores an analysis's files before its action. */
@UntrackedTask(because = "Each build takes the lock")
public abstract class LockTask extends DefaultTask {
    @Internal
    public abstract Property<BuildState> getBuildState();

    @TaskAction
    public void lock() {
        getBuildState().get().hold();
    }
}

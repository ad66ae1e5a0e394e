package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.BuildLock;
import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.MutcrapException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.gradle.api.GradleException;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.logging.Logging;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;

/**
 * What lasts for one build: its lock on the tree, and the fates of its modules. Gradle makes it anew for each build, also
 * from the configuration cache, and closes it however the build ends.
 *
 * <p>A project that has loaded the plugin through another class loader sees only the {@link BiConsumer}.
 */
public abstract class BuildState
        implements BuildService<BuildState.Parameters>, BiConsumer<String, String>, AutoCloseable {
    /** What the service is made from. */
    public interface Parameters extends BuildServiceParameters {
        RegularFileProperty getLockFile();
    }

    private final Map<String, String> fates = new ConcurrentHashMap<>();
    private final Lazy<BuildLock> lock = new Lazy<>(() -> new BuildLock(
            getParameters().getLockFile().get().getAsFile().toPath(), new Log(Logging.getLogger(BuildState.class))));

    /** Waits for this build's turn. */
    void hold() {
        try {
            lock.get().hold();
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }

    /** Whether it is this build's turn now. */
    boolean tryHold() {
        return lock.get().tryHold();
    }

    /** Records a module's {@link Fate#toText}. */
    @Override
    public void accept(String module, String fate) {
        fates.put(module, fate);
    }

    Optional<Fate> fate(String module) {
        return Optional.ofNullable(fates.get(module)).map(Fate::fromText);
    }

    @Override
    public void close() {
        lock.get().close();
    }
}

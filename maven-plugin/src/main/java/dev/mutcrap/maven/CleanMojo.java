package dev.mutcrap.maven;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.MutcrapException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Deletes the reports of an earlier build. The goals that compile run it first, so that a compiler error leaves no old
 * verdict behind.
 */
@Mojo(name = "clean", threadSafe = true)
public final class CleanMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Override
    public void execute() throws MojoFailureException {
        AtomicBoolean cleaned = SessionState.get(session, "cleaned", AtomicBoolean.class, new AtomicBoolean());
        try {
            if (!cleaned.getAndSet(true)) {
                Folders.clearReports(new Reactor(session).reports());
            }
        } catch (MutcrapException e) {
            throw MutcrapMojo.failure(e);
        }
    }
}

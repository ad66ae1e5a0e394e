package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Shards;
import dev.mutcrap.plugin.VerdictRequest;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Joins the reports of all shards into one in target/mutcrap, and fails the build as check does. */
@Mojo(name = "merge", aggregator = true, threadSafe = true)
public final class MergeMojo extends MutcrapMojo {
    /** The report.json files of the shards, or folders to search for them. */
    @Parameter(property = "mutcrap.reports")
    List<String> reports;

    @Override
    void run() throws MutcrapException {
        Reactor reactor = new Reactor(session);
        Settings settings = settings(project);
        Shards shards = Shards.takeFrom(settings.reports(), reactor.reports(), console());
        Optional<String> skipped = settings.skipReason();
        if (skipped.isPresent()) {
            getLog().info("mutcrap is skipped: " + skipped.get() + ".");
            return;
        }
        VerdictRequest gate = gate(reactor);
        gate.shards = shards.files("-D");
        conclude(gate);
    }
}

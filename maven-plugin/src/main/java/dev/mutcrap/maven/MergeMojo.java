package dev.mutcrap.maven;

import dev.mutcrap.plugin.Fates;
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
    private static final String MERGE = "merge";

    /** The report.json files of the shards, or folders to search for them. */
    @Parameter(property = "mutcrap.reports")
    List<String> reports;

    @Override
    void run() throws MutcrapException {
        Reactor reactor = new Reactor(session);
        Pom pom = new Pom(session, execution, project);
        TreeLock lock = new TreeLock(session, console());
        lock.keepFor(MERGE);
        try {
            lock.hold(false);
            Shards shards = Shards.takeFrom(new Settings(pom).reports(), reactor.reports(), console());
            Optional<String> skipped = Skipping.reason(pom);
            if (skipped.isPresent()) {
                getLog().info("mutcrap is skipped: " + skipped.get() + ".");
                return;
            }
            VerdictRequest request = request(reactor);
            request.shards = shards.files("-D");
            conclude(request, new Fates());
        } finally {
            lock.release(MERGE);
        }
    }
}

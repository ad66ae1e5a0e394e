package dev.mutcrap.maven;

import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.VerdictRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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
        Pom pom = new Pom(session, execution, project);
        VerdictRequest request = buildReports().request();
        request.shards =
                new Settings(pom).reports().stream().map(Path::toString).collect(Collectors.toList());
        // The module that Maven was started in decides this, whatever the top project says.
        Optional<String> skipped = Skipping.reason(pom);
        if (skipped.isPresent()) {
            getLog().info("mutcrap is skipped: " + skipped.get() + ".");
            request.settings.put(SettingTable.SKIP, "true");
        } else if (SettingTable.isOn(request.settings, SettingTable.SKIP)) {
            request.settings.remove(SettingTable.SKIP);
        }
        TreeLock lock = new TreeLock(session, console());
        lock.keepFor(MERGE);
        try {
            lock.hold(false);
            BuildReports.write(buildReports().worker(), request, new Fates());
        } finally {
            lock.release(MERGE);
        }
    }
}

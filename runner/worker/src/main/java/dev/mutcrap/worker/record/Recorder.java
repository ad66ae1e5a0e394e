package dev.mutcrap.worker.record;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Blocks;
import dev.mutcrap.worker.mutants.Mutants;
import dev.mutcrap.worker.mutants.Mutations;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.profile.Sightings;
import dev.mutcrap.worker.scan.Codebase;
import java.nio.file.Path;
import java.util.Optional;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.tooling.CombinedStatistics;

/** The stage that keeps the results: in Rust as they come, and in PIT's own reports once none can be withdrawn. */
public final class Recorder {
    private final Pit pit;
    private final Codebase codebase;
    private final Profile profile;
    private final NativeRun run;
    private final Thresholds thresholds;

    public Recorder(Pit pit, Codebase codebase, Profile profile, NativeRun run, Thresholds thresholds) {
        this.pit = pit;
        this.codebase = codebase;
        this.profile = profile;
        this.run = run;
        this.thresholds = thresholds;
    }

    public Summary record(Blocks blocks, Mutants mutants) {
        Optional<MutationResultInterceptor> interceptors =
                pit.plugins.findMutationResultInterceptor().isEmpty()
                        ? Optional.empty()
                        : Optional.of(pit.settings.getResultInterceptor());
        Sightings sightings = new Sightings(profile, mutants.all.stream().map(it -> it.details));
        run.addTests(sightings.tests);
        Recording recording = new Recording(run, new Mutations(codebase), sightings::of, interceptors);
        blocks.forEach(recording::add);
        recording.end();

        recording.observed().stream()
                .filter(it -> mutants.isForPit(it.result.getDetails()))
                .forEach(it -> pit.history.store.recordResult(it.result));
        CombinedStatistics statistics =
                new PitReports(pit, profile.coverage).write(recording.reported(mutants::isForPit));
        pit.history.store.close();
        new Execution(
                        blocks.mutants,
                        recording,
                        profile.forks.map(it -> it.profiled).orElse(0))
                .write(Path.of(pit.job.work));
        return new Summary(profile.count, thresholds.missedBy(statistics, pit.job.code.get(0).module));
    }
}

package dev.mutcrap.worker.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Finish;
import dev.mutcrap.shim.bridge.Messages.Open;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Block;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.mutants.Mutations;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

class RecordingTest {
    private static final Location PRICE = Location.location(ClassName.fromString("shop.Cart"), "price", "()I");

    @TempDir
    Path folder;

    private Recording recording;

    private static Observed observed(int index, DetectionStatus status) {
        MutationDetails details =
                new MutationDetails(new MutationIdentifier(PRICE, index, "Math"), "Cart.java", "", 1, 0);
        Evidence evidence = new Evidence();
        evidence.failedUnmutated = status == DetectionStatus.RUN_ERROR;
        return new Observed(
                new MutationResult(details, MutationStatusTestPair.notAnalysed(0, status, List.of())),
                evidence,
                Observed.Source.TUNED);
    }

    /** Returns the run that Rust stores. {@code interceptor} is null for none. */
    private String record(MutationResultInterceptor interceptor, Block... blocks) throws IOException {
        Open open = new Open();
        open.root = folder.toString();
        Finish finish = new Finish();
        finish.path = folder.resolve("run.json").toString();
        try (NativeRun run = Engine.load(null, folder).open(open)) {
            recording = new Recording(
                    run, new Mutations(new Codebase(new Job())), result -> null, Optional.ofNullable(interceptor));
            List.of(blocks).forEach(recording::add);
            recording.end();
            run.finish(finish);
        }
        return Files.readString(Path.of(finish.path));
    }

    private List<DetectionStatus> forPitsReports() {
        return recording.reported(any -> true).stream()
                .flatMap(block -> block.getMutations().stream())
                .map(MutationResult::getStatus)
                .collect(Collectors.toList());
    }

    @Test
    void aWithdrawnKillReachesNeitherRustsRunNorPitsReports() throws IOException {
        Observed again = observed(1, DetectionStatus.KILLED);
        Observed never = observed(2, DetectionStatus.KILLED);

        String stored = record(
                null,
                Block.of(List.of(again, never, observed(3, DetectionStatus.TIMED_OUT))),
                Block.withdrawing(List.of(again.result.getDetails(), never.result.getDetails())),
                Block.of(List.of(observed(1, DetectionStatus.SURVIVED))));

        assertThat(stored).contains("SURVIVED", "TIMED_OUT").doesNotContain("KILLED", "contradicted");
        assertThat(forPitsReports()).containsExactly(DetectionStatus.SURVIVED, DetectionStatus.TIMED_OUT);
        new Execution(5, recording, 3).write(folder);
        assertThat(folder.resolve("execution.json"))
                .hasContent(
                        "{\"known\":0,\"tuned\":2,\"reused\":0,\"pit\":0,\"skipped\":3,\"profiled\":3,\"blocks\":2}");
    }

    @Test
    void aPluginThatHoldsResultsBackGetsOnlyThoseThatStandAndLosesNoEvidence() throws IOException {
        MutationResultInterceptor holding = new MutationResultInterceptor() {
            private final List<ClassMutationResults> held = new ArrayList<>();

            @Override
            public Collection<ClassMutationResults> modify(Collection<ClassMutationResults> blocks) {
                held.addAll(blocks);
                return List.of();
            }

            @Override
            public Collection<ClassMutationResults> remaining() {
                return held;
            }
        };

        Observed withdrawn = observed(2, DetectionStatus.KILLED);

        String stored = record(
                holding,
                Block.of(List.of(observed(1, DetectionStatus.RUN_ERROR), withdrawn)),
                Block.withdrawing(List.of(withdrawn.result.getDetails())));

        assertThat(stored).contains("\"disturbed\":true").doesNotContain("KILLED");
        assertThat(forPitsReports()).containsExactly(DetectionStatus.RUN_ERROR);
    }
}

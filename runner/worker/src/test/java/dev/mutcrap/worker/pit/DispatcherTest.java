package dev.mutcrap.worker.pit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.Events;
import dev.mutcrap.worker.scan.Mutations;
import dev.mutcrap.worker.scan.Project;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

class DispatcherTest {
    private static MutationDetails coveredMutant(NativeRun run, String method, int complexity) {
        Location location = Location.location(ClassName.fromString("shop.Cart"), method, "()I");
        Messages.MethodFacts facts = new Messages.MethodFacts();
        facts.id = Mutations.methodOf(location);
        facts.complexity = complexity;
        run.addMethods(List.of(facts));
        MutationDetails mutant =
                new MutationDetails(new MutationIdentifier(location, 1, "Math"), "Cart.java", "", 1, 0);
        mutant.addTestsInOrder(List.of(new TestInfo("shop.CartTest", "adds", 1, Optional.empty(), 1)));
        return mutant;
    }

    @Test
    void aMutantThatFastSkipsIsNeitherRunNorReportedByPit(@TempDir Path folder) {
        Messages.Open open = new Messages.Open();
        open.root = folder.toString();
        open.settings = Map.of("fast", "true");
        Project project = new Project(new Job());
        ByteArrayOutputStream events = new ByteArrayOutputStream();
        try (NativeRun run = Engine.load(null, folder).open(open)) {
            MutationDetails harmless = coveredMutant(run, "size", 1);
            MutationDetails risky = coveredMutant(run, "price", 6);
            Dispatcher dispatcher = new Dispatcher(
                    run,
                    project,
                    Optional.empty(),
                    new Witnesses(project, folder, false, Set::of),
                    new Events(new PrintStream(events, true, UTF_8)),
                    List.of("XML"));

            List<MutationResult> answered =
                    dispatcher.dispatch(List.of(harmless, risky), new Messages.Covered(), wanted -> {
                        assertThat(wanted).containsExactly(risky);
                        return wanted;
                    });

            assertThat(answered).extracting(MutationResult::getDetails).containsExactly(harmless);
            assertThat(answered.get(0).getStatus()).isNotEqualTo(DetectionStatus.NOT_STARTED);
            MutationResult killed =
                    new MutationResult(risky, MutationStatusTestPair.notAnalysed(1, DetectionStatus.KILLED, List.of()));
            List<ClassMutationResults> blocks =
                    List.of(new ClassMutationResults(answered), new ClassMutationResults(List.of(killed)));
            assertThat(Interception.withoutSkipped(dispatcher).modify(blocks))
                    .singleElement()
                    .satisfies(block -> assertThat(block.getMutations()).containsExactly(killed));
            dispatcher.reported(killed);
            assertThat(events.toString(UTF_8)).contains("[0,1]", "[1,1]");
        }
    }
}

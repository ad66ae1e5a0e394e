package dev.mutcrap.shim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pitest.mutationtest.DetectionStatus.KILLED;
import static org.pitest.mutationtest.DetectionStatus.NOT_STARTED;
import static org.pitest.mutationtest.DetectionStatus.NO_COVERAGE;
import static org.pitest.mutationtest.DetectionStatus.RUN_ERROR;
import static org.pitest.mutationtest.DetectionStatus.STARTED;
import static org.pitest.mutationtest.DetectionStatus.SURVIVED;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** PIT's own result objects, through the listener and the real library, into report.json. */
class ListenerTest {
    private static final Location PRICE = Location.location(ClassName.fromString("shop.Cart"), "price", "(I)J");

    @TempDir
    Path folder;

    private static MutationResult result(int index, DetectionStatus status) {
        MutationIdentifier id = new MutationIdentifier(PRICE, index, "org.pitest.MathMutator");
        MutationDetails details = new MutationDetails(id, "Cart.java", "mutant " + index, 40 + index, 0);
        return new MutationResult(details, MutationStatusTestPair.notAnalysed(0, status, List.of()));
    }

    private static Messages.Mutation mutation(MutationDetails details) {
        Messages.Mutation mutation = new Messages.Mutation();
        mutation.mutator = details.getMutator();
        mutation.indexes = details.getId().getIndexes();
        mutation.line = details.getLineNumber();
        return mutation;
    }

    private String report(List<List<MutationResult>> blocks) throws IOException {
        Engine engine = Engine.load(null, folder);
        Messages.Open open = new Messages.Open();
        open.root = folder.toString();
        Messages.MethodFacts facts = new Messages.MethodFacts();
        facts.id = Listener.methodOf(PRICE);
        facts.complexity = 5;
        Messages.Finish finish = new Messages.Finish();
        finish.path = folder.resolve("run.json").toString();
        try (NativeRun run = engine.open(open)) {
            run.addMethods(List.of(facts));
            Listener listener =
                    new Listener(run, ListenerTest::mutation, details -> new Messages.Evidence(), result -> null);
            listener.runStart();
            blocks.forEach(block -> listener.handleMutationResult(new ClassMutationResults(block)));
            listener.runEnd();
            run.finish(finish);
        }
        JsonObject request = JsonParser.parseString(
                        "{goal: 'check', settings: {formats: ''}, modules: {}, runs: [], broken: [], skipped: [], unanalysed: [], allModules: [], shards: null, renewBaseline: ''}")
                .getAsJsonObject();
        request.addProperty("root", folder.toString());
        request.addProperty("out", folder.toString());
        request.getAsJsonArray("runs").add(finish.path);
        engine.conclude(request, JsonObject.class);
        return Files.readString(folder.resolve("report.json"));
    }

    /** The method's state, reasons and fraction, then the totals by status and the contradicted mutants. */
    private String outcome(List<List<MutationResult>> blocks) throws IOException {
        JsonObject report = JsonParser.parseString(report(blocks)).getAsJsonObject();
        JsonObject method = report.getAsJsonArray("methods").get(0).getAsJsonObject();
        JsonObject totals = report.getAsJsonObject("totals");
        return (method.get("state") + " " + method.get("reasons") + " " + method.get("detected") + "/"
                        + method.get("counted") + " " + totals.get("statuses") + " " + totals.get("contradicted"))
                .replace("\"", "");
    }

    @Test
    void blocksOfOneClassAreMerged() throws IOException {
        assertThat(outcome(List.of(
                        List.of(result(1, KILLED), result(2, SURVIVED)), List.of(), List.of(result(3, NO_COVERAGE)))))
                .isEqualTo("SCORED [] 1/3 {KILLED:1,NO_COVERAGE:1,SURVIVED:1} 0");
    }

    @Test
    void aRepeatedResultCountsOnce() throws IOException {
        assertThat(outcome(List.of(List.of(result(1, KILLED), result(1, KILLED)), List.of(result(1, KILLED)))))
                .isEqualTo("SCORED [] 1/1 {KILLED:1} 0");
    }

    @Test
    void contradictingResultsCountUnderNoStatus() throws IOException {
        assertThat(outcome(List.of(List.of(result(1, KILLED), result(2, KILLED)), List.of(result(1, SURVIVED)))))
                .isEqualTo("INCONCLUSIVE [contradicting-results:1] 1/1 {KILLED:1} 1");
    }

    @Test
    void aFinalStatusReplacesPreliminaryOnes() throws IOException {
        assertThat(outcome(List.of(
                        List.of(result(1, NOT_STARTED)), List.of(result(1, SURVIVED)), List.of(result(1, STARTED)))))
                .isEqualTo("SCORED [] 0/1 {SURVIVED:1} 0");
    }

    @Test
    void ofPreliminaryStatusesTheFurthestStands() throws IOException {
        assertThat(outcome(List.of(List.of(result(1, STARTED)), List.of(result(1, NOT_STARTED)))))
                .isEqualTo("INCONCLUSIVE [incomplete-results:1] 0/0 {STARTED:1} 0");
    }

    @Test
    void aRunErrorIsNoKillThoughPitCallsItDetected() throws IOException {
        assertThat(RUN_ERROR.isDetected()).isTrue();
        assertThat(outcome(List.of(List.of(result(1, RUN_ERROR)))))
                .isEqualTo("INCONCLUSIVE [run-errors:1] 0/0 {RUN_ERROR:1} 0");
    }

    @Test
    void everyOrderOfBlocksGivesTheSameBytes() throws IOException {
        List<List<MutationResult>> blocks = List.of(
                List.of(result(1, KILLED), result(2, STARTED)),
                List.of(result(2, SURVIVED), result(3, KILLED)),
                List.of(result(3, SURVIVED), result(4, NOT_STARTED)),
                List.of(result(1, KILLED), result(4, STARTED)));
        List<List<List<MutationResult>>> orders = permutations(blocks);
        String first = report(blocks);

        assertThat(orders).hasSize(24);
        for (List<List<MutationResult>> order : orders) {
            assertThat(report(order)).isEqualTo(first);
        }
    }

    private static <T> List<List<T>> permutations(List<T> items) {
        if (items.isEmpty()) {
            return List.of(List.of());
        }
        List<List<T>> all = new ArrayList<>();
        for (T last : items) {
            for (List<T> rest : permutations(
                    items.stream().filter(item -> !item.equals(last)).collect(Collectors.toList()))) {
                List<T> order = new ArrayList<>(rest);
                order.add(last);
                all.add(order);
            }
        }
        return all;
    }
}

package dev.mutcrap.worker.changes;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages.Finish;
import dev.mutcrap.shim.bridge.Messages.Open;
import dev.mutcrap.shim.bridge.Messages.Setup;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.mutants.MutantFinder;
import dev.mutcrap.worker.mutants.Mutants;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.plan.Planner;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Scan;
import dev.mutcrap.worker.scan.Scanner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.NoCoverage;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** A mutant as the stored run has it, after the real stages of the pipeline but for those that run tests. */
final class Spotted {
    String file;
    String className;
    String mutator;
    int line;
    boolean counts;

    /** Null without a change. */
    String after;

    /** All that the run stores of its place; null without one. */
    JsonElement spot;

    /** For a {@code finally} block, the number that its copies share. */
    private String block;

    /** Its own instructions, with those of the mutants that the rules join it with. */
    final List<Integer> indexes = new ArrayList<>();

    private Supplier<byte[]> mutated;

    static List<Spotted> find(Path sources, Path classes, List<String> libraries, String measure, Path work)
            throws Exception {
        Job job = new Job();
        job.root = sources.toString();
        job.work = work.toString();
        job.pitReports = work.toString();
        job.code.add(new Job.Code());
        job.code.get(0).sources.add(sources.toString());
        job.code.get(0).classes.add(classes.toString());
        job.tests.classpath.add(classes.toString());
        job.tests.classpath.addAll(libraries);
        Open open = new Open();
        open.root = job.root;
        open.settings = Map.of("measure", measure);
        Finish finish = new Finish();
        finish.path = work.resolve("run.json").toString();
        Options options = new Options(job);
        try (NativeRun run = Engine.load(null, work).open(open)) {
            Setup setup = run.setup();
            Scan scan = new Scanner(job, options, setup, run).scan(warning -> {});
            try (Pit pit = new Pit(job, options, setup, scan.mutable, scan.hidden(), warning -> {})) {
                Profile none = new Profile(List.of(), 0, new NoCoverage(), Optional.empty());
                MutantFinder finder = new MutantFinder(pit, scan.codebase, true);
                Mutants mutants = finder.find(none, false);
                finder.sendOutlines(run);
                new Planner(pit, run).plan(mutants, none);
                run.finish(finish);
                return read(Path.of(finish.path), pit.engine.createMutator(pit.newClassSource()));
            }
        }
    }

    private static List<Spotted> read(Path run, Mutater engine) throws Exception {
        List<Spotted> all = new ArrayList<>();
        for (JsonElement method :
                JsonParser.parseString(Files.readString(run)).getAsJsonObject().getAsJsonArray("methods")) {
            JsonObject facts = method.getAsJsonObject().getAsJsonObject("facts");
            for (JsonElement mutant : method.getAsJsonObject().getAsJsonArray("mutants")) {
                all.add(of(facts, mutant.getAsJsonObject(), engine));
            }
        }
        Map<String, Spotted> firsts = new HashMap<>();
        List<Spotted> joined = new ArrayList<>();
        for (Spotted it : all) {
            Spotted first = it.block == null ? null : firsts.putIfAbsent(it.block, it);
            if (first == null) {
                joined.add(it);
            } else {
                first.indexes.addAll(it.indexes);
            }
        }
        return joined;
    }

    private static Spotted of(JsonObject facts, JsonObject mutant, Mutater engine) {
        JsonObject id = facts.getAsJsonObject("id");
        JsonObject mutation = mutant.getAsJsonObject("mutation");
        String mutator = mutation.get("mutator").getAsString();
        Spotted it = new Spotted();
        it.file = facts.get("file").getAsString();
        it.className = id.get("class").getAsString();
        it.mutator = mutator.replaceAll(".*\\.|Mutator$", "");
        it.line = mutation.get("line").getAsInt();
        it.counts = !mutant.get("outcome").toString().contains("uncounted");
        it.spot = mutant.get("spot");
        if (it.spot != null && it.spot.getAsJsonObject().has("certain")) {
            it.after = it.certain("change").get("after").getAsString();
        }
        JsonObject site = mutation.getAsJsonObject("site");
        it.block = site != null && site.has("finally") ? id + mutator + site.get("finally") : null;
        mutation.getAsJsonArray("indexes").forEach(index -> it.indexes.add(index.getAsInt()));
        Location location = Location.location(
                ClassName.fromString(it.className),
                id.get("name").getAsString(),
                id.get("descriptor").getAsString());
        it.mutated = () -> engine.getMutation(new MutationIdentifier(location, it.indexes, mutator))
                .getBytes();
        return it;
    }

    /** Its class, as the engine makes it. */
    Map<String, byte[]> classes() {
        return Map.of(className, mutated.get());
    }

    JsonObject certain(String part) {
        return spot.getAsJsonObject().getAsJsonObject("certain").getAsJsonObject(part);
    }

    @Override
    public String toString() {
        return file + ":" + line + " " + mutator + (after == null ? "" : ": " + after.strip());
    }
}

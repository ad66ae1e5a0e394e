package dev.mutcrap.worker.reuse;

import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.CacheMessages;
import dev.mutcrap.shim.bridge.NativeRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One module's way to the results of earlier runs. All threads share it. */
public final class Cache {
    private static final String TEST = "the test ";

    public final Places places;
    public final Code code;
    public final Footprints footprints;
    private final Parts parts = new Parts();
    private final NativeRun run;
    private final Consumer<String> console;

    private Cache(Job job, List<Suite> suites, NativeRun run, Consumer<String> console) throws IOException {
        this.run = run;
        this.console = console;
        places = new Places(job);
        BuildClasses build = new BuildClasses(job, suites);
        code = new Code(parts, build.classes);
        Surroundings surroundings = new Surroundings(job, parts, code, build, places);
        footprints = new Footprints(code, surroundings);
        CacheMessages.Open open = new CacheMessages.Open();
        open.defaultFolder = Folders.name(Path.of(job.root), Path.of(job.cache));
        open.context = Context.of(job, suites, build, places);
        for (String name : ask(step -> step.open = open).missing) {
            if (name.startsWith(TEST)) {
                parts.add(name, () -> "");
            } else {
                surroundings.addKnown(name);
            }
        }
    }

    /** Empty if the build's classes cannot be read. The run then goes on without a cache. */
    public static Optional<Cache> open(Job job, List<Suite> suites, NativeRun run, Consumer<String> console) {
        try {
            return Optional.of(new Cache(job, suites, run, console));
        } catch (IOException | UncheckedIOException e) {
            console.accept("No result is reused, because the tests' class path cannot be read: " + e);
            return Optional.empty();
        }
    }

    /** The part for a test, or for what a class or a fork does outside its tests. */
    public int test(String fork, TestId id) {
        return parts.add(TEST + places.without(id.testClass + " " + id.test) + " in " + fork, () -> "");
    }

    /** Rust gets the parts that have been numbered meanwhile along with the question. */
    public synchronized CacheMessages.Answer ask(Consumer<CacheMessages.Step> fill) {
        CacheMessages.Question question = new CacheMessages.Question();
        fill.accept(question.step);
        question.parts = parts.takeNew();
        CacheMessages.Answer answer = run.cache(question);
        answer.lines.forEach(console);
        return answer;
    }
}

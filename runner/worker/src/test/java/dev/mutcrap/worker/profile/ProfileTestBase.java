package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.reuse.Cache;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

/** Made-up runs of tests on {@link Fees}, with its real probes and the real cache. */
public abstract class ProfileTestBase {
    public static final class Fees {
        private Fees() {}

        public static int fee(int age, int days) {
            if (age < 18 && days > 2) {
                return days * 2;
            }
            return 5;
        }

        public static long unused(long number) {
            return number + 1;
        }
    }

    protected MadeUpModule module;
    protected Codebase codebase;
    protected Probes probes;
    protected final List<String> console = new ArrayList<>();

    /** Of the latest {@link #openCache}. */
    private NativeRun run;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        module = new MadeUpModule(folder, Fees.class);
        codebase = new Codebase(module.job);
        probes = new Probes(codebase, Set.of(Fees.class.getName()));
    }

    @AfterEach
    void end() {
        if (run != null) {
            Messages.Finish finish = new Messages.Finish();
            finish.path = module.path("target/run.json");
            run.finish(finish);
            run.close();
        }
    }

    /** Ends the run so far, and begins another. */
    protected Cache openCache() {
        end();
        run = module.open();
        return Cache.open(module.job, List.of(module.suite), run, console::add).orElseThrow();
    }

    /** Those of {@code fee}, then those of {@code unused}. */
    protected static List<MutationDetails> mutants(String mutator) {
        return new GregorEngineFactory()
                .createEngine(EngineArguments.arguments().withMutators(List.of(mutator)))
                .createMutator(ClassloaderByteArraySource.fromContext())
                .findMutations(ClassName.fromClass(Fees.class));
    }

    /** As if its second run had hit nothing. */
    public static void hitOnlyAtFirst(TestTrace trace) {
        trace.onlyAtFirst = trace.probes;
    }

    /** The probe of a block of {@code fee}. */
    protected int block(int number) {
        return probes.firsts().get(Location.location(ClassName.fromClass(Fees.class), "fee", "(II)I")) + number;
    }

    /** {@code name} is {@code Class.test}, a class for its set-up, or empty. It hits each probe once. */
    protected static Stretch stretch(String name, int... hit) {
        String[] parts = (name + ".").split("\\.", -1);
        Stretch stretch = new Stretch(new TestId(parts[0], parts[1]));
        stretch.nanos = 1_000_000;
        stretch.probes = IntStream.of(hit).sorted().toArray();
        stretch.hits = IntStream.of(hit).map(probe -> 1).toArray();
        return stretch;
    }

    /** Of the classes of these stretches. */
    protected Fork fork(Stretch... stretches) {
        List<String> classes = Stream.of(stretches)
                .map(it -> it.test.testClass)
                .filter(it -> !it.isEmpty())
                .distinct()
                .collect(Collectors.toList());
        Fork fork = new Fork(module.suite, classes, "");
        Stream.of(stretches).forEach(fork::add);
        return fork;
    }

    KeptProfile keptProfile(Cache cache, Fork fork) {
        return new KeptProfile(cache, probes, List.of(fork), new ClassState(codebase.tests));
    }

    /** As if its second run had been the same. A cache gets its profile. */
    protected Forks forks(Fork fork, Optional<Cache> cache) throws IOException {
        fork.traces.values().forEach(trace -> trace.compareWith(trace, trace, probes));
        cache.ifPresent(it -> keptProfile(it, fork).store(List.of(fork)));
        MinionLauncher launcher = new MinionLauncher(module.job, List.of(), codebase, probes, Optional.empty(), false);
        return new Forks(List.of(fork), probes, launcher, cache, 0, CompletableFuture.completedFuture(List.of()));
    }

    protected static void cover(MutationDetails mutant, String... tests) {
        mutant.addTestsInOrder(Stream.of(tests)
                .map(name -> new TestInfo("", name, 1, Optional.empty(), 1))
                .collect(Collectors.toList()));
    }
}

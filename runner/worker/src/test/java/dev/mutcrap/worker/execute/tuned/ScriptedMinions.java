package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.jvm.Connection;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.net.BindException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Stands in for the test JVMs of one fork. Each test is a function of the mutant and of what earlier runs have left. */
final class ScriptedMinions implements Connection.Opener {
    enum Outcome {
        PASS(Kind.PASSED, null),
        /** It passes without entering the mutant. */
        CACHED(Kind.PASSED, null),
        ASSERT(Kind.FAILED, new AssertionError()),
        THROW(Kind.FAILED, new IllegalStateException()),
        PORT_TAKEN(Kind.FAILED, new BindException()),
        VANISH(Kind.MISSING, null),
        LOOP(Kind.RUNAWAY, null),
        HANG(Kind.TIMED_OUT, null),
        EXIT(Kind.DIED, null);

        private final Kind kind;

        @SuppressWarnings("ImmutableEnumChecker") // It is never thrown or changed.
        private final Throwable thrown;

        Outcome(Kind kind, Throwable thrown) {
            this.kind = kind;
            this.thrown = thrown;
        }
    }

    interface Script {
        /** {@code mutant} is 0 for none, and {@code statics} lasts as long as the class loader. */
        Outcome run(int mutant, Set<String> statics);
    }

    /** Among the statics of a new class loader. */
    static final String IN_LOADER = "in loader";

    static final int STEPS = 7;

    final Fork fork = new Fork(new Suite(), new ArrayList<>(), "");
    final List<Trial> trials = new CopyOnWriteArrayList<>();
    final List<Long> timeouts = new CopyOnWriteArrayList<>();
    final List<Jvm> started = new CopyOnWriteArrayList<>();
    Predicate<byte[]> takes = bytes -> true;

    private final Map<TestId, Script> scripts = new LinkedHashMap<>();
    private final int[] probes;

    /** In the profile, each test hits all of these once. */
    ScriptedMinions(int[] probes) {
        this.probes = probes;
        fork.millis = 1000;
    }

    /** {@code name} is {@code Class.method}; without a method it stands for the class's set-up. */
    TestTrace add(String name, int millis, Script script) {
        String[] parts = name.split("\\.", -1);
        Stretch stretch = new Stretch(new TestId(parts[0], parts.length > 1 ? parts[1] : null));
        stretch.nanos = TimeUnit.MILLISECONDS.toNanos(millis);
        stretch.probes = probes;
        stretch.hits = IntStream.of(probes).map(probe -> 1).toArray();
        fork.add(stretch);
        if (!fork.classes.contains(parts[0])) {
            fork.classes.add(parts[0]);
        }
        scripts.put(stretch.test, script);
        return fork.traces.get(stretch.test);
    }

    /** The mutant of each trial, in order. */
    List<Integer> mutantsRun() {
        return trials.stream().map(it -> it.mutant).collect(Collectors.toList());
    }

    @Override
    public Connection open(Suite suite) {
        Jvm jvm = new Jvm();
        started.add(jvm);
        return jvm;
    }

    final class Jvm implements Connection {
        private final Set<String> statics = new HashSet<>();
        private boolean defined;
        private boolean dead;
        volatile boolean ended;

        @Override
        public boolean define(String className, byte[] bytes, long millis) {
            defined = takes.test(bytes);
            return defined;
        }

        @Override
        public Result run(Trial trial, long millis) {
            if (!defined || dead || ended) {
                throw new IllegalStateException("This minion cannot run tests");
            }
            trials.add(trial);
            timeouts.add(millis);
            Set<String> seen = trial.freshLoader ? new HashSet<>(Set.of(IN_LOADER)) : statics;
            List<TestFailure> failures = new ArrayList<>();
            Outcome worst = Outcome.PASS;
            long hits = 0;
            long nanos = 0;
            for (TestId test : chosen(trial)) {
                Outcome outcome = scripts.get(test).run(trial.mutant, seen);
                worst = outcome.compareTo(worst) > 0 ? outcome : worst;
                hits += outcome == Outcome.CACHED ? 0 : 1;
                nanos += fork.traces.get(test).nanos;
                if (outcome.kind == Kind.FAILED) {
                    failures.add(new TestFailure(test, test.toString(), Failure.of(outcome.thrown), ""));
                }
            }
            dead = worst == Outcome.HANG || worst == Outcome.EXIT;
            return new Result(worst.kind, STEPS, nanos, hits, 0, worst.kind == Kind.FAILED ? failures : List.of());
        }

        private List<TestId> chosen(Trial trial) {
            return scripts.keySet().stream()
                    .filter(it -> trial.classes.contains(it.testClass))
                    .filter(it -> trial.tests.isEmpty() || trial.tests.contains(it.test))
                    .collect(Collectors.toList());
        }

        @Override
        public void end() {
            ended = true;
        }
    }
}

package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.minion.tuned.Trial;
import java.net.BindException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;

/** Stands in for the test JVMs. Each test is a function of the mutant and of what earlier runs left in its JVM. */
final class ScriptedMinions implements Connection.Opener {
    enum Outcome {
        PASS(Kind.PASSED, null),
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
        /** {@code mutant} is 0 for none, and {@code statics} lasts as long as the JVM. */
        Outcome run(int mutant, Set<String> statics);
    }

    /** One request to run tests. */
    static final class Request {
        final Trial trial;
        final long millis;

        Request(Trial trial, long millis) {
            this.trial = trial;
            this.millis = millis;
        }
    }

    static final int STEPS = 7;

    final List<Request> requests = new CopyOnWriteArrayList<>();
    final List<Jvm> started = new CopyOnWriteArrayList<>();
    boolean refusesClasses;

    private final Map<String, Script> scripts = new HashMap<>();
    private final Map<String, Integer> times = new HashMap<>();

    TestInfo jupiter(String testClass, String method, int millis, Script script) {
        return add(testClass, Trial.wholeClass(testClass) + "/[method:" + method + "]", millis, script);
    }

    TestInfo junit4(String testClass, String method, Script script) {
        return add(testClass, testClass + "." + method, 1, script);
    }

    void wholeClass(String testClass, Script script) {
        add(testClass, Trial.wholeClass(testClass), 1, script);
    }

    private TestInfo add(String testClass, String name, int millis, Script script) {
        scripts.put(name, script);
        times.put(name, millis);
        return new TestInfo(testClass, name, millis, Optional.empty(), 1);
    }

    /** The mutant of each request, in order. */
    List<Integer> mutantsRun() {
        return requests.stream().map(it -> it.trial.mutant).collect(Collectors.toList());
    }

    @Override
    public Connection open() {
        Jvm jvm = new Jvm();
        started.add(jvm);
        return jvm;
    }

    final class Jvm implements Connection {
        private final Set<String> statics = new HashSet<>();
        private boolean defined;
        private boolean dead;
        volatile boolean ended;
        final List<String> classes = new CopyOnWriteArrayList<>();

        /** The mutant of each run in this JVM. */
        final List<Integer> mutants = new CopyOnWriteArrayList<>();

        @Override
        public boolean define(String className, byte[] bytes, long millis) {
            classes.add(className);
            defined = !refusesClasses;
            return defined;
        }

        @Override
        public void rehearse(String testClass, long millis) {
            scripts.getOrDefault(Trial.wholeClass(testClass), (mutant, left) -> Outcome.PASS)
                    .run(0, statics);
        }

        @Override
        public Result run(Trial trial, long millis) {
            if (!defined || dead || ended) {
                throw new IllegalStateException("This minion cannot run tests");
            }
            requests.add(new Request(trial, millis));
            mutants.add(trial.mutant);
            Map<String, Outcome> bad = new HashMap<>();
            Outcome worst = Outcome.PASS;
            for (String test : trial.tests) {
                Outcome outcome = scripts.get(test).run(trial.mutant, statics);
                worst = outcome.compareTo(worst) > 0 ? outcome : worst;
                if (outcome.kind == Kind.FAILED) {
                    bad.put(test, outcome);
                }
            }
            dead = worst == Outcome.HANG || worst == Outcome.EXIT;
            long taken = trial.tests.stream().mapToLong(times::get).sum();
            Result result = new Result(worst.kind, STEPS, TimeUnit.MILLISECONDS.toNanos(taken));
            result.failed.addAll(bad.keySet());
            bad.values().forEach(outcome -> result.failures.add(Failure.of(outcome.thrown)));
            return result;
        }

        @Override
        public void end(long graceMillis) {
            ended = true;
        }
    }
}

package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Suite;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The test classes that the build runs in one JVM, and what they did there. */
public final class Fork {
    public final Suite suite;

    /** In the build's order. None stands for those of TestNG's suite files. */
    public final List<String> classes;

    /** In the order in which they first ran. */
    public final Map<TestId, TestTrace> traces = new LinkedHashMap<>();

    /** With the start of its JVM. */
    public long millis;

    public long steps;

    private final Map<String, List<TestTrace>> byClass = new HashMap<>();

    /** Sets the names of its tests apart from those of the same tests in another suite. */
    private final String suffix;

    private boolean isPiecedTogether;

    public Fork(Suite suite, List<String> classes, String suffix) {
        this.suite = suite;
        this.classes = classes;
        this.suffix = suffix;
    }

    /** Those of one suite, before they have run. */
    static List<Fork> of(Suite suite, String suffix) {
        if (hasSuiteFiles(suite)) {
            return List.of(new Fork(suite, List.of(), suffix));
        }
        List<Fork> forks = new ArrayList<>();
        int size = suite.classes.size();
        int each = suite.forkEvery > 0 ? suite.forkEvery : size;
        for (int from = 0; from < size; from += each) {
            forks.add(new Fork(suite, suite.classes.subList(from, Math.min(size, from + each)), suffix));
        }
        return forks;
    }

    static boolean hasSuiteFiles(Suite suite) {
        return !suite.rules.suiteFiles.isEmpty() || suite.rules.suiteXml != null;
    }

    /** Whether its classes run the same without the others. TestNG takes set-up and dependencies from any class of the suite. */
    public boolean isDivisible() {
        return suite.rules.launcher != TestRules.Launcher.TESTNG;
    }

    /** Whether each test that has run belongs to a class. */
    public boolean placesAllTests() {
        return tracesOf("").stream().allMatch(it -> it.ran.isEmpty());
    }

    /** The same, before it has run. */
    Fork again(List<String> ofClasses) {
        return new Fork(suite, ofClasses, suffix);
    }

    public void add(Stretch stretch) {
        traces.computeIfAbsent(stretch.test, this::begin).add(stretch);
        steps += stretch.steps;
    }

    /** Takes over what a class did in another run of this fork's. */
    void adopt(Fork other, String testClass) {
        isPiecedTogether = true;
        for (TestTrace trace : other.tracesOf(testClass)) {
            traces.put(trace.id, trace);
            byClass.computeIfAbsent(testClass, unused -> new ArrayList<>()).add(trace);
            steps += trace.steps;
        }
    }

    /** As one run, for {@code parts} of this fork that have run in JVMs of their own. */
    Fork joined(List<Fork> parts) {
        Fork all = again(parts.stream().flatMap(it -> it.classes.stream()).collect(Collectors.toList()));
        for (Fork part : parts) {
            all.millis = Math.max(all.millis, part.millis);
            for (TestTrace outside : part.tracesOf("")) {
                TestTrace one = all.traces.computeIfAbsent(outside.id, all::begin);
                one.addCodeOf(outside);
                one.ran.addAll(outside.ran);
                one.failures.addAll(outside.failures);
            }
            part.allClasses().stream().filter(name -> !name.isEmpty()).forEach(name -> all.adopt(part, name));
        }
        return all;
    }

    /** How many of these traces' hits one run of them would lack: each JVM that they come from has run a static initialiser anew. */
    public long surplusHits(Collection<TestTrace> some, int probe) {
        LongSummaryStatistics each =
                some.stream().mapToLong(it -> it.initialiserHits(probe)).summaryStatistics();
        return isPiecedTogether ? each.getSum() - each.getMax() : 0;
    }

    /** The same in every run, for as long as it has the same share of its suite. */
    public String name() {
        return suite.name + suffix + (suite.forkEvery > 0 ? " " + classes : "");
    }

    /** With the empty name, for what it does outside all classes, and those that only its suite files name. */
    Set<String> allClasses() {
        Set<String> all = new LinkedHashSet<>(Set.of(""));
        all.addAll(classes);
        traces.keySet().forEach(id -> all.add(id.testClass));
        return all;
    }

    long nanosOf(Collection<String> someClasses) {
        return nanosOf(someClasses.stream().flatMap(name -> tracesOf(name).stream()));
    }

    /** What a class takes once frameworks have started, which each JVM does anew. */
    long warmNanosOf(String testClass) {
        return tracesOf(testClass).stream().mapToLong(it -> it.warmNanos).sum();
    }

    /** Whether most of its time goes to tests that compute for long. They repay the optimising compiler, which slows all others. */
    boolean computesLong() {
        return 2 * nanosOf(traces.values().stream().filter(it -> it.steps >= StepCounter.LONG_STEPS))
                > nanosOf(traces.values().stream());
    }

    private static long nanosOf(Stream<TestTrace> some) {
        return some.mapToLong(it -> it.nanos).sum();
    }

    private TestTrace begin(TestId id) {
        String name = id.testClass.isEmpty()
                ? firstClass() + ".[outside all classes]"
                : id.testClass + "." + (id.test.isEmpty() ? "[outside its tests]" : id.test);
        TestTrace trace = new TestTrace(id, name + suffix);
        byClass.computeIfAbsent(id.testClass, unused -> new ArrayList<>()).add(trace);
        return trace;
    }

    String firstClass() {
        return classes.isEmpty() ? suite.name : classes.get(0);
    }

    public List<TestTrace> tracesOf(String testClass) {
        return byClass.getOrDefault(testClass, List.of());
    }

    List<TestFailure> failures() {
        return traces.values().stream().flatMap(it -> it.failures.stream()).collect(Collectors.toList());
    }
}

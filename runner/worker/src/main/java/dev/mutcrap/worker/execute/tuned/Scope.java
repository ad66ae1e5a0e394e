package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some tests of one fork, and how much of earlier runs they get to see. The wider and fresher, the nearer to the build's own run. */
final class Scope {
    enum Width {
        TESTS,
        CLASS,
        FORK
    }

    enum Place {
        SHARED_JVM,
        NEW_LOADER,
        NEW_JVM
    }

    final Fork fork;
    final Width width;
    final Place place;

    /** Empty for a fork, and for a group of tests. */
    final String testClass;

    final Collection<TestTrace> traces;

    /** The classes that a fork runs without. */
    private final Set<String> spared;

    private Scope(Fork fork, Width width, Place place, String testClass, Collection<TestTrace> traces) {
        this(fork, width, place, testClass, traces, Set.of());
    }

    private Scope(
            Fork fork, Width width, Place place, String testClass, Collection<TestTrace> traces, Set<String> spared) {
        this.spared = spared;
        this.fork = fork;
        this.width = width;
        // A class loader of ours would take the classes out of their modules.
        this.place = place == Place.NEW_LOADER && !fork.suite.moduleArgs.isEmpty() ? Place.NEW_JVM : place;
        this.testClass = testClass;
        this.traces = traces;
    }

    /** The least that runs what this trace has run. */
    static Scope of(Fork fork, TestTrace trace) {
        if (trace.isTest()) {
            return new Scope(fork, Width.TESTS, Place.SHARED_JVM, trace.id.testClass, List.of(trace));
        }
        return trace.id.testClass.isEmpty()
                ? ofFork(fork, cleanPlace(trace.hits(Hits.JDK_CHANGES)))
                : ofClass(fork, trace.id.testClass, Place.SHARED_JVM);
    }

    static Scope ofTests(Fork fork, List<TestTrace> tests) {
        return tests.size() == 1 ? of(fork, tests.get(0)) : new Scope(fork, Width.TESTS, Place.SHARED_JVM, "", tests);
    }

    static Scope ofClass(Fork fork, String testClass, Place place) {
        return new Scope(fork, Width.CLASS, place, testClass, fork.tracesOf(testClass));
    }

    static Scope ofFork(Fork fork, Place place) {
        return new Scope(fork, Width.FORK, place, "", fork.traces.values());
    }

    /** This fork without some classes. It only screens, so nothing is wider or fresher than it. */
    Scope sparing(Set<String> classes) {
        List<TestTrace> rest =
                traces.stream().filter(it -> !classes.contains(it.id.testClass)).collect(Collectors.toList());
        return new Scope(fork, width, place, testClass, rest, classes);
    }

    boolean isGroup() {
        return width == Width.TESTS && traces.size() > 1;
    }

    /** Whether it is one Jupiter method with cases, such as a parameterized test. */
    boolean hasCases() {
        return width == Width.TESTS
                && !isGroup()
                && traces.iterator().next().id.test.contains("]/[test-template:");
    }

    /** Whether fewer tests in the same place could show the same failure. */
    boolean hasParts() {
        return isGroup() || width == Width.FORK || (width == Width.CLASS && place == Place.SHARED_JVM);
    }

    /** Those that hold a failure of {@code result}, and for a group all others after them. */
    List<Scope> parts(Result result) {
        Stream<TestTrace> failed = failedIn(result);
        Stream<Scope> parts = width == Width.FORK
                ? failed.filter(it -> !it.id.testClass.isEmpty()).map(it -> ofClass(fork, it.id.testClass, place))
                : Stream.concat(failed, isGroup() ? traces.stream() : Stream.empty())
                        .filter(TestTrace::isTest)
                        .map(test -> of(fork, test));
        return parts.distinct().collect(Collectors.toList());
    }

    Stream<TestTrace> failedIn(Result result) {
        return result.failures.stream()
                .map(it -> fork.traces.get(it.test))
                .filter(Objects::nonNull)
                .distinct();
    }

    /** What to run in its place if it does not pass without a mutant. Empty for the build's own run. */
    Optional<Scope> wider() {
        if (width == Width.TESTS) {
            return Optional.of(ofClass(fork, testClass, place));
        }
        return width == Width.CLASS && place == Place.NEW_JVM ? Optional.of(ofFork(fork, Place.NEW_LOADER)) : fresher();
    }

    /** The same tests, or their class, with less left of earlier runs. Not for a group. */
    Optional<Scope> fresher() {
        if (place == Place.NEW_JVM) {
            return Optional.empty();
        }
        Place next = place == Place.SHARED_JVM ? Place.NEW_LOADER : Place.NEW_JVM;
        return Optional.of(width == Width.FORK ? ofFork(fork, next) : ofClass(fork, testClass, next));
    }

    /** The nearest place that holds nothing of what it changes. */
    Place cleanPlace() {
        return cleanPlace(profileHits(Hits.JDK_CHANGES));
    }

    private static Place cleanPlace(long changesToJdk) {
        return changesToJdk > 0 ? Place.NEW_JVM : Place.NEW_LOADER;
    }

    long profileMillis() {
        return TimeUnit.NANOSECONDS.toMillis(
                traces.stream().mapToLong(it -> it.nanos).sum());
    }

    /** Whether it runs in a shared JVM, and the profile has shown that its tests hit the probe only in their first run there. */
    boolean cannotEnter(int probe) {
        return place == Place.SHARED_JVM
                && profileHits(probe) > 0
                && traces.stream().allMatch(it -> it.hits(probe) == 0 || it.hitsOnlyAtFirst(probe));
    }

    long profileHits(int probe) {
        return traces.stream().mapToLong(it -> it.hits(probe)).sum();
    }

    /** With fewer, it has not run as in the build. 0 in a new JVM, since no other place is nearer to that. */
    long dueHits(int probe) {
        return place == Place.NEW_JVM
                ? 0
                : profileHits(probe) - (width == Width.FORK ? fork.surplusHits(traces, probe) : 0);
    }

    /** On unmutated code, and without limits. */
    Trial trial() {
        Trial trial = new Trial();
        trial.freshLoader = place == Place.NEW_LOADER;
        trial.classes = width == Width.FORK
                ? fork.classes.stream().filter(it -> !spared.contains(it)).collect(Collectors.toList())
                : traces.stream().map(it -> it.id.testClass).distinct().collect(Collectors.toList());
        if (width == Width.TESTS) {
            trial.tests = traces.stream().map(it -> it.id.test).collect(Collectors.toList());
        }
        return trial;
    }

    /** The same for all single tests of a class. */
    List<Object> kind() {
        return List.of(fork, width, place, testClass);
    }

    private List<Object> identity() {
        return List.of(kind(), width == Width.TESTS ? traces : spared);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scope && identity().equals(((Scope) other).identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    @Override
    public String toString() {
        String tests = width == Width.TESTS ? traces.iterator().next().name : testClass;
        String all =
                (spared.isEmpty() ? "all tests of " : "all but " + spared.size() + " classes of ") + fork.suite.name;
        return (width == Width.FORK ? all : tests) + (isGroup() ? " and others" : "") + " in a "
                + place.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

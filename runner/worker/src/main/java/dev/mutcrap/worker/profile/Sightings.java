package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.shim.bridge.TestMessages.Sample;
import dev.mutcrap.shim.bridge.TestMessages.Sighting;
import dev.mutcrap.shim.bridge.TestMessages.TestFacts;
import dev.mutcrap.shim.bridge.TestMessages.Ways;
import dev.mutcrap.worker.jvm.ValueProbe;
import dev.mutcrap.worker.pit.Breakage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.engine.MutationDetails;

/** Says what the profile has seen of a mutant's place: which tests get there or near it, and with what values. */
public final class Sightings {
    /** A sighting names a test by its position here. */
    public final List<TestFacts> tests = new ArrayList<>();

    private final Profile profile;
    private final Map<String, Integer> positions = new HashMap<>();

    /** By the same positions. None if PIT has made the profile. */
    private final List<TestTrace> traces = new ArrayList<>();

    private final Map<ClassName, List<MutationDetails>> mutantsByClass;
    private final Map<ClassName, List<Integer>> testsByClass = new HashMap<>();

    public Sightings(Profile profile, Stream<MutationDetails> mutants) {
        this.profile = profile;
        this.mutantsByClass = mutants.collect(Collectors.groupingBy(MutationDetails::getClassName));
        profile.forks.ifPresentOrElse(
                forks -> {
                    forks.awaitProfile();
                    forks.all.forEach(fork -> fork.traces.values().forEach(trace -> add(fork, trace)));
                },
                () -> profile.tests.forEach(this::add));
    }

    private void add(Fork fork, TestTrace trace) {
        String testClass = trace.id.testClass.isEmpty() ? fork.firstClass() : trace.id.testClass;
        boolean named = trace.isTest() && !trace.ran.isEmpty();
        traces.add(trace);
        add(trace.name, named ? trace.ran.get(0) : testClass, named ? trace.ran.get(1) : "", trace.probes.length);
    }

    private void add(TestProfile test) {
        String testClass = Objects.requireNonNullElse(test.testClass, "");
        String name = Breakage.readable(test.name);
        name = name.startsWith(testClass) ? name.substring(testClass.length()) : name;
        add(test.name, testClass, name.replaceFirst("^(\\.| > )", ""), 0);
    }

    private void add(String id, String testClass, String name, int breadth) {
        TestFacts facts = new TestFacts();
        facts.testClass = testClass;
        facts.name = name;
        facts.breadth = breadth;
        positions.put(id, tests.size());
        tests.add(facts);
    }

    public Sighting of(MutationResult result) {
        MutationDetails mutant = result.getDetails();
        Sighting sighting = new Sighting();
        sighting.killers = numbered(result.getKillingTests().stream());
        if (result.getStatus().isDetected()) {
            return sighting;
        }
        sighting.reaching = numbered(mutant.getTestsInOrder());
        if (sighting.reaching.isEmpty()) {
            sighting.inMethod = justBefore(mutant);
            sighting.inClass = sighting.inMethod.isEmpty() ? inClass(mutant.getClassName()) : List.of();
        } else {
            profile.forks
                    .filter(any -> sighting.reaching.stream().map(traces::get).allMatch(TestTrace::hasAllValues))
                    .flatMap(forks -> forks.probes.valuesOf(mutant))
                    .ifPresent(probes -> addValues(sighting, mutant.getMutator(), probes));
        }
        return sighting;
    }

    private List<Integer> numbered(Collection<TestInfo> some) {
        return numbered(some.stream().map(TestInfo::getName));
    }

    private List<Integer> numbered(Stream<String> names) {
        return names.map(positions::get).filter(Objects::nonNull).distinct().collect(Collectors.toList());
    }

    /** The tests of the last block before the mutant's that has any. */
    private List<Integer> justBefore(MutationDetails mutant) {
        for (int block = mutant.getBlocks().get(0) - 1; block >= 0; block--) {
            Collection<TestInfo> reaching = profile.coverage.getTestsForBlockLocation(
                    new BlockLocation(mutant.getId().getLocation(), block));
            if (!reaching.isEmpty()) {
                return numbered(reaching);
            }
        }
        return List.of();
    }

    private List<Integer> inClass(ClassName name) {
        return testsByClass.computeIfAbsent(
                name,
                unused -> numbered(mutantsByClass.getOrDefault(name, List.of()).stream()
                        .flatMap(it -> it.getTestsInOrder().stream())
                        .map(TestInfo::getName)));
    }

    /** A mutant has several probes where the compiler has copied its instruction. */
    private void addValues(Sighting sighting, String mutator, List<ValueProbe> probes) {
        List<Integer> reaching = sighting.reaching;
        sighting.differing =
                Objects.requireNonNullElse(hitting(reaching, probes, it -> it.differing(mutator)), reaching);
        if (probes.isEmpty() || !mutator.startsWith("org.pitest.")) {
            return;
        }
        if (probes.stream().allMatch(ValueProbe::compares)) {
            Function<Integer, Boolean> isHit =
                    offset -> !hitting(reaching, probes, it -> OptionalInt.of(it.first + offset))
                            .isEmpty();
            sighting.ways = new Ways();
            sighting.ways.equal = isHit.apply(0);
            sighting.ways.jumps = isHit.apply(Values.JUMPS);
            sighting.ways.falls = isHit.apply(Values.FALLS);
            sighting.deciding = hitting(reaching, probes, ValueProbe::deciding);
        }
        for (int test : reaching) {
            Sample sample = new Sample();
            sample.test = test;
            probes.forEach(probe -> sample.values.addAll(traces.get(test).samplesOf(probe)));
            if (!sample.values.isEmpty()) {
                sighting.samples.add(sample);
            }
        }
    }

    /** Those of the tests that hit the wanted probe of any instruction. Null if an instruction has none. */
    private List<Integer> hitting(
            List<Integer> some, List<ValueProbe> probes, Function<ValueProbe, OptionalInt> wanted) {
        List<OptionalInt> numbers = probes.stream().map(wanted).collect(Collectors.toList());
        if (numbers.isEmpty() || numbers.stream().anyMatch(OptionalInt::isEmpty)) {
            return null;
        }
        return some.stream()
                .filter(test ->
                        numbers.stream().anyMatch(probe -> traces.get(test).hits(probe.getAsInt()) > 0))
                .collect(Collectors.toList());
    }
}

package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.shim.bridge.TestMessages.Sighting;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.NoCoverage;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.MutationDetails;

class SightingsTest extends ProfileTestBase {
    private final Map<Integer, List<TestInfo>> testsByBlock = new HashMap<>();

    private Sightings sightings(List<MutationDetails> mutants, Stretch... stretches) throws IOException {
        CoverageDatabase coverage = new NoCoverage() {
            @Override
            public Collection<TestInfo> getTestsForBlockLocation(BlockLocation block) {
                return testsByBlock.getOrDefault(block.getBlock(), List.of());
            }
        };
        return new Sightings(
                new Profile(List.of(), 0, coverage, Optional.of(forks(fork(stretches), Optional.empty()))),
                mutants.stream());
    }

    private static MutationResult result(MutationDetails mutant, DetectionStatus status, String killer) {
        return new MutationResult(mutant, new MutationStatusTestPair(1, status, killer));
    }

    @Test
    void aTestGoesByItsNameInTheBuildsReportAndASetUpByItsClass() throws IOException {
        Stretch test = stretch("A.id", block(0), block(1));
        test.ran.addAll(List.of("A$Nested", "charges"));

        assertThat(sightings(List.of(), stretch(""), stretch("A", block(0)), test).tests)
                .map(it -> it.testClass + "/" + it.name + "/" + it.breadth)
                .containsExactly("A//0", "A//1", "A$Nested/charges/2");
    }

    @Test
    void ofADetectedMutantOnlyTheKillerIsTold() throws IOException {
        MutationDetails mutant = mutants("MATH").get(0);
        cover(mutant, "A.one", "A.two");

        Sighting sighting = sightings(List.of(mutant), stretch("A.one"), stretch("A.two"))
                .of(result(mutant, DetectionStatus.KILLED, "A.two"));

        assertThat(sighting.killers).containsExactly(1);
        assertThat(sighting.reaching).isEmpty();
    }

    @Test
    void anUncoveredOneHasTheClosestTestsOfItsMethodOrElseThoseOfItsClass() throws IOException {
        MutationDetails covered = mutants("CONDITIONALS_BOUNDARY").get(0);
        cover(covered, "A.one", "A.two");
        List<MutationDetails> uncovered = mutants("MATH");
        testsByBlock.put(0, covered.getTestsInOrder());
        testsByBlock.put(1, covered.getTestsInOrder().subList(1, 2));
        Sightings sightings = sightings(List.of(covered), stretch("A.one"), stretch("A.two"));

        assertThat(uncovered)
                .map(it -> sightings.of(result(it, DetectionStatus.NO_COVERAGE, null)))
                .map(it -> it.inMethod + " " + it.inClass)
                .containsExactly("[1] []", "[] [0, 1]");
    }

    @Test
    void aSurvivingComparisonHasItsWaysItsOperandsAndTheTestsInWhichItDecides() throws IOException {
        MutationDetails age = mutants("CONDITIONALS_BOUNDARY").get(0);
        cover(age, "A.adult", "A.child");
        int first = probes.ofValue(age).getAsInt();
        int days = probes.ofValue(mutants("CONDITIONALS_BOUNDARY").get(1)).getAsInt();
        Stretch adult = stretch("A.adult", first + Values.JUMPS);
        adult.samples = new long[] {first, 30, 18, days, 1, 2};

        Sighting sighting = sightings(
                        List.of(age), adult, stretch("A.child", first + Values.FALLS, days + Values.FALLS))
                .of(result(age, DetectionStatus.SURVIVED, null));

        assertThat(sighting.reaching).containsExactly(0, 1);
        assertThat(sighting.differing).isEmpty();
        assertThat(sighting.deciding).containsExactly(1);
        assertThat(List.of(sighting.ways.equal, sighting.ways.jumps, sighting.ways.falls))
                .containsExactly(false, true, true);
        assertThat(sighting.samples).map(it -> it.test + ": " + it.values).containsExactly("0: [[30, 18]]");
    }

    @Test
    void survivingArithmeticHasTheTestsInWhichItComputesAnotherValue() throws IOException {
        MutationDetails product = mutants("MATH").get(0);
        cover(product, "A.same", "A.other");

        Sighting sighting = sightings(
                        List.of(product),
                        stretch("A.same"),
                        stretch("A.other", probes.ofValue(product).getAsInt()))
                .of(result(product, DetectionStatus.SURVIVED, null));

        assertThat(sighting.differing).containsExactly(1);
        assertThat(sighting.ways).isNull();
    }

    @Test
    void nothingIsSaidOfValuesWhereALongTestMayHaveMetOthers() throws IOException {
        MutationDetails boundary = mutants("CONDITIONALS_BOUNDARY").get(0);
        cover(boundary, "A.short", "A.long");
        Stretch endless = stretch("A.long");
        endless.steps = Values.MAX_STEPS + 1;

        Sighting sighting = sightings(List.of(boundary), stretch("A.short"), endless)
                .of(result(boundary, DetectionStatus.SURVIVED, null));

        assertThat(sighting.reaching).containsExactly(0, 1);
        assertThat(sighting.differing).isNull();
        assertThat(sighting.ways).isNull();
    }
}

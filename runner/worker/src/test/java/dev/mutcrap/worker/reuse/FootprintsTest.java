package dev.mutcrap.worker.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.minion.tuned.Touches.Way;
import dev.mutcrap.shim.bridge.CacheMessages.Footprint;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FootprintsTest extends PartsTestBase {
    private Footprints footprints;

    @BeforeEach
    void prepare() {
        footprints = new Footprints(code, surroundings);
    }

    /** One that has marked each of these once for each time that it is named. */
    private Touches run(String... marked) {
        Touches touches = new Touches();
        touches.parts =
                Stream.of(marked).mapToInt(this::part).distinct().sorted().toArray();
        touches.counts = IntStream.of(touches.parts)
                .map(part -> (int)
                        Stream.of(marked).filter(name -> part(name) == part).count())
                .toArray();
        return touches;
    }

    @Test
    void aRunUsesMethodsAndLeavesSomethingInFields() {
        Footprint footprint = footprints.of(List.of(run("Cart.reads"), run("Cart.calls", "Base.visits")));

        assertThat(names(footprint.uses)).containsExactlyInAnyOrder("Cart.reads", "Cart.calls");
        assertThat(names(footprint.leaves)).containsExactly("Base.visits");
    }

    @Test
    void aClassLeavesWhatItsInitialisersPutIntoOtherClasses() {
        Touches run = run("Prices.<clinit>");
        run.initialisers.add(
                new int[] {part("Prices.<clinit>"), part("Prices.known"), part("Prices.base"), part("Base.visits")});

        assertThat(names(footprints.withInitialisers(List.of(run)).leaves)).containsExactly("Base.visits");
    }

    @Test
    void oneThatNeverAnsweredUsesEverything() {
        assertThat(footprints.of(Collections.singleton(null)).uses).containsExactly(surroundings.everything());
    }

    @Test
    void whatItWritesIsNoInputIfItOnlyLooksForThatOrItLiesInTheBuildFolder() {
        Touches run = run();
        Function<String, List<String>> paths =
                names -> Stream.of(names.split(" ", -1)).map(module::path).collect(Collectors.toList());
        run.others.put(Way.WRITTEN, paths.apply("log data target/scratch"));
        run.others.put(Way.PROBED, paths.apply("log config"));
        run.others.put(Way.OPENED, paths.apply("data target/scratch target/generated"));

        Footprint footprint = footprints.of(List.of(run));

        assertThat(names(footprint.uses))
                .containsExactlyInAnyOrder(
                        "the file $ROOT/config", "the file $ROOT/data", "the file $ROOT/target/generated");
        assertThat(names(footprint.leaves))
                .containsExactlyInAnyOrder(
                        "the file $ROOT/log", "the file $ROOT/data", "the file $ROOT/target/scratch");
    }

    private List<String> once(Touches first, Touches again, boolean runsCodeOnce, boolean counted) {
        return names(footprints.usedOnce(List.of(first), List.of(again), runsCodeOnce, counted));
    }

    @Test
    void whatASecondRunLeavesOutWasUsedOnceUnlessItIsAnInitialiser() {
        assertThat(once(run("Cart.reads", "Cart.calls", "Prices.<clinit>"), run("Cart.reads"), false, true))
                .containsExactly("Cart.calls");
    }

    @Test
    void soWasAMethodThatRanLessOftenIfTheTestMayHaveFilledACache() {
        Touches again = run("Cart.reads", "Cart.text");

        assertThat(once(run("Cart.reads", "Cart.reads", "Cart.text"), again, false, true))
                .isEmpty();
        assertThat(once(run("Cart.reads", "Cart.reads", "Cart.text"), again, true, false))
                .isEmpty();
        assertThat(once(run("Cart.reads", "Cart.reads", "Cart.text", "Prices.<clinit>"), again, true, true))
                .containsExactly("Cart.reads");
        assertThat(once(run("Cart.reads", "Cart.reads", "Base.visits"), again, false, true))
                .containsExactly("Cart.reads");
        assertThat(once(run("Cart.reads", "Cart.reads", "Cart.calls"), again, false, true))
                .containsExactlyInAnyOrder("Cart.reads", "Cart.calls");
    }

    @Test
    void soWasAllThatAnInitialiserRanWithAnotherClasssLambda() {
        int foreign = parts.add("other.Lazy.lambda$get$0()V", () -> "");
        Touches own = run();
        own.initialisers.add(new int[] {part("Prices.<clinit>"), part("Prices.lambda$lazy$1"), part("Prices.base")});
        Touches another = run();
        another.initialisers.add(new int[] {part("Prices.<clinit>"), foreign, part("Prices.base")});

        assertThat(once(own, run(), false, true)).isEmpty();
        assertThat(once(another, run(), false, true)).containsExactlyInAnyOrder("Prices.<clinit>", "Prices.base");
    }
}

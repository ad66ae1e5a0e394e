package dev.mutcrap.worker.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.MadeUpModule;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeTest extends PartsTestBase {
    private static final String SHAPE = "the supertypes, fields or overrides of ";

    private List<String> all(IntPredicate kind) {
        return names(IntStream.range(0, code.count).filter(kind).boxed().collect(Collectors.toList()));
    }

    private List<String> needs(String part) {
        return names(parts.get(part(part)).needs);
    }

    @Test
    void aFieldLastsIfItIsStaticOrASingletonsAndItOrItsContentCanChange() {
        assertThat(all(code::isField))
                .containsExactlyInAnyOrder(
                        "the JDK's defaults",
                        "the system properties, streams and locale",
                        "Base.visits",
                        "Prices.known",
                        "Till.sales");
        assertThat(code.classes()).filteredOn(code::isSingleton).containsExactly(MadeUpModule.nameOf(Shop.Till.class));
    }

    @Test
    void eachMethodWithCodeIsAPart() {
        assertThat(all(code::isMethod))
                .contains("Cart.reads", "Prices.<clinit>")
                .doesNotContain("Rule.apply");
        assertThat(all(code::isInitialiser)).containsExactlyInAnyOrder("Prices.<clinit>", "Till$Holder.<clinit>");
    }

    @Test
    void aMethodReadsFieldsAndNeedsCollections() {
        assertThat(names(parts.get(part("Cart.reads")).reads)).containsExactlyInAnyOrder("Base.visits", "Till.sales");
        assertThat(needs("Cart.reads"))
                .containsExactlyInAnyOrder("Prices.known", SHAPE + "Prices", SHAPE + "Till", SHAPE + "Cart");
        assertThat(parts.get(part("Cart.writes")).reads).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"writes, Till", "calls, Prices", "makesLambda, Rule", "names, Till", "text, Cart"})
    void itNeedsTheShapeOfItsClassAndOfThoseThatItMentions(String method, String mentioned) {
        assertThat(needs("Cart." + method)).containsOnly(SHAPE + "Cart", SHAPE + mentioned);
    }

    @Test
    void declarationsNeedThoseOfSupertypesAndAnnotationsAndAShapeNeedsTheInitialiser() {
        assertThat(needs("the declarations of Cart"))
                .containsExactlyInAnyOrder("the declarations of Base", "the declarations of Tag", SHAPE + "Cart");
        assertThat(needs(SHAPE + "Prices")).containsExactly("Prices.<clinit>");
    }

    @Test
    void lambdasAreNumberedWithinTheirMethod() {
        assertThat(all(code::isMethod)).contains("Cart.lambda$makesLambda$1", "Prices.lambda$lazy$1");
    }

    @Test
    void anyTestMayRestOnAClassThatCannotBeRead() throws IOException {
        module.write("target/classes/Damaged.class", "no class");

        read();

        assertThat(names(code.unmarked())).containsExactly("the class Damaged");
    }
}

package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamePatternsTest {
    private static final String CLASS = "shop.slow.CartTest";

    @ParameterizedTest
    @CsvSource({
        "shop.slow.CartTest, true, true",
        "CartTest, true, true",
        "*.slow.*, true, true",
        "*Test, true, true",
        "*.CartTest.*, true, true",
        "CartTest.adds*, true, false",
        "*CartTest.adds, true, false",
        "shop.slow.CartTest$Empty, true, false",
        "*.OtherTest, false, false",
        "Cart, false, false",
        "shop.fast.*, false, false",
        "shop.slow.CartTes., false, false"
    })
    void aPatternIncludesAClassThatItTouchesAndExcludesOneThatItCovers(
            String pattern, boolean includes, boolean excludes) {
        assertThat(new NamePatterns(List.of(pattern), List.of()).selects(CLASS)).isEqualTo(includes);
        assertThat(new NamePatterns(List.of(), List.of(pattern)).selects(CLASS)).isEqualTo(!excludes);
    }

    @Test
    void onlyPatternsForSingleTestsAreNamedAsTooFine() {
        NamePatterns patterns = new NamePatterns(List.of("*Test"), List.of("CartTest.flaky", "*.OtherTest"));

        assertThat(patterns.finerThan(List.of(CLASS))).containsExactly("CartTest.flaky");
    }
}

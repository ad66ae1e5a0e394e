package dev.mutcrap.shim.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import org.junit.jupiter.api.Test;

class MethodIdTest {
    @Test
    void aMethodIsItsClassInEitherSpellingItsNameAndItsDescriptor() {
        MethodId id = new MethodId("shop.Cart", "total", "()I");

        assertThat(id)
                .isEqualTo(new MethodId("shop/Cart", "total", "()I"))
                .hasSameHashCodeAs(new MethodId("shop/Cart", "total", "()I"))
                .isNotEqualTo(new MethodId("shop.Order", "total", "()I"))
                .isNotEqualTo(new MethodId("shop.Cart", "size", "()I"))
                .isNotEqualTo(new MethodId("shop.Cart", "total", "()J"));
    }
}

package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.gradle.PitSettings;
import dev.mutcrap.plugin.PitOption;
import org.gradle.api.provider.ListProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PitSettingsTest {
    @ParameterizedTest
    @EnumSource(PitOption.class)
    void everyOptionHasAPropertyOfItsShape(PitOption option) throws NoSuchMethodException {
        String name = option.name();
        String getter = "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1);

        assertThat(PitSettings.class.getMethod(getter).getReturnType() == ListProperty.class)
                .isEqualTo(option.isList());
    }
}

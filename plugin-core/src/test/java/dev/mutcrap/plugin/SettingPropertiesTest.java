package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettingPropertiesTest {
    @Test
    void aPropertyThatHoldsAVersionIsNoSetting() {
        assertThat(Stream.of("mutcrap.limit", "mutcrap.version", "mutcrap.pluginVersion", "other.limit")
                        .filter(SettingProperties::isSetting))
                .containsExactly("mutcrap.limit");
    }

    @Test
    void theCommandForANewBaselineRepeatsWhatDecidesItAndKeepsTextAsText() {
        Map<String, String> given =
                Map.of("mutcrap.limit", "12.5", "mutcrap.exclude", "*#it's $(x)", "mutcrap.fast", "true");

        assertThat(SettingProperties.renewBaseline("gradle record", "-P", it -> Optional.ofNullable(given.get(it))))
                .isEqualTo(
                        "gradle record -Pmutcrap.limit=12.5 -Pmutcrap.exclude='*#it'\\''s $(x)' -Pmutcrap.acceptDebt");
    }
}

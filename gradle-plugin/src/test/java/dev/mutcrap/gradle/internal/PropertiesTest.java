package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.lang.reflect.Proxy;
import java.util.Map;
import org.gradle.api.Project;
import org.gradle.api.provider.ProviderFactory;
import org.junit.jupiter.api.Test;

/** The settings that come as Gradle's properties, of which a project made for a test has none. */
class PropertiesTest extends BuildTestBase {
    private static <T> T replacing(Class<T> type, T real, String getter, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals(getter) ? answer : method.invoke(real, arguments)));
    }

    private Settings with(Map<String, String> properties) {
        ProviderFactory providers = replacing(
                ProviderFactory.class,
                root.getProviders(),
                "gradlePropertiesPrefixedBy",
                root.provider(() -> properties));
        return new Settings(replacing(Project.class, root, "getProviders", providers));
    }

    @Test
    void aPropertyBeatsTheBlockAndOnlyPitsVersionIsASetting() {
        block(root).getLimit().set(10);

        Settings settings =
                with(Map.of("mutcrap.limit", "12", "mutcrap.version", "0.1.0", "mutcrap.pit.version", "1.25.9"));

        assertThat(settings.forLibrary()).containsOnly(entry("limit", "12"));
        assertThat(settings.text(Settings.PIT_VERSION, "")).isEqualTo("1.25.9");
    }

    @Test
    void onlyAFlagIsSwitchedOnByAnEmptyValue() {
        Settings settings = with(Map.of(
                "mutcrap.fast", "", "mutcrap.reuse", "false", "mutcrap.since", "", "mutcrap.pit.crossModule", ""));

        assertThat(settings.forLibrary())
                .containsOnly(entry("fast", "true"), entry("reuse", "false"), entry("since", ""));
        assertThat(settings.isOn(Settings.CROSS_MODULE)).isTrue();
    }
}

package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.gradle.MutcrapExtension;
import dev.mutcrap.plugin.Setting;
import dev.mutcrap.plugin.SettingTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gradle.api.file.Directory;
import org.gradle.api.file.RegularFile;
import org.gradle.api.internal.provider.ProviderInternal;
import org.gradle.api.provider.Provider;
import org.junit.jupiter.api.Test;

class SettingsTest extends BuildTestBase {
    @Test
    void aProjectInheritsWhatItsOwnBlockDoesNotGive() {
        block(root).getLimit().set(10);
        block(root).getExclude().set(List.of("a.*", "*#b"));
        block(root).getTestTasks().set(List.of("test"));
        block(root).getPit().getVerbose().set(true);
        block(core).getLimit().set(12.5);

        assertThat(new Settings(core).forLibrary()).containsOnly(entry("limit", "12.5"), entry("exclude", "a.*,*#b"));
        assertThat(new Settings(web).forLibrary()).containsEntry("limit", "10");
    }

    @Test
    void aSubprojectsOwnPropertiesHoldForItAlone() throws IOException {
        block(root).getLimit().set(10);
        write("core/gradle.properties", "mutcrap.limit=8\nmutcrap.policy=pit\nlimit=3\n");
        // As Gradle does for -P.
        core.getExtensions().getExtraProperties().set("mutcrap.policy", "strict-v1");

        assertThat(new Settings(core).forLibrary()).containsOnly(entry("limit", "8"), entry("policy", "strict-v1"));
        assertThat(new Settings(web).forLibrary()).containsOnly(entry("limit", "10"));
    }

    /** The library is for mutcrap's own developers, and the reports of a merge differ with each call. */
    @Test
    void theBlockHasEverySettingOfTheTableInItsShape() {
        Map<Setting.Kind, Class<?>> values = Map.of(
                Setting.Kind.NUMBER, Number.class,
                Setting.Kind.CHOICE, String.class,
                Setting.Kind.TEXT, String.class,
                Setting.Kind.FLAG, Boolean.class,
                Setting.Kind.LIST, List.class,
                Setting.Kind.FOLDER, Directory.class,
                Setting.Kind.FILE, RegularFile.class);
        Map<String, Setting.Kind> table = SettingTable.all().stream()
                .filter(it -> it.readBy() == Setting.Reader.RULES || it.readBy() == Setting.Reader.GRADLE)
                .collect(Collectors.toMap(Setting::name, Setting::kind));
        Map<String, Provider<?>> properties = Blocks.properties(MutcrapExtension.class, block(root));

        assertThat(properties).containsOnlyKeys(table.keySet());
        properties.forEach((name, property) -> assertThat(((ProviderInternal<?>) property).getType())
                .as(name)
                .isAssignableTo(values.get(table.get(name))));
    }

    @Test
    void pitsOptionsAreKeptApartFromThoseThatMutcrapAppliesItself() throws Exception {
        block(root).getLimit().set(10);
        block(root).getPit().getVersion().set("1.25.9");
        block(root).getPit().getThreads().set(3);
        block(root).getPit().getMutators().set(List.of("MATH", "INCREMENTS"));
        block(root).getPit().getFeatures().set(List.of());
        block(root).getPit().getJvmArgs().set(List.of("-Da=b,c"));
        block(root).getPit().getPluginConfiguration().set(Map.of("key", "value"));
        Settings settings = new Settings(core);

        assertThat(settings.pitOptions())
                .containsOnly(entry("threads", List.of("3")), entry("mutators", List.of("MATH", "INCREMENTS")));
        assertThat(settings.list(Settings.JVM_ARGS)).containsExactly("-Da=b,c");
        assertThat(settings.pluginConfiguration()).containsOnly(entry("key", "value"));
    }
}

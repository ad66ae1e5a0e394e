package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Setting;
import dev.mutcrap.plugin.SettingTable;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the descriptor that Maven's help and editors read against the table of settings. */
class ParametersTest {
    @ParameterizedTest
    @ValueSource(strings = {"check", "check-no-fork", "report", "baseline", "merge"})
    void aGoalDeclaresEverySettingInItsShapeAndNoOther(String goal) throws Exception {
        List<String> table = SettingTable.all().stream()
                .filter(it -> it.readBy() == Setting.Reader.RULES
                        || (it.readBy() == Setting.Reader.PLUGINS && goal.equals("merge")))
                .map(it -> (it.kind() == Setting.Kind.LIST ? "java.util.List " : "java.lang.String ") + it.name()
                        + " ${mutcrap." + it.name() + "}")
                .collect(Collectors.toList());
        MojoDescriptor mojo;
        try (Reader xml = new InputStreamReader(getClass().getResourceAsStream("/META-INF/maven/plugin.xml"), UTF_8)) {
            mojo = new PluginDescriptorBuilder().build(xml).getMojo(goal);
        }

        assertThat(mojo.getParameters())
                .filteredOn(Parameter::isEditable)
                .map(it -> it.getType().replaceFirst("<.*", "") + " " + it.getName() + " " + it.getExpression())
                .containsExactlyInAnyOrderElementsOf(table);
    }
}

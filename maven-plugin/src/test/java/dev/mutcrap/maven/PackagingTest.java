package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Toolkit;
import java.util.List;
import java.util.Optional;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagingTest extends PomTestBase {
    private static final String REPORT = Settings.PLUGIN + ":" + Toolkit.VERSION + ":report";

    private static String bound(String plugin, String goal, String configuration) {
        return build(plugin(
                "org.apache.maven.plugins:maven-" + plugin + "-plugin",
                "<executions><execution><goals><goal>" + goal + "</goal></goals><configuration>" + configuration
                        + "</configuration></execution></executions>"));
    }

    private MavenProject module(String name, String xml) {
        MavenProject project = pom("<groupId>g</groupId><artifactId>" + name + "</artifactId>" + xml).project;
        project.getBuild().setFinalName(name + "-1");
        return project;
    }

    private Optional<String> command(MavenProject core, String dependency, String xml) {
        String needs = "<dependencies><dependency><groupId>g</groupId><artifactId>core</artifactId>" + dependency
                + "</dependency></dependencies>";
        return new Packaging(module("app", needs + xml), List.of(core), List.of()).command("report");
    }

    @ParameterizedTest
    @CsvSource({
        "shade,    shade,    '',                                          '',                         true",
        "assembly, single,   <appendAssemblyId>false</appendAssemblyId>,  '',                         true",
        "assembly, single,   '',                                          '',                         false",
        "jar,      jar,      '',                                          <classifier>api</classifier>, true",
        "assembly, single,   '',                                          <type>zip</type>,           true",
        "jar,      test-jar, '',                                          <type>test-jar</type>,      false",
        "jar,      test-jar, <excludes><e>*.xml</e></excludes>,           <type>test-jar</type>,      true"
    })
    void aModuleIsPackagedFirstIfItsJarIsNotItsFolder(
            String plugin, String goal, String configuration, String dependency, boolean needed) {
        MavenProject core = module("core", bound(plugin, goal, configuration));
        assertThat(command(core, dependency, ""))
                .isEqualTo(Optional.of("mvn package " + REPORT).filter(it -> needed));

        core.addLifecyclePhase("package");

        assertThat(command(core, dependency, "")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "unpack,            <artifactId>core</artifactId>,  true",
        "unpack,            <artifactId>other</artifactId>, false",
        "copy-dependencies, '',                             true",
        "analyze,           '',                             false"
    })
    void soIsOneThatIsCopiedOrUnpacked(String goal, String configuration, boolean needed) {
        assertThat(command(module("core", ""), "", bound("dependency", goal, configuration))
                        .isPresent())
                .isEqualTo(needed);
    }

    @Test
    void theCommandKeepsTheProfilesAndDoesNotCompileTwice() {
        List<MavenProject> shaded = List.of(module("core", bound("shade", "shade", "")));

        assertThat(new Packaging(module("app", ""), shaded, List.of("a", "b")).command("check"))
                .contains("mvn -Pa,b package " + REPORT.replace(":report", ":check-no-fork"));
    }

    @Test
    void aModulesOwnJarTakesABuildOfItsOwn() {
        MavenProject core = module("core", "");

        assertThat(command(core, "", bound("surefire", "test", "<argLine>-javaagent:target/app-1.jar</argLine>")))
                .contains("mvn package -DskipTests && mvn " + REPORT);
        assertThat(command(core, "", bound("surefire", "test", "<argLine>-javaagent:../core-1.jar</argLine>")))
                .contains("mvn package " + REPORT);
    }
}

package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Several projects, one report. */
class GradleProjectsIT {
    private static final String PLUGIN = "plugins { id 'dev.mutcrap' version '" + Checkout.VERSION + "' }\n";
    private static final String UNTESTED = "untested:untested.Grades#of";

    private static Report maven;

    @BeforeAll
    static void runMaven() {
        maven = Project.copyOf("reactor").mutcrap("check").failed();
    }

    @EachGradle
    void thePluginInTheRootCoversEveryProject(Gradle gradle) {
        Project project = Project.copyOf("reactor");

        Report all = gradle.run(project, "--parallel", "--configure-on-demand", ":mutcrapCheck")
                .failed();
        assertThat(all.at("/methods")).isEqualTo(maven.at("/methods"));
        assertThat(all.failing()).containsExactly(UNTESTED);
        assertThat(Report.texts(all.at("/scope/skipped"), "/module")).containsExactly("assets");

        Report one = gradle.run(project, ":core:mutcrapCheck").succeeded();
        assertThat(one.texts("/scope/modules")).containsExactly("core");

        Report excluded = gradle.run(project, ":core:mutcrapCheck", "-x", "mutcrapAnalyse")
                .failed();
        assertThat(excluded.verdict()).isEqualTo("UNDECIDED");

        project.replace("build.gradle", "subprojects {", "mutcrap { limit = 30 }\nsubprojects {");
        project.write("app/build.gradle", "mutcrap { limit = 7; pit { crossModule = true } }\n");
        Report crossed = gradle.run(project, "mutcrapCheck").succeeded();
        assertThat(crossed.method(UNTESTED).get("limit").asInt()).isEqualTo(30);
        assertThat(crossed.method("app:app.Labels#of").get("limit").asInt()).isEqualTo(7);
        assertThat(all.method("core:core.Numbers#parity").get("detected").asInt())
                .isZero();
        assertThat(crossed.method("core:core.Numbers#parity").get("detected").asInt())
                .isPositive();

        project.write("untested/src/main/java/untested/Broken.java", "class");
        Report broken = gradle.run(project, "mutcrapCheck", "--continue").failed();
        assertThat(broken.verdict()).isEqualTo("UNDECIDED");
        assertThat(Report.texts(broken.at("/problems"), "/module")).containsExactly("untested");
        assertThat(broken.scores().keySet()).isNotEmpty().noneMatch(name -> name.startsWith("untested"));
    }

    @EachGradle
    void thePluginInSubprojectsAloneAlsoGivesOneReport(Gradle gradle) {
        Project project = Project.copyOf("reactor");
        project.replace("build.gradle", PLUGIN, "");
        project.write("core/build.gradle", PLUGIN);
        // Another class path, and so another class loader for the plugin.
        project.write("untested/build.gradle", "buildscript { dependencies { classpath files('src') } }\n" + PLUGIN);

        Report report = gradle.run(project, "mutcrapCheck", "--parallel").failed();

        assertThat(report.texts("/scope/modules")).containsExactly("core", "untested");
        assertThat(report.failing()).containsExactly(UNTESTED);
    }

    @EachGradle
    void theInitScriptAppliesThePluginToAnUneditedBuild(Gradle gradle) {
        Project project = Project.copyOf("reactor");
        project.replace("build.gradle", PLUGIN, "");
        String script = Checkout.ROOT.resolve("gradle-plugin/try.init.gradle").toString();

        Report report = gradle.runPlainly(project, "--init-script", script, ":untested:mutcrapReport")
                .succeeded();

        assertThat(report.method(UNTESTED)).isEqualTo(maven.method(UNTESTED));
    }

    @Test
    void anAndroidProjectIsNamedAndToldWhatIsSupported() {
        Project project = Project.copyOf("reactor");
        project.replace("settings.gradle", "'assets'", "'assets', 'phone'");
        project.replace("build.gradle", "subprojects {", "configure(subprojects.findAll { !it.buildFile.exists() }) {");
        // Android's plugin is not on Maven Central. This one has its id, which is all that mutcrap looks at.
        project.write(
                "phone/plugin/META-INF/gradle-plugins/com.android.library.properties",
                "implementation-class=org.gradle.api.plugins.BasePlugin\n");
        project.write(
                "phone/build.gradle",
                "buildscript { dependencies { classpath files('plugin') } }\napply plugin: 'com.android.library'\n");

        Build alone = Gradle.NEWEST.runPlainly(project, ":phone:mutcrapCheck");
        alone.assertFailed();
        alone.assertNoReport();
        assertThat(alone.output()).contains("phone: it is an Android project; mutcrap supports Java, Kotlin/JVM and");

        Report beside = Gradle.NEWEST
                .runPlainly(project, ":phone:mutcrapReport", ":untested:mutcrapReport")
                .succeeded();
        assertThat(beside.texts("/scope/modules")).isEqualTo(List.of("untested"));
        assertThat(beside.at("/scope/skipped/0/reason").asText()).contains("Android");
        assertThat(beside.at("/scope/unanalysed")).isEqualTo(beside.at("/scope/skipped"));
    }
}

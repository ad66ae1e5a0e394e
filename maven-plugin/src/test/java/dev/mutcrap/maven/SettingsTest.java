package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest extends PomTestBase {
    private static String block(String configuration) {
        return build(configured(Settings.PLUGIN, configuration));
    }

    private Map<String, String> given(String xml, String... commandLine) {
        return new Settings(pom(xml, commandLine)).given();
    }

    @Test
    void whatIsNotGivenIsLeftToTheRules() {
        assertThat(given(block("<since>${env.NO_SUCH_VARIABLE}</since><shard/>")))
                .isEmpty();
    }

    @Test
    void theCommandLineWinsOverTheBlockAndTheBlockOverThePomsProperties() {
        String property = "<properties><mutcrap.limit>1</mutcrap.limit></properties>";
        assertThat(given(property)).containsOnly(entry("limit", "1"));
        assertThat(given(property + block("<limit>2</limit>"))).containsOnly(entry("limit", "2"));
        assertThat(given(property + block("<limit>2</limit>"), "mutcrap.limit=3"))
                .containsOnly(entry("limit", "3"));
    }

    @Test
    void anEmptyValueOnTheCommandLineSwitchesOffWhatThePomSet() {
        assertThat(given(block("<since>main</since>"), "mutcrap.since=")).containsOnly(entry("since", ""));
    }

    @Test
    void aListIsWrittenWithCommasOrAsElements() {
        assertThat(given(block("<exclude><glob>a.*</glob><glob>b.C$D</glob></exclude><formats>html,sarif</formats>")))
                .containsOnly(entry("exclude", "a.*,b.C$D"), entry("formats", "html,sarif"));
    }

    @Test
    void unknownNamesArePassedOnToBeRefusedButAVersionPropertyIsNot() {
        assertThat(given(block("<limt>1</limt>"), "mutcrap.quick=true", "mutcrap.version=1", "mutcrap.reports=in"))
                .containsOnlyKeys("limt", "quick");
    }

    @Test
    void onlyTheRunningExecutionCounts() {
        String executions = "<executions>"
                + "<execution><id>other</id><configuration><fast>true</fast></configuration></execution>"
                + "<execution><id>default-cli</id><configuration><limit>2</limit></configuration></execution>"
                + "</executions><configuration><limit>1</limit><threads>3</threads></configuration>";
        assertThat(given(build(plugin(Settings.PLUGIN, executions))))
                .containsOnly(entry("limit", "2"), entry("threads", "3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mutcrap.skip", "skipTests", "maven.test.skip", "skipPitest"})
    void eachSkipPropertySkipsOnlyWhenTrue(String property) {
        assertThat(Skipping.reason(pom("", property + "=true"))).contains(property.replace("mutcrap.", "") + " is set");
        assertThat(Skipping.reason(pom("", property + "=false"))).isEmpty();
    }

    @Test
    void theRenewingCommandQuotesWhatAShellWouldExpand() {
        assertThat(BaselineCommand.of(pom("", "mutcrap.exclude=*#it's", "mutcrap.fast=true")))
                .endsWith(":baseline -Dmutcrap.exclude='*#it'\\''s' -Dmutcrap.acceptDebt");
    }
}

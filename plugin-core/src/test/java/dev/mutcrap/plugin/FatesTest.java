package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FatesTest {
    @TempDir
    Path folder;

    /** Names the modules a, b and so on. Each fate passes as text, as it does in a build. */
    private static Fates of(Fate... each) {
        Fates fates = new Fates();
        for (int at = 0; at < each.length; at++) {
            fates.add(Character.toString('a' + at), Fate.fromText(each[at].toText()));
        }
        return fates;
    }

    private Fate analysed(String file) throws IOException {
        return Fate.analysed(StoredRun.of(Files.writeString(folder.resolve(file), "own")), Map.of("limit", "9"));
    }

    private VerdictRequest request(Fates fates) throws IOException {
        VerdictRequest request = new VerdictRequest();
        fates.addTo(request, Files.createDirectory(folder.resolve("copies")));
        return request;
    }

    @Test
    void eachModuleButAGroupIsAccountedFor() throws IOException {
        VerdictRequest request = request(
                of(analysed("run"), Fate.broken("red"), Fate.skipped("skip is set"), Fate.withoutCode(), Fate.group()));

        assertThat(request.runs).hasSize(1);
        assertThat(request.modules).isEqualTo(Map.of("a", Map.of("limit", "9")));
        assertThat(request.broken).map(it -> it.module + ": " + it.reason).containsExactly("b: red");
        assertThat(request.skipped)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("c: skip is set", "d: it has no production code");
    }

    @Test
    void aRunThatAnotherBuildReplacedOrDeletedIsBroken() throws IOException {
        Fates fates = of(analysed("replaced"), analysed("deleted"));
        assertThat(fates.runsRemain()).isTrue();
        Files.writeString(folder.resolve("replaced"), "new");
        Files.delete(folder.resolve("deleted"));

        VerdictRequest request = request(fates);

        assertThat(fates.runsRemain()).isFalse();
        assertThat(request.runs).isEmpty();
        assertThat(request.broken).map(it -> it.reason).containsExactly(StoredRun.TAKEN_AWAY, StoredRun.TAKEN_AWAY);
    }

    @Test
    void aRunCannotBeReplacedOnceItIsInTheRequest() throws IOException {
        VerdictRequest request = request(of(analysed("run")));

        Files.writeString(folder.resolve("run"), "new");

        assertThat(Path.of(request.runs.get(0))).hasContent("own");
    }

    @Test
    void onlyABuildInWhichNothingRanOrBrokeWasSkipped() throws IOException {
        Fate skipped = Fate.skipped("skip is set");

        assertThat(of(skipped, Fate.withoutCode(), Fate.group()).allSkippedOnPurpose())
                .isTrue();
        assertThat(of(skipped, Fate.broken("red")).allSkippedOnPurpose()).isFalse();
        assertThat(of(skipped, analysed("run")).allSkippedOnPurpose()).isFalse();
        assertThat(of(Fate.withoutCode(), Fate.group()).allSkippedOnPurpose()).isFalse();
    }
}

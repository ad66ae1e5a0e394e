package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** From what each analysis left on disk to the gate that the worker is asked about. */
class VerdictTaskTest extends BuildTestBase {
    public abstract static class Recording extends VerdictTask {
        final List<VerdictRequest.Goal> goals = new ArrayList<>();
        VerdictRequest gate;

        @Override
        void conclude(VerdictRequest given) {
            gate = given;
            goals.add(given.goal);
        }
    }

    private Recording verdict;

    @BeforeEach
    void register() {
        verdict = root.getTasks().register("recording", Recording.class).get();
        verdict.getCollected().set(folder.resolve("build/mutcrap/collected").toFile());
        verdict.getModules().set(List.of("core", "web"));
        verdict.getGoals().set(List.of(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK));
    }

    private static void collect(Project project, boolean analysed) throws IOException {
        CollectTask task = (CollectTask) project.getTasks().getByName("mutcrapCollect");
        task.getAnalysed().set(analysed);
        task.collect();
    }

    @Test
    void aRunIsJudgedForEachGoalBesideTheReasonOfALostOne() throws IOException {
        write("core/build/mutcrap/result/run.json", "{}");
        write("web/build/mutcrap/result/broken", "The worker died.");
        collect(core, true);
        collect(web, true);

        verdict.judge();

        assertThat(verdict.goals).containsExactly(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK);
        assertThat(verdict.gate.runs).containsExactly(path("core/build/mutcrap/result/run.json"));
        assertThat(verdict.gate.broken)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("web: The worker died.");
    }

    @Test
    void anEarlierBuildsRunIsNeverJudged() throws IOException {
        write("core/build/mutcrap/result/run.json", "{}");
        write("web/build/mutcrap/result/run.json", "{}");
        collect(core, false);

        verdict.judge();

        assertThat(verdict.gate.runs).isEmpty();
        assertThat(verdict.gate.broken).map(it -> it.module).containsExactly("core", "web");
    }

    @Test
    void aBuildWithNothingToAnalyseFailsUnlessThatWasAskedFor() throws IOException {
        collect(core, true);
        collect(web, true);
        assertThatThrownBy(verdict::judge)
                .hasMessageContainingAll("nothing to analyse", "core: it has no production code");

        Entry skipped = new Entry("web");
        skipped.skipped = "skip is set";
        skipped.skippedOnPurpose = true;
        skipped.write(verdict.getCollected().get().getAsFile().toPath());
        verdict.judge();
        assertThat(verdict.goals).isEmpty();
    }
}

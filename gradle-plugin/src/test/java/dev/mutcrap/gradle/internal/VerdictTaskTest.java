package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.StoredRun;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** From what each analysis left on disk to the request that the worker gets. */
class VerdictTaskTest extends BuildTestBase {
    private static final String KEY = "this build's job";

    public abstract static class Recording extends VerdictTask {
        final List<VerdictRequest.Goal> goals = new ArrayList<>();
        VerdictRequest request;

        @Override
        void conclude(VerdictRequest given, Fates fates) throws IOException {
            fates.addTo(given, getTemporaryDir().toPath());
            request = given;
            goals.add(given.goal);
        }
    }

    private Recording verdict;

    @BeforeEach
    void register() {
        verdict = root.getTasks().register("recording", Recording.class).get();
        verdict.getModules().set(List.of("core", "web"));
        verdict.getGoals().set(List.of(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK));
    }

    private ResultFolder begin(Project project, String key) throws IOException {
        ResultFolder result = new ResultFolder(folder.resolve(project.getName() + "/build/mutcrap/result"));
        result.begin(key);
        return result;
    }

    private void store(Project project, String key) throws IOException {
        ResultFolder result = begin(project, key);
        Files.writeString(result.run, project.getName());
        result.finish();
    }

    /** Takes null for an analysis that did not run. */
    private static void collect(Project project, String key) throws IOException {
        CollectTask task = (CollectTask) project.getTasks().getByName("mutcrapCollect");
        task.getJobKey().set(key);
        task.collect();
    }

    @Test
    void aRunIsJudgedForEachGoalBesideTheReasonOfALostOne() throws IOException {
        store(core, KEY);
        begin(web, KEY).markBroken("The worker died.");
        collect(core, KEY);
        collect(web, KEY);

        verdict.judge();

        assertThat(verdict.goals).containsExactly(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK);
        assertThat(verdict.request.runs)
                .map(run -> Files.readString(Path.of(run)))
                .containsExactly("core");
        assertThat(verdict.request.broken)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("web: The worker died.");
    }

    @Test
    void codeThatIsNotAnalysedIsNamedBesideARunAndWithoutOne() throws IOException {
        store(core, KEY);
        ((CollectTask) core.getTasks().getByName("mutcrapCollect"))
                .getUnanalysed()
                .set("a second target");
        collect(core, KEY);
        verdict.getAllModules().set(List.of("core", "web", "app"));

        verdict.judge();

        assertThat(verdict.request.runs).hasSize(1);
        assertThat(verdict.request.allModules).containsExactly("core", "web", "app");
        assertThat(verdict.request.unanalysed)
                .map(it -> it.module + ": " + it.reason)
                .containsExactly("core: a second target");
        assertThat(VerdictTask.skipped(verdict.request.unanalysed)).endsWith("not analysed either: core.");
        assertThat(VerdictTask.skipped(List.of())).endsWith("there is no report.");
    }

    @Test
    void anEarlierBuildsRunIsNeverJudged() throws IOException {
        store(core, KEY);
        store(web, KEY);
        collect(core, null);

        verdict.judge();

        assertThat(verdict.request.runs).isEmpty();
        assertThat(verdict.request.broken).map(it -> it.module).containsExactly("core", "web");
    }

    @Test
    void theRunOfAnotherJobAndAMissingRunAreBroken() throws IOException {
        store(core, "a narrower job");
        begin(web, KEY).finish();
        collect(core, KEY);
        collect(web, KEY);

        verdict.judge();

        assertThat(verdict.request.runs).isEmpty();
        assertThat(verdict.request.broken)
                .map(it -> it.reason)
                .containsExactly(StoredRun.TAKEN_AWAY, StoredRun.TAKEN_AWAY);
    }

    @Test
    void aBuildWithNothingToAnalyseFailsUnlessThatWasAskedFor() throws IOException {
        begin(core, KEY).finishWithoutCode();
        begin(web, KEY).finishWithoutCode();
        collect(core, KEY);
        collect(web, KEY);
        assertThatThrownBy(verdict::judge)
                .hasMessageContainingAll("nothing to analyse", "core: it has no production code");

        verdict.getBuildState().get().accept("web", Fate.skipped("skip is set").toText());
        verdict.judge();
        assertThat(verdict.goals).isEmpty();
    }
}

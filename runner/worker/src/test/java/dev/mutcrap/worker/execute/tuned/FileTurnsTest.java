package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.profile.Fork;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FileTurnsTest {
    private static final String PROJECT = "/builds/1234567890123/shop";

    private final Fork fork = new Fork(new Suite(), List.of(), "");

    private Scope writing(String testClass, String test, String... files) {
        fork.suite.workingDirectory = PROJECT;
        Stretch stretch = new Stretch(new TestId(testClass, test));
        stretch.writtenFiles = List.of(files);
        fork.add(stretch);
        return Scope.of(fork, fork.traces.get(stretch.test));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyAFileOfAFixedNameIsShared() {
        writing("Fixed", "a", PROJECT + "/target/out.txt");
        writing("Temporary", "a", "/tmp/junit-8412639074125896301/out.txt", "/dev/null");
        writing("Unique", "a", PROJECT + "/target/" + "123e4567-e89b-12d3-a456-42661417400a");

        assertThat(new FileTurns(List.of(fork)).writers()).containsOnlyKeys("Fixed");
    }

    @Test
    void aTestHoldsTheFilesOfItsClasssSetUpAndOthersWaitForThem() throws Exception {
        writing("A", null, "shared");
        Scope first = writing("A", "a");
        Scope second = writing("B", "b", "shared");
        Scope other = writing("C", "c", "other");
        FileTurns turns = new FileTurns(List.of(fork));

        Set<String> held = turns.take(first);
        assertThat(turns.take(other)).containsExactly("other");
        FutureTask<Set<String>> waiting = new FutureTask<>(() -> turns.take(second));
        Thread thread = new Thread(waiting);
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        assertThat(waiting).isNotDone();
        turns.release(held);
        assertThat(waiting.get()).containsExactly("shared");
    }
}

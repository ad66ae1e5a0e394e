package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void testsThatOverlapCountTowardsWhatHoldsThemAll() {
        Place first = new Place("A", "1");
        Run run = Run.of(Run.rules(TestRules.Launcher.POJO, TestRules.Tool.SUREFIRE), List.of(), (unused, reporter) -> {
            Progress progress = new Progress(reporter);
            progress.start(new Place("A", null));
            progress.start(first);
            Run.mark("alone");
            progress.start(new Place("A", "2"));
            Run.mark("two tests");
            progress.finish(first);
            Run.mark("the other");
            progress.start(new Place("B", null));
            Run.mark("two classes");
        });

        assertThat(run.place("alone")).isEqualTo(first);
        assertThat(run.place("two tests")).isEqualTo(new Place("A", null));
        assertThat(run.id("the other")).isEqualTo("2");
        assertThat(run.place("two classes")).isEqualTo(Place.OUTSIDE);
    }
}

package dev.mutcrap.minion.framework;

import static dev.mutcrap.minion.framework.Run.mark;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PojoFrameworkTest {
    public static class Plain {
        public void setUp() {
            mark("up");
        }

        public void testGood() {
            mark("good");
        }

        public void testBad() {
            throw new AssertionError();
        }

        public void testWith(int parameter) {}

        public void other() {}

        public void tearDown() {
            mark("down");
        }
    }

    @Test
    void runsPublicTestMethodsAndLeavesJUnit3Alone() {
        TestRules rules = Run.rules(TestRules.Launcher.POJO, TestRules.Tool.SUREFIRE);
        Run run = Run.of(rules, Plain.class, JUnit4Samples.Old.class);

        assertThat(run.ran).containsExactly("testBad", "testGood");
        assertThat(run.failed).containsExactly("Plain > testBad");
        assertThat(run.marks).containsExactly("up", "down", "up", "good", "down");
        assertThat(run.again(rules, Run.names(Plain.class), "good").ran).containsExactly("testGood");
    }
}

package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class ClassStateTest {
    static class Plain {
        static final String NAME = "constant";
        final List<String> ofEachTest = new ArrayList<>();

        enum Kind {
            ONE
        }

        static class Stub extends Thread {}
    }

    static class WithField {
        static final List<String> SEEN = new ArrayList<>();
    }

    static class Heir extends WithField {}

    static class WithOrderedNested {
        static class Inner {
            @Order(1)
            void first() {}
        }
    }

    interface Checked {
        @AfterAll
        default void check() {}
    }

    static class WithTearDown implements Checked {}

    static class OfALibrary extends Thread {}

    @Test
    void aClassHasStateIfAnythingInOrAboveItOutlivesATest() {
        ClassState state = new ClassState(new ClassFiles(List.of(TestJvm.jarOf(ClassStateTest.class))));

        assertThat(Stream.of(
                        WithField.class, Heir.class, WithOrderedNested.class, WithTearDown.class, OfALibrary.class))
                .allMatch(type -> state.hasState(type.getName()));
        assertThat(state.hasState(Plain.class.getName())).isFalse();
    }
}

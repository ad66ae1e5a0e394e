package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AgentTest {
    private static final byte[] COMPILED = {1};
    private static final byte[] CHANGED = {2};
    private static final String NAME = "dev/mutcrap/minion/boot/AgentTest";

    private final ClassLoader loader = getClass().getClassLoader();
    private final Agent.First first = new Agent.First();
    private final Agent.Keeper keeper = new Agent.Keeper();

    @AfterEach
    void uninstall() {
        Agent.transformer = null;
    }

    @Test
    void onlyTheFirstLoadOfAClassOutsideTheJdkReachesAStartedMinion() throws Exception {
        assertThat(first.transform(loader, NAME, null, null, COMPILED)).isNull();
        Agent.transformer = new ClassFileTransformer() {
            @Override
            public byte[] transform(ClassLoader by, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
                return CHANGED;
            }
        };

        assertThat(first.transform(loader, NAME, null, null, COMPILED)).isEqualTo(CHANGED);
        assertThat(first.transform(null, NAME, null, null, COMPILED)).isNull();
        assertThat(first.transform(loader, null, null, null, COMPILED)).isNull();
        assertThat(first.transform(loader, NAME, AgentTest.class, null, COMPILED))
                .isNull();
    }

    @Test
    void aRetransformationStartsFromTheLatestRedefinition() throws Exception {
        assertThat(first.transform(loader, NAME, AgentTest.class, null, CHANGED))
                .isNull();
        assertThat(keeper.transform(loader, "loaded/Meanwhile", AgentTest.class, null, COMPILED))
                .isNull();
        assertThat(keeper.transform(loader, NAME, AgentTest.class, null, CHANGED))
                .isNull();

        assertThat(keeper.transform(loader, NAME, AgentTest.class, null, COMPILED))
                .isEqualTo(CHANGED);
    }
}

package dev.mutcrap.shim.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs under -Xcheck:jni. */
class BridgeTest {
    private final Messages.Open open = new Messages.Open();
    private final Messages.Finish finish = new Messages.Finish();

    @TempDir
    Path folder;

    private Engine engine;

    @BeforeEach
    void load() {
        engine = Engine.load(null, folder);
        open.root = folder.toString();
        finish.path = folder.resolve("run.json").toString();
    }

    @Test
    void aWrongSettingIsRefusedInTheUsersWords() {
        open.settings = Map.of("limit", "zehn \uD83D\uDE00");

        assertThatThrownBy(() -> engine.open(open))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("limit cannot be \"zehn \uD83D\uDE00\"");
    }

    @Test
    void namesKeepEmojiNulAndLoneSurrogates() throws IOException {
        Messages.MethodFacts facts = new Messages.MethodFacts();
        facts.id = new Messages.MethodId("A", "a\uD83D\uDE00\0\uD800z", "()V");
        facts.complexity = 1;
        try (NativeRun run = engine.open(open)) {
            run.addMethods(List.of(facts));
            run.finish(finish);
        }

        assertThat(Files.readString(Path.of(finish.path))).contains("\"a\uD83D\uDE00\\u0000\\\\ud800z\"");
    }

    @Test
    void aRunThatLostABlockCannotBeStored() {
        byte[] whole = Wire.encode(List.of());
        byte[] otherVersion = whole.clone();
        otherVersion[0]++;
        for (byte[] damaged :
                List.of(new byte[0], Arrays.copyOf(whole, whole.length - 1), otherVersion, Wire.encode("no block"))) {
            long handle = Native.open(Wire.encode(open));
            Native.addBlock(handle, whole);

            assertThatThrownBy(() -> Native.addBlock(handle, damaged))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("damaged message");
            assertThatThrownBy(() -> Native.finish(handle, Wire.encode(finish)))
                    .hasMessageContaining("an earlier call");
            assertThat(Path.of(finish.path)).doesNotExist();
            Native.close(handle);
        }
    }

    @Test
    void aClosedRunRefusesCallsAndClosesAgainHarmlessly() {
        NativeRun run = engine.open(open);
        run.close();
        run.close();

        assertThatThrownBy(run::setup).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void runsDoNotShareState() {
        try (NativeRun usual = engine.open(open)) {
            open.settings = Map.of("policy", "earned-v1", "threads", "3");
            try (NativeRun earned = engine.open(open)) {
                assertThat(earned.setup().allTests).isTrue();
                assertThat(earned.setup().threads).isEqualTo(3);
                assertThat(usual.setup().allTests).isFalse();
            }
        }
    }

    @Test
    void aFieldThatOneSideRenamedEndsTheRun() {
        Messages.Observation observation = new Messages.Observation();
        observation.method = new Messages.MethodId("A", "a", "()V");
        observation.mutation = new Messages.Mutation();
        observation.evidence = new Messages.Evidence();
        String block = new String(Wire.encode(List.of(observation)), ISO_8859_1);
        long handle = Native.open(Wire.encode(open));

        Native.addBlock(handle, block.getBytes(ISO_8859_1));
        assertThatThrownBy(() -> Native.addBlock(
                        handle,
                        block.replace("failedUnmutated", "failedUnchanged").getBytes(ISO_8859_1)))
                .hasMessageContaining("unknown field `failedUnchanged`");
        assertThatThrownBy(() -> Native.finish(handle, Wire.encode(finish))).hasMessageContaining("an earlier call");
        Native.close(handle);
    }
}

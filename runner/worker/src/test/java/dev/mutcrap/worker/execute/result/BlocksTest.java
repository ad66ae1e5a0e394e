package dev.mutcrap.worker.execute.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BlocksTest {
    private final Block first = Block.of(List.of());
    private final Block second = Block.of(List.of());
    private final List<Block> taken = new ArrayList<>();

    @Test
    void aBlockIsTakenWhileTheRunGoesOn() {
        CompletableFuture<Block> recorded = new CompletableFuture<>();
        Blocks blocks = new Blocks(0, sink -> {
            sink.accept(first);
            recorded.orTimeout(1, TimeUnit.MINUTES).join();
            sink.accept(second);
        });

        blocks.forEach(block -> {
            taken.add(block);
            recorded.complete(block);
        });

        assertThat(taken).containsExactly(first, second);
    }

    @Test
    void aRunThatFailsIsNoRunThatEnded() {
        Blocks blocks = new Blocks(0, sink -> {
            sink.accept(first);
            throw new NoClassDefFoundError("broken");
        });

        assertThatThrownBy(() -> blocks.forEach(taken::add)).hasRootCauseMessage("broken");
        assertThat(taken).containsExactly(first);
    }
}

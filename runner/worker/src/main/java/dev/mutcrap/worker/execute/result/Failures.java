package dev.mutcrap.worker.execute.result;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.shim.bridge.Messages.Thrown;
import dev.mutcrap.worker.scan.Codebase;
import java.util.ArrayList;
import java.util.List;

/** Adds to a test's failure what is known of the code that threw each throwable. */
public final class Failures {
    private Failures() {}

    public static List<Thrown> describe(Failure failure, Codebase codebase) {
        List<Thrown> chain = new ArrayList<>();
        for (Failure.Thrown each : failure.chain) {
            Thrown thrown = new Thrown();
            thrown.types = each.types;
            thrown.thrower = each.frames.isEmpty() ? "" : each.frames.get(0);
            thrown.inProduction = each.frames.stream()
                    .filter(frame -> codebase.isTest(frame) || codebase.production.contains(frame))
                    .findFirst()
                    .filter(frame -> !codebase.isTest(frame))
                    .isPresent();
            chain.add(thrown);
        }
        return chain;
    }
}

package dev.mutcrap.it.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** Input for the tests of the test code itself. */
public final class Samples {
    private Samples() {}

    /** Cart.total(int) on line 3 fails with C = 4 and 1 of 2 mutants detected. Cart.total(long) is excluded. */
    public static String report() {
        try {
            return Files.readString(Checkout.ROOT.resolve("integration-tests/src/test/resources/sample-report.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

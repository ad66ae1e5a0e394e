package dev.mutcrap.it.support;

/** The fixture {@code example} as a plain Maven check sees it, for the tests that compare another build with that. */
public final class Example {
    private static Report report;

    private Example() {}

    public static synchronized Report report() {
        if (report == null) {
            report = Project.copyOf("example").mutcrap("check").failed();
        }
        return report;
    }
}

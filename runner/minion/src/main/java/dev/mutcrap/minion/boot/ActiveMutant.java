package dev.mutcrap.minion.boot;

/** What a class that holds many mutants switches on. It lies on the boot class path, so that every class loader sees it. */
public final class ActiveMutant {
    /** 0 for none. */
    public static volatile int number;

    private ActiveMutant() {}
}

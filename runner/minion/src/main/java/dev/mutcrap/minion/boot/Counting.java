package dev.mutcrap.minion.boot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/**
 * Whether steps and values are looked at. HotSpot takes a call site's target for a constant, so code that is compiled while
 * this is off holds nothing of either. Each change makes it compile that code anew. It lies on the boot class path.
 */
public final class Counting {
    private static final MethodHandle ON = MethodHandles.constant(String.class, "on");
    private static final MethodHandle OFF = MethodHandles.constant(String.class, "off");
    private static final MutableCallSite SITE = new MutableCallSite(ON);

    private Counting() {}

    @Inlined
    @SuppressWarnings("ReferenceEquality")
    static boolean isOn() {
        return SITE.getTarget() == ON;
    }

    static void set(boolean on) {
        if (on != isOn()) {
            SITE.setTarget(on ? ON : OFF);
        }
    }
}

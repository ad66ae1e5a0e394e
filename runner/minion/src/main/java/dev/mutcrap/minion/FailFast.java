package dev.mutcrap.minion;

import java.lang.reflect.Field;
import org.pitest.testapi.TestUnit;

/**
 * PIT's adapter for TestNG runs a class as one test, and skips its other methods after a failure. A policy that needs
 * every test would then depend on their order. The adapter has no switch for that, so its flag is taken back.
 */
public final class FailFast {
    /** The system property that is true when a mutant's tests must go on after a failure. */
    public static final String OFF = "mutcrap.allTests";

    private static final boolean IS_OFF = Boolean.getBoolean(OFF);

    private FailFast() {}

    /** To be called while {@code test} reports a failure. */
    public static void goOnIfWanted(TestUnit test) {
        if (IS_OFF && test.getClass().getName().equals("org.pitest.testng.TestNGTestUnit")) {
            try {
                Object listener = field(test, "LISTENER").get(null);
                Object adapter = field(listener, "child").get(listener);
                field(adapter, "hasHadFailure").setBoolean(adapter, false);
            } catch (ReflectiveOperationException otherAdapter) {
                System.err.println("mutcrap cannot make this version of pitest-testng-plugin go on after a failure: "
                        + otherAdapter);
            }
        }
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}

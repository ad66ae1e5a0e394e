package dev.mutcrap.minion.framework;

/** A sample that every framework runs. */
public class Universal {
    @org.junit.jupiter.api.Test
    @org.junit.Test
    @org.testng.annotations.Test
    public void testLoader() {
        Run.mark(getClass().getClassLoader().toString());
    }
}

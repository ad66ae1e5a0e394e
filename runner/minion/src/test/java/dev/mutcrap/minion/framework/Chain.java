package dev.mutcrap.minion.framework;

import static dev.mutcrap.minion.framework.Run.mark;

import org.testng.annotations.Test;

/** A sample apart from the others, since TestNG finds no method to depend on in a nested class. */
public class Chain {
    @Test(groups = "early")
    public void first() {
        mark("first");
    }

    @Test(dependsOnMethods = "first")
    public void second() {
        mark("second");
    }

    @Test(groups = {"early2", "db"})
    public void free() {
        mark("free");
    }
}

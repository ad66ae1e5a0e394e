package dev.mutcrap.minion.framework;

import java.util.Objects;

/** What running code belongs to: the arguments of {@link Reporter#enter}. */
final class Place {
    static final Place OUTSIDE = new Place(null, null);

    final String testClass;
    final String id;

    Place(String testClass, String id) {
        this.testClass = testClass;
        this.id = id;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Place
                && Objects.equals(testClass, ((Place) other).testClass)
                && Objects.equals(id, ((Place) other).id);
    }

    @Override
    public int hashCode() {
        return Objects.hash(testClass, id);
    }
}

package dev.mutcrap.minion.framework;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Follows what has started and not finished during one launch, and tells the reporter when the place changes. */
final class Progress {
    private final Reporter reporter;
    private final List<Place> open = new ArrayList<>();
    private Place entered;

    Progress(Reporter reporter) {
        this.reporter = reporter;
        enter(Place.OUTSIDE);
    }

    synchronized void start(Place place) {
        open.add(place);
        enter(current());
    }

    synchronized void finish(Place place) {
        open.remove(place);
        enter(current());
    }

    /** Finishes all that is open, and starts this. */
    synchronized void moveTo(Place place) {
        open.clear();
        start(place);
    }

    synchronized void ran(String className, String name) {
        reporter.ran(className, name);
    }

    synchronized void passedCase(Supplier<String> name) {
        reporter.passedCase(name);
    }

    synchronized void failed(Place place, String name, Throwable failure) {
        enter(place);
        reporter.failed(name, failure == null ? new AssertionError(name + " failed without an exception") : failure);
        enter(current());
    }

    /** The innermost place. Where tests overlap, as no switch could stop them, it is the one that holds them all. */
    private Place current() {
        Place result = Place.OUTSIDE;
        boolean overlap = false;
        for (Place place : open) {
            if (place.testClass == null) {
                continue;
            }
            if (result.testClass != null && !result.testClass.equals(place.testClass)) {
                return Place.OUTSIDE;
            }
            if (result.id == null) {
                result = place;
            } else if (place.id != null && !place.id.equals(result.id)) {
                overlap = true;
            }
        }
        return overlap ? new Place(result.testClass, null) : result;
    }

    private void enter(Place place) {
        if (!place.equals(entered)) {
            entered = place;
            reporter.enter(place.testClass, place.id);
        }
    }
}

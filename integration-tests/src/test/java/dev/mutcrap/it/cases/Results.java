package dev.mutcrap.it.cases;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Project;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The builds of a fixture's runs. They are made once, in order and in one copy, when someone first asks. */
public final class Results {
    private static final Map<String, Results> SHARED = new ConcurrentHashMap<>();

    private final Fixture fixture;
    private final Map<String, Build> builds = new LinkedHashMap<>();
    private Project project;

    private Results(Fixture fixture) {
        this.fixture = fixture;
    }

    /** Those of a folder of {@code fixtures/cases}, for a scenario that goes on from there. */
    public static Results of(String name) {
        return of(Fixture.alone(Checkout.FIXTURES.resolve("cases").resolve(name)));
    }

    static Results of(Fixture fixture) {
        return SHARED.computeIfAbsent(fixture.name(), unused -> new Results(fixture));
    }

    public Build build(String run) {
        return Objects.requireNonNull(builds().get(run), run);
    }

    public Project project() {
        builds();
        return project;
    }

    synchronized Map<String, Build> builds() {
        if (project == null) {
            Project copy = fixture.layOut();
            for (Run run : fixture.runs()) {
                if (run.whyLeftOut().isEmpty()) {
                    builds.put(run.name, run.in(copy));
                }
            }
            project = copy;
        }
        return builds;
    }
}

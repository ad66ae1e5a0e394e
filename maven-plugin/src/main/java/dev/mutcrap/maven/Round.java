package dev.mutcrap.maven;

import com.google.gson.Gson;
import dev.mutcrap.plugin.VerdictRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * One goal's way through the modules of a build, which ends in one verdict. Modules finish in any order. A module that
 * runs the goal twice takes part in two rounds.
 */
final class Round {
    private static final Gson JSON = new Gson();

    private final MavenSession session;
    private final String name;
    private final int number;

    /** The ids of the projects that will run the goal. */
    private final Set<String> expected;

    /** Each project's {@link Outcome} by its id, as JSON, which any copy of this plugin can read. */
    private final Map<String, String> outcomes;

    @SuppressWarnings("unchecked") // SessionState holds raw types.
    private Round(MavenSession session, String name, ExpectedModules modules, int occurrence) {
        this.session = session;
        this.name = name;
        this.outcomes = SessionState.get(session, name + "/outcomes", Map.class, new ConcurrentHashMap<>());
        this.expected = SessionState.get(session, name + "/expected", Set.class, ConcurrentHashMap.newKeySet());
        AtomicInteger ordinal = counter(session, name + "/number");
        synchronized (ordinal) {
            if (ordinal.get() == 0) {
                ordinal.set(counter(session, "rounds").incrementAndGet());
                expected.addAll(modules.runningAtLeast(occurrence));
            }
        }
        this.number = ordinal.get();
    }

    static Round join(
            MavenSession session,
            MojoExecution execution,
            MavenProject project,
            VerdictRequest.Goal goal,
            LifecycleExecutor lifecycles) {
        String kind = goal + "/" + execution.getSource();
        int occurrence = counter(session, kind + "/" + project.getId()).incrementAndGet();
        return new Round(
                session, kind + "/" + occurrence, new ExpectedModules(session, execution, lifecycles), occurrence);
    }

    private static AtomicInteger counter(MavenSession session, String name) {
        return SessionState.get(session, name, AtomicInteger.class, new AtomicInteger());
    }

    /** True for the first caller only. */
    boolean open() {
        return once("opened");
    }

    /** True for the first caller only, who owes the verdict. */
    boolean close() {
        return once("closed");
    }

    private boolean once(String event) {
        return !SessionState.get(session, name + "/" + event, AtomicBoolean.class, new AtomicBoolean())
                .getAndSet(true);
    }

    /** Rounds can overlap, so each has its own. */
    String workFolder() {
        return number == 1 ? "mutcrap-work" : "mutcrap-work-" + number;
    }

    void record(MavenProject project, Outcome outcome) {
        outcomes.put(project.getId(), JSON.toJson(outcome));
    }

    boolean isAlone() {
        return expected.size() <= 1;
    }

    boolean isComplete() {
        return outcomes.keySet().containsAll(expected);
    }

    boolean hasRuns() {
        return kinds().contains(Outcome.Kind.ANALYSED);
    }

    /** Whether the user skipped every module that has code. */
    boolean wasSkipped() {
        List<Outcome.Kind> kinds = kinds();
        return isComplete()
                && kinds.contains(Outcome.Kind.SKIPPED)
                && !hasRuns()
                && !kinds.contains(Outcome.Kind.BROKEN);
    }

    private List<Outcome.Kind> kinds() {
        return outcomes.values().stream().map(it -> read(it).kind).collect(Collectors.toList());
    }

    void addModules(VerdictRequest gate, Reactor reactor) {
        for (MavenProject project : session.getProjects()) {
            outcome(project).addTo(gate, reactor.name(project));
        }
    }

    private Outcome outcome(MavenProject project) {
        String recorded = outcomes.get(project.getId());
        if (recorded != null) {
            return read(recorded);
        }
        if (Reactor.isAggregator(project)) {
            return Outcome.empty(null);
        }
        return expected.contains(project.getId())
                ? Outcome.broken("It was not analysed, because the build failed before it got that far. Mend the"
                        + " failure that Maven reports.")
                : Outcome.skipped("its pom does not run mutcrap");
    }

    private static Outcome read(String json) {
        return JSON.fromJson(json, Outcome.class);
    }
}

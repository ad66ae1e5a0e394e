package dev.mutcrap.maven;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.VerdictRequest;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * One goal's way through the modules of a build, which ends in one verdict. Modules finish in any order. A module that
 * runs the goal twice takes part in two of these.
 */
final class PendingVerdict {
    private final MavenSession session;
    private final String name;
    private final int number;

    /** The ids of the projects that will run the goal. */
    private final Set<String> expected;

    /** Each project's {@link Fate} by its id, as text, which any copy of this plugin can read. */
    private final Map<String, String> fates;

    @SuppressWarnings("unchecked") // SessionState holds raw types.
    private PendingVerdict(MavenSession session, String name, ExpectedModules modules, int occurrence) {
        this.session = session;
        this.name = name;
        this.fates = SessionState.get(session, name + "/fates", Map.class, new ConcurrentHashMap<>());
        this.expected = SessionState.get(session, name + "/expected", Set.class, ConcurrentHashMap.newKeySet());
        AtomicInteger ordinal = counter(session, name + "/number");
        synchronized (ordinal) {
            if (ordinal.get() == 0) {
                ordinal.set(counter(session, "verdicts").incrementAndGet());
                expected.addAll(modules.runningAtLeast(occurrence));
            }
        }
        this.number = ordinal.get();
    }

    static PendingVerdict join(
            MavenSession session,
            MojoExecution execution,
            MavenProject project,
            VerdictRequest.Goal goal,
            LifecycleExecutor lifecycles) {
        String kind = goal + "/" + execution.getSource();
        int occurrence = counter(session, kind + "/" + project.getId()).incrementAndGet();
        return new PendingVerdict(
                session, kind + "/" + occurrence, new ExpectedModules(session, execution, lifecycles), occurrence);
    }

    private static AtomicInteger counter(MavenSession session, String name) {
        return SessionState.get(session, name, AtomicInteger.class, new AtomicInteger());
    }

    /** True for the first caller only. */
    boolean open() {
        return once("opened");
    }

    /** True for the first caller only, who must delete the old reports. */
    boolean startClearing() {
        return once("cleared");
    }

    /** True for the first caller only, who owes the verdict. */
    boolean close() {
        return once("closed");
    }

    private boolean once(String event) {
        return SessionState.isFirst(session, name + "/" + event);
    }

    /** Several can be pending at once, so each has its own. */
    String workFolder() {
        return number == 1 ? "mutcrap-work" : "mutcrap-work-" + number;
    }

    void record(MavenProject project, Fate fate) {
        fates.put(project.getId(), fate.toText());
    }

    boolean isAlone() {
        return expected.size() <= 1;
    }

    boolean isComplete() {
        return fates.keySet().containsAll(expected);
    }

    String name() {
        return name;
    }

    /** Those of all modules, as they stand now. */
    Fates fates(Reactor reactor) {
        Fates all = new Fates();
        session.getProjects().forEach(project -> all.add(reactor.name(project), fate(project)));
        return all;
    }

    private Fate fate(MavenProject project) {
        String recorded = fates.get(project.getId());
        if (recorded != null) {
            return Fate.fromText(recorded);
        }
        if (Reactor.isAggregator(project)) {
            return Fate.group();
        }
        return expected.contains(project.getId())
                ? Fate.broken("It was not analysed, because the build failed before it got that far. Mend the"
                        + " failure that Maven reports.")
                : Fate.leftOut("its pom does not run mutcrap");
    }
}

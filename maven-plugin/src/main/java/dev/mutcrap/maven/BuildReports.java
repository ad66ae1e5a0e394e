package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.Event;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Reports;
import dev.mutcrap.plugin.Verdict;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;

/** Clears and writes the top project's reports. The caller holds the {@link TreeLock}. */
final class BuildReports {
    private static final Pattern MERGE =
            Pattern.compile("(mutcrap|" + Pattern.quote(Settings.PLUGIN) + ")(:[^:]+)?:merge(@.*)?");

    private final MavenSession session;
    private final MojoExecution execution;
    private final Artifacts artifacts;
    private final Console console;

    BuildReports(MavenSession session, MojoExecution execution, Artifacts artifacts, Console console) {
        this.session = session;
        this.execution = execution;
        this.artifacts = artifacts;
        this.console = console;
    }

    static boolean commandNamesMerge(MavenSession session) {
        return session.getGoals().stream().anyMatch(MERGE.asMatchPredicate());
    }

    /** Whether the command line names the merge goal, or a pom binds it to a phase. */
    static boolean willBeMerged(MavenSession session) {
        return commandNamesMerge(session)
                || session.getProjects().stream()
                        .map(project -> project.getPlugin(Settings.PLUGIN))
                        .filter(Objects::nonNull)
                        .flatMap(plugin -> plugin.getExecutions().stream())
                        .anyMatch(it -> it.getGoals().contains("merge") && it.getPhase() != null);
    }

    void clear() throws MutcrapException {
        if (willBeMerged(session)) {
            Verdict.clearForMerge(worker(), request());
        } else {
            Reports.clear(new Reactor(session).reports());
        }
    }

    /** A request with all that the top project decides. */
    VerdictRequest request() {
        Reactor reactor = new Reactor(session);
        Pom top = new Pom(session, execution, reactor.top());
        VerdictRequest request = new VerdictRequest();
        request.root = reactor.root().toString();
        request.out = reactor.reports().toString();
        request.settings.putAll(new Settings(top).given());
        reactor.all().stream()
                .filter(project -> !Reactor.isAggregator(project))
                .forEach(module -> request.allModules.add(reactor.name(module)));
        request.renewBaseline = BaselineCommand.of(top);
        return request;
    }

    /** Also prints the summary, and fails unless the request's goal succeeded. */
    static void write(Worker worker, VerdictRequest request, Fates fates) throws MutcrapException {
        Event.Conclusion conclusion = Verdict.give(worker, request, fates);
        if (!conclusion.success) {
            throw new MutcrapException(conclusion.message);
        }
    }

    Worker worker() throws MutcrapException {
        return Worker.onThisJava(artifacts.workerAlone(), console);
    }
}

package dev.mutcrap.maven;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** Analyses one module. The last module to finish gives the verdict for all. */
abstract class AnalysisMojo extends MutcrapMojo {
    @Inject
    LifecycleExecutor lifecycles;

    @Inject
    ToolchainManager toolchains;

    private final VerdictRequest.Goal goal;

    AnalysisMojo(VerdictRequest.Goal goal) {
        this.goal = goal;
    }

    @Override
    final void run() throws MutcrapException {
        Reactor reactor = new Reactor(session);
        Round round = Round.join(session, execution, project, goal, lifecycles);
        if (round.open()) {
            SessionEnd.add(session, () -> concludeUnfinished(reactor, round));
            Folders.clearReports(reactor.reports());
        }
        try {
            round.record(project, analyse(reactor, round));
        } catch (MutcrapException refused) {
            round.record(project, Outcome.broken(refused.getMessage()));
            throw refused;
        }
        if (round.isComplete() && round.close() && !round.wasSkipped()) {
            VerdictRequest gate = gate(reactor, round);
            SessionEnd.add(session, () -> concludeAgainIfCleaned(gate));
            conclude(gate);
        }
    }

    private Outcome analyse(Reactor reactor, Round round) throws MutcrapException {
        Pom pom = pom(project);
        Settings settings = new Settings(pom);
        Optional<String> skipped = settings.skipReason();
        if (skipped.isPresent()) {
            getLog().info("mutcrap is skipped: " + skipped.get() + ".");
            return Outcome.skipped(skipped.get());
        }
        if (Reactor.isAggregator(project)) {
            return Outcome.empty(null);
        }
        Optional<String> uncompiled = new Sources(pom).uncompiled();
        if (uncompiled.isPresent()) {
            return Outcome.broken("There are sources but no classes in " + uncompiled.get()
                    + ". Use the goal check, which compiles, or run test-compile first.");
        }
        Jobs jobs = new Jobs(pom, reactor, this::pom, artifacts(), console());
        if (!jobs.hasCode()) {
            getLog().info("This module has no production code to analyse.");
            return Outcome.empty("it has no production code");
        }
        Job job = jobs.describe(toolchains);
        job.goal = goal;
        job.settings.putAll(settings.given());
        job.renewBaseline = settings.renewBaseline();
        Path work = Path.of(project.getBuild().getDirectory(), round.workFolder());
        job.work = work.toString();
        job.run = work.resolve("run.json").toString();

        Worker.Analysis analysis = alone(Worker.onThisJava(jobs.workerClasspath(), console()), job);
        if (analysis.isBroken() && !round.isAlone()) {
            getLog().warn("The analysis of this module broke. The summary after the last module says why.");
        }
        return analysis.lost().map(Outcome::broken).orElseGet(() -> Outcome.analysed(job.run, job.settings));
    }

    /** Modules take turns, so that a parallel build never runs more than {@code threads} test JVMs. */
    private Worker.Analysis alone(Worker worker, Job job) throws MutcrapException {
        Lock turn = SessionState.get(session, "turn", Lock.class, new ReentrantLock(true));
        turn.lock();
        try {
            if (session.isParallel()) {
                getLog().info("Analysing module " + job.code.get(0).module);
            }
            return worker.analyse(job);
        } finally {
            turn.unlock();
        }
    }

    /** A forked compilation leaves its source roots and properties on a copy of the project. */
    private Pom pom(MavenProject of) {
        boolean forked = execution.getMojoDescriptor().getExecutePhase() != null;
        return new Pom(session, execution, of, forked ? of.getExecutionProject() : of);
    }

    private VerdictRequest gate(Reactor reactor, Round round) {
        VerdictRequest gate = gate(reactor);
        gate.goal = goal;
        round.addModules(gate, reactor);
        return gate;
    }

    /** Maven stopped, or gave up on a module. What was measured is still reported, and nothing passes. */
    private void concludeUnfinished(Reactor reactor, Round round) {
        if (round.close() && (round.hasRuns() || !session.getResult().hasExceptions())) {
            concludeAtSessionEnd(gate(reactor, round));
        }
    }

    /** A top project that is not its modules' parent is built last, so its clean comes after the verdict. */
    private void concludeAgainIfCleaned(VerdictRequest gate) {
        boolean runsRemain =
                !gate.runs.isEmpty() && gate.runs.stream().map(Path::of).allMatch(Files::exists);
        if (runsRemain
                && !Files.exists(Path.of(gate.out))
                && !session.getResult().hasExceptions()) {
            getLog().info("The top project was cleaned after mutcrap's verdict, so the reports are written again.");
            concludeAtSessionEnd(gate);
        }
    }

    private void concludeAtSessionEnd(VerdictRequest gate) {
        try {
            conclude(gate);
        } catch (MutcrapException e) {
            if (!session.getResult().hasExceptions()) {
                session.getResult().addException(failure(e));
            }
        }
    }
}

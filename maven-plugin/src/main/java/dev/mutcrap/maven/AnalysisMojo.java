package dev.mutcrap.maven;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.ModuleAnalysis;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.StoredRun;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** Analyses one module. The last module to finish gives the verdict for all. */
abstract class AnalysisMojo extends MutcrapMojo {
    @Inject
    LifecycleExecutor lifecycles;

    @Inject
    ToolchainManager toolchains;

    @Inject
    BuildPluginManager plugins;

    private final VerdictRequest.Goal goal;

    /** The worker that has analysed this module, which gives the verdict too if that is due. Null if there is none. */
    private Worker analyst;

    AnalysisMojo(VerdictRequest.Goal goal) {
        this.goal = goal;
    }

    @Override
    final void run() throws MutcrapException {
        try {
            takePart();
        } finally {
            Optional.ofNullable(analyst).ifPresent(Worker::dismiss);
        }
    }

    private void takePart() throws MutcrapException {
        PackagingHint.withdraw(session, project);
        Reactor reactor = new Reactor(session);
        TreeLock lock = new TreeLock(session, console());
        PendingVerdict verdict = PendingVerdict.join(session, execution, project, goal, lifecycles);
        lock.keepFor(verdict.name());
        if (verdict.open()) {
            SessionEnd.add(session, () -> concludeUnfinished(reactor, verdict, lock));
        }
        try {
            verdict.record(project, fate(reactor, verdict, lock));
        } catch (MutcrapException refused) {
            verdict.record(project, Fate.broken(refused.getMessage()));
            throw refused;
        }
        if (verdict.isComplete() && verdict.close()) {
            try {
                Fates fates = verdict.fates(reactor);
                if (!fates.allSkippedOnPurpose()) {
                    SessionEnd.add(session, () -> concludeAgainIfCleaned(reactor, fates, lock));
                    conclude(fates, lock);
                }
            } finally {
                lock.release(verdict.name());
            }
        }
    }

    private Fate fate(Reactor reactor, PendingVerdict verdict, TreeLock lock) throws MutcrapException {
        Optional<String> skipped = Skipping.reason(pom(project));
        Compilation compilation = new Compilation(pom(project));
        boolean waits = skipped.isEmpty() && !lock.hold(true);
        Set<Path> compiled = waits ? compilation.classFiles().keySet() : Set.of();
        if (lock.hold(skipped.isPresent()) && verdict.startClearing()) {
            buildReports().clear();
        }
        if (skipped.isPresent()) {
            getLog().info("mutcrap is skipped: " + skipped.get() + ".");
            return Fate.skipped(skipped.get());
        }
        Map<Path, Long> before = compilation.classFiles();
        Fate fate = analyse(reactor, verdict);
        // Classes that were cleaned away while this module waited would pass for a lack of code. So would those that
        // another build was compiling again, which it may do before it asks for the lock.
        boolean untouched = before.keySet().containsAll(compiled) && Compilation.isUntouched(before);
        return untouched ? fate : Fate.broken(StoredRun.TAKEN_AWAY);
    }

    private Fate analyse(Reactor reactor, PendingVerdict verdict) throws MutcrapException {
        Pom pom = pom(project);
        if (Reactor.isAggregator(project)) {
            return Fate.group();
        }
        Optional<String> uncompiled = new Compilation(pom).uncompiled();
        if (uncompiled.isPresent()) {
            return Fate.broken("There are sources but no classes in " + uncompiled.get()
                    + ". Use the goal check, which compiles, or run test-compile first.");
        }
        Jobs jobs = new Jobs(pom, reactor, this::pom, artifacts(), console());
        if (!jobs.hasCode()) {
            getLog().info("This module has no production code to analyse.");
            return Fate.withoutCode();
        }
        Job job = jobs.describe(plugins, toolchains);
        job.tests.packageFirst =
                Packaging.of(session, project).command(execution.getGoal()).orElse(null);
        job.goal = goal;
        job.pitThreshold = reactor.all().stream()
                .map(each -> new PitBlock(new Pom(session, execution, each)))
                .anyMatch(pit -> PitOption.setsThreshold(option -> pit.text(option.name())));
        job.settings.putAll(new Settings(pom).given());
        job.renewBaseline = BaselineCommand.of(pom);
        Path work = Path.of(project.getBuild().getDirectory(), verdict.workFolder());
        job.work = work.toString();
        job.run = work.resolve("run.json").toString();

        analyst = Worker.onThisJava(jobs.workerClasspath(), console());
        // A JVM loads only one library.
        if (Objects.equals(
                job.settings.get(Worker.LIBRARY),
                buildReports().request().settings.get(Worker.LIBRARY))) {
            analyst.stay();
        }
        ModuleAnalysis analysis = alone(analyst, job);
        if (analysis.isBroken() && !verdict.isAlone()) {
            getLog().warn("The analysis of this module broke. The summary after the last module says why.");
        }
        return analysis.fate();
    }

    /** Modules take turns, so that a parallel build never runs more than {@code threads} test JVMs. */
    private ModuleAnalysis alone(Worker worker, Job job) throws MutcrapException {
        Lock turn = SessionState.get(session, "turn", Lock.class, new ReentrantLock(true));
        turn.lock();
        try {
            if (session.isParallel()) {
                getLog().info("Analysing module " + job.code.get(0).module);
            }
            return ModuleAnalysis.run(worker, job);
        } finally {
            turn.unlock();
        }
    }

    /** A forked compilation leaves its source roots and properties on a copy of the project. */
    private Pom pom(MavenProject of) {
        boolean forked = execution.getMojoDescriptor().getExecutePhase() != null;
        return new Pom(session, execution, of, forked ? of.getExecutionProject() : of);
    }

    private void conclude(Fates fates, TreeLock lock) throws MutcrapException {
        lock.hold(false);
        VerdictRequest request = buildReports().request();
        request.goal = goal;
        BuildReports.write(analyst != null ? analyst : buildReports().worker(), request, fates);
    }

    /** Maven stopped, or gave up on a module. What was measured is still reported, and nothing passes. */
    private void concludeUnfinished(Reactor reactor, PendingVerdict verdict, TreeLock lock) {
        Fates fates = verdict.fates(reactor);
        if (verdict.close() && (fates.hasRuns() || !session.getResult().hasExceptions())) {
            concludeAtSessionEnd(fates, lock);
        }
    }

    /** A top project that is not its modules' parent is built last, so its clean comes after the verdict. */
    private void concludeAgainIfCleaned(Reactor reactor, Fates fates, TreeLock lock) {
        if (fates.runsRemain()
                && !Files.exists(reactor.reports())
                && !session.getResult().hasExceptions()) {
            getLog().info("The top project was cleaned after mutcrap's verdict, so the reports are written again.");
            concludeAtSessionEnd(fates, lock);
        }
    }

    private void concludeAtSessionEnd(Fates fates, TreeLock lock) {
        try {
            conclude(fates, lock);
        } catch (MutcrapException e) {
            if (!session.getResult().hasExceptions()) {
                session.getResult().addException(failure(e));
            }
        }
    }
}

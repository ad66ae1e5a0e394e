package dev.mutcrap.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Has a worker analyse one module, and makes sure that the stored run is that worker's. */
public final class ModuleAnalysis {
    private final Fate fate;
    private final boolean broken;

    private ModuleAnalysis(Fate fate, boolean broken) {
        this.fate = fate;
        this.broken = broken;
    }

    /**
     * Empties {@link Job#work}, runs PIT and stores {@link Job#run}.
     *
     * @throws MutcrapException if a setting, the baseline or the revision is wrong, or the library cannot be loaded
     */
    public static ModuleAnalysis run(Worker worker, Job job) throws MutcrapException {
        Path work = Path.of(job.work);
        Path run = Path.of(job.run);
        // Builds with different top projects can share a module, so the lock of the whole tree is not enough.
        try (BuildLock lock = new BuildLock(Path.of(job.work + "-lock"), worker.console())) {
            lock.hold();
            Files.deleteIfExists(run);
            Folders.delete(work);
            Files.createDirectories(work);
            // No other build writes these names, and whoever empties the folder deletes the mark.
            Path mark = Files.createFile(work.resolve(UUID.randomUUID() + ".running"));
            job.run = mark + ".json";
            try {
                ModuleAnalysis analysis = analyse(worker, job, run);
                return Files.deleteIfExists(mark) ? analysis : lost(StoredRun.TAKEN_AWAY);
            } catch (MutcrapException refused) {
                if (Files.deleteIfExists(mark)) {
                    throw refused;
                }
                return lost(StoredRun.TAKEN_AWAY);
            }
        } catch (IOException e) {
            throw new MutcrapException("Cannot prepare " + work + ": " + e + ". Make that folder writable.", e);
        } finally {
            job.run = run.toString();
        }
    }

    private static ModuleAnalysis analyse(Worker worker, Job job, Path run) throws MutcrapException, IOException {
        Path log = Path.of(job.work, "pit.log");
        Boolean broke = worker.ask("analyse", job, log).stored;
        if (broke == null) {
            return lost(worker.death());
        }
        try {
            Path own = Path.of(job.run);
            StoredRun stored = StoredRun.of(own).at(run);
            Files.move(own, run, StandardCopyOption.REPLACE_EXISTING);
            return new ModuleAnalysis(Fate.analysed(stored, job.settings), broke);
        } catch (NoSuchFileException deleted) {
            return lost(StoredRun.TAKEN_AWAY);
        }
    }

    private static ModuleAnalysis lost(String reason) {
        return new ModuleAnalysis(Fate.broken(reason), true);
    }

    public Fate fate() {
        return fate;
    }

    /** Whether it gave no usable result, for example for a red suite. Such a run must not be cached. */
    public boolean isBroken() {
        return broken;
    }
}

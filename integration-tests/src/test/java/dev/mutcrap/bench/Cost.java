package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The time and memory that a command took. */
final class Cost {
    private static final int MILLIS_BETWEEN_SAMPLES = 200;

    final double seconds;

    /** The highest sum of the resident sets of all its processes, or 0 where there is no {@code /proc}. */
    final double peakMebibytes;

    private Cost(double seconds, double peakMebibytes) {
        this.seconds = seconds;
        this.peakMebibytes = peakMebibytes;
    }

    /** Waits for the end of a process that has just started. */
    static Cost of(Process process) throws InterruptedException {
        long start = System.nanoTime();
        long peak = 0;
        while (!process.waitFor(MILLIS_BETWEEN_SAMPLES, TimeUnit.MILLISECONDS)) {
            long now = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .mapToLong(Cost::residentKibibytes)
                    .sum();
            peak = Math.max(peak, now);
        }
        return new Cost((System.nanoTime() - start) / 1e9, peak / 1024.0);
    }

    /** Counts shared pages in each process. The proportional size would not, but reading it slows the process down. */
    private static long residentKibibytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    static String describe(double seconds, double mebibytes) {
        String memory = mebibytes == 0 ? "" : String.format(Locale.ROOT, " %6.0f MiB", mebibytes);
        return String.format(Locale.ROOT, "%7.1f s%s", seconds, memory);
    }
}

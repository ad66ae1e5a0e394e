package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A running worker JVM and its pipes. Whatever it prints that is no event goes to its log. */
final class WorkerProcess implements AutoCloseable {
    private final Process process;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

    WorkerProcess(List<String> command, Path log) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put(BuildProcess.VARIABLE, BuildProcess.THIS);
        process = builder.start();
        listen(log);
    }

    /** The next event, or null after a second without one. An empty event says that its output has ended. */
    Event poll() throws InterruptedException {
        return events.poll(1, TimeUnit.SECONDS);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void send(Object request) {
        try {
            process.getOutputStream().write((new Gson().toJson(request) + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException diedAtStart) {
            // Its log says why.
        }
    }

    /** Reads on a thread of its own, because reading a pipe cannot be interrupted. */
    private void listen(Path log) {
        Runnable read = () -> {
            Gson gson = new Gson();
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    if (line.startsWith(Event.PREFIX)) {
                        events.add(gson.fromJson(line.substring(Event.PREFIX.length()), Event.class));
                    } else {
                        try (Writer out = Files.newBufferedWriter(log, UTF_8, StandardOpenOption.APPEND)) {
                            out.write(line + "\n");
                        }
                    }
                }
            } catch (IOException | RuntimeException cutOff) {
                // The empty event below reports the worker as dead.
            } finally {
                events.add(new Event());
            }
        };
        Thread thread = new Thread(read, "mutcrap worker output");
        thread.setDaemon(true);
        thread.start();
    }

    /** Ends it and its minions. */
    @Override
    public void close() {
        List<ProcessHandle> minions = process.descendants().collect(Collectors.toList());
        boolean interrupted = Thread.interrupted();
        try {
            process.getOutputStream().close();
            // A moment to delete its temporary files.
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (IOException alreadyGone) {
            // Nothing is left to wait for.
        } catch (InterruptedException e) {
            interrupted = true;
        }
        process.destroyForcibly();
        minions.forEach(ProcessHandle::destroyForcibly);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

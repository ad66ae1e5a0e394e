package dev.mutcrap.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.mutcrap.plugin.Event;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.RefusedException;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/**
 * The worker JVM that {@link Worker} forks. It reads requests from standard input and writes events to standard
 * output. All else goes to standard error, which is its log.
 */
public final class Main {
    private Main() {}

    /** Takes {@code analyse}, after which a request to conclude may follow, or {@code conclude}. */
    public static void main(String[] arguments) throws InterruptedException {
        Events events = new Events(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(new Thread(Main::endMinions));
        BlockingQueue<String> requests = listen();
        if (arguments[0].equals("analyse")) {
            Job job = new Gson().fromJson(requests.take(), Job.class);
            answer(events, last -> last.stored = Pipeline.analyse(job, load(job.settings, job.work), events));
        }
        VerdictRequest verdict = new Gson().fromJson(requests.take(), VerdictRequest.class);
        verdict.modules.values().forEach(settings -> adoptLibrary(settings, verdict.settings));
        answer(
                events,
                last -> last.conclusion =
                        load(verdict.settings, verdict.out).conclude(verdict, Event.Conclusion.class));
        System.exit(0);
    }

    private static void answer(Events events, Consumer<Event> work) {
        Event last = new Event();
        try {
            work.accept(last);
        } catch (RefusedException e) {
            last.refused = e.getMessage();
        } catch (Throwable fault) {
            fault.printStackTrace(System.err);
            last.refused = "mutcrap failed, so there is no verdict: " + fault;
        }
        events.send(last);
    }

    private static void adoptLibrary(Map<String, String> module, Map<String, String> build) {
        String library = module.remove(Worker.LIBRARY);
        if (library != null) {
            build.putIfAbsent(Worker.LIBRARY, library);
        }
    }

    private static Engine load(Map<String, String> settings, String buildFolder) {
        return Engine.load(settings.remove(Worker.LIBRARY), Path.of(buildFolder));
    }

    /** The lines of the input. That closes when the build ends, however it ends, and so does this JVM. */
    private static BlockingQueue<String> listen() {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        Thread thread = new Thread(() -> {
            try {
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(lines::add);
            } finally {
                System.exit(1);
            }
        });
        thread.setDaemon(true);
        thread.start();
        return lines;
    }

    private static void endMinions() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}

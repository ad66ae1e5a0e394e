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
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;

/**
 * The worker JVM that {@link Worker} forks. It reads one request from standard input and writes events to standard
 * output. All else goes to standard error, which is its log.
 */
public final class Main {
    private Main() {}

    /** Takes {@code analyse} or {@code conclude}. */
    public static void main(String[] arguments) {
        Events events = new Events(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setOut(System.err);
        Event last = new Event();
        try {
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            String request = input.readLine();
            Runtime.getRuntime().addShutdownHook(new Thread(Main::endMinions));
            exitWhenClosed(input);
            if (arguments[0].equals("analyse")) {
                Job job = new Gson().fromJson(request, Job.class);
                last.stored = Pipeline.analyse(job, load(job.settings, job.work), events);
            } else {
                VerdictRequest verdict = new Gson().fromJson(request, VerdictRequest.class);
                verdict.modules.values().forEach(settings -> adoptLibrary(settings, verdict.settings));
                last.conclusion = load(verdict.settings, verdict.out).conclude(verdict, Event.Conclusion.class);
            }
        } catch (RefusedException e) {
            last.refused = e.getMessage();
        } catch (Throwable fault) {
            fault.printStackTrace(System.err);
            last.refused = "mutcrap failed, so there is no verdict: " + fault;
        }
        events.send(last);
        System.exit(0);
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

    /** The input closes when the build ends, however it ends. */
    private static void exitWhenClosed(Reader input) {
        Thread thread = new Thread(() -> {
            try {
                input.transferTo(Writer.nullWriter());
            } catch (IOException closed) {
                // The same as its end.
            }
            System.exit(1);
        });
        thread.setDaemon(true);
        thread.start();
    }

    private static void endMinions() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}

package dev.mutcrap.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.mutcrap.plugin.Event;
import dev.mutcrap.plugin.Job;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stands in for the worker, so that the launcher can be tested on a worker that refuses, hangs or dies. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Job job = new Gson().fromJson(in.readLine(), Job.class);
        System.out.println("chatter");
        System.err.println("complaint");
        switch (job.root) {
            case "store":
                send("{'phase': 'Caf\u00e9'}");
                send("{'progress': [1, 2]}");
                Files.writeString(Path.of(job.run), System.getenv("MUTCRAP_BUILD"));
                send("{'stored': false}");
                if (in.readLine() != null) {
                    send("{'conclusion': {'success': true, 'lines': []}}");
                }
                break;
            case "refuse":
                send("{'phase': 'Reading'}");
                send("{'refused': 'Wrong limit.'}");
                break;
            case "conclude":
                send("{'conclusion': {'success': false, 'lines': [{'level': 'info', 'text': 'a'},"
                        + " {'level': 'warning', 'text': 'b'}, {'level': 'error', 'text': 'c'}]}}");
                break;
            case "wait":
                send("{'phase': '" + ProcessHandle.current().pid() + "'}");
                in.lines().forEach(System.out::println);
                break;
            default:
                Runtime.getRuntime().halt(9);
        }
    }

    private static void send(String event) {
        byte[] line = (Event.PREFIX + event.replace('\'', '"') + "\n").getBytes(UTF_8);
        System.out.write(line, 0, line.length);
        System.out.flush();
    }
}

package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.tuned.Greeting;
import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Trial;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The worker's end of one {@link Minion}. */
public final class MinionProcess implements Connection {
    private static final int POLL_MILLIS = 200;
    private static final int START_POLLS = 600;
    private static final long CONVERSION_MILLIS = 60_000;

    /** The time to close sessions and run shutdown hooks in: for a minion that is well, and for one that hangs. */
    private static final long ENDING_MILLIS = 10_000;

    private static final long HUNG_ENDING_MILLIS = 500;

    private final Process process;
    private final OutputCopy output;
    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;
    private boolean hangs;

    /** {@code command} lacks only the worker's address. Output that it does not redirect goes to {@code log}. */
    MinionProcess(ProcessBuilder command, Greeting greeting, Path log) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            command.command().add(server.getInetAddress().getHostAddress());
            command.command().add(Integer.toString(server.getLocalPort()));
            process = command.start();
            output = new OutputCopy(process.getInputStream(), log);
            // A test that reads it must not wait for ever.
            process.getOutputStream().close();
            socket = accept(server);
        }
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        greeting.write(out);
        out.flush();
    }

    private Socket accept(ServerSocket server) throws IOException {
        server.setSoTimeout(POLL_MILLIS);
        for (int polls = 0; polls < START_POLLS && process.isAlive(); polls++) {
            try {
                return server.accept();
            } catch (SocketTimeoutException stillStarting) {
                // Look again whether it lives.
            }
        }
        process.toHandle().destroyForcibly();
        output.awaitEnd();
        throw new IOException("the tests' JVM did not start");
    }

    @Override
    public boolean define(String className, byte[] bytes, long millis) throws IOException {
        out.write(Minion.DEFINE);
        Streams.write(out, className.replace('.', '/'));
        Streams.write(out, bytes);
        return await(millis).readBoolean();
    }

    /** Gives its classes the form that they have in this archive, and returns whether the JVM took that. */
    boolean convert(Path archive) throws IOException {
        out.write(Minion.CONVERT);
        Streams.write(out, archive.toString());
        boolean converted = await(CONVERSION_MILLIS).readBoolean();
        if (converted) {
            // A runaway mutant can print without end.
            output.drop();
        }
        return converted;
    }

    /** The classes of its JDK that {@code calls} are for, with those calls, by their internal names. */
    Map<String, byte[]> rewriteJdk(JdkCalls calls) throws IOException {
        Map<String, byte[]> rewritten = new TreeMap<>();
        for (String name : calls.classes()) {
            out.write(Minion.READ_JDK_CLASS);
            Streams.write(out, name);
            byte[] original = Streams.readBytes(await(Long.MAX_VALUE));
            if (original.length > 0) {
                rewritten.put(name, calls.addTo(original));
            }
        }
        return rewritten;
    }

    /** Whether the JVM took them. */
    boolean defineJdk(Map<String, byte[]> classes) throws IOException {
        out.write(Minion.DEFINE_JDK_CLASSES);
        Streams.write(out, classes.keySet());
        for (byte[] bytes : classes.values()) {
            Streams.write(out, bytes);
        }
        return await(Long.MAX_VALUE).readBoolean();
    }

    /** Waits {@code millis} at most for each stretch. {@code begun} gets each stretch before {@code ended} does.
     * False if it {@link Trial#tellsOfLongTest}, after which it can only be ended. */
    public boolean profile(Trial trial, long millis, Consumer<TestId> begun, Consumer<Stretch> ended)
            throws IOException {
        out.write(Minion.PROFILE);
        trial.write(out);
        hangs = true;
        Optional<Stretch> next = Stretch.readAnnouncement(await(millis));
        for (; next.isPresent(); next = Stretch.readAnnouncement(in)) {
            begun.accept(next.get().test);
            next.get().read(in);
            if (trial.tellsOfLongTest && next.get().cutOff) {
                return false;
            }
            ended.accept(next.get());
        }
        hangs = false;
        return true;
    }

    @Override
    public Result run(Trial trial, long millis) {
        try {
            out.write(Minion.RUN);
            trial.write(out);
            return Result.read(await(millis));
        } catch (SocketTimeoutException e) {
            hangs = true;
            return new Result(Result.Kind.TIMED_OUT, 0, TimeUnit.MILLISECONDS.toNanos(millis));
        } catch (IOException e) {
            return new Result(Result.Kind.DIED, 0, 0);
        }
    }

    private DataInputStream await(long millis) throws IOException {
        out.flush();
        socket.setSoTimeout((int) Math.min(Integer.MAX_VALUE, Math.max(1, millis)));
        return in;
    }

    @Override
    public void end() {
        List<ProcessHandle> started = process.descendants().collect(Collectors.toList());
        try {
            socket.close();
            if (hangs) {
                // Process.destroy would also close the pipe, with what is still in it.
                process.toHandle().destroy();
            }
            process.waitFor(hangs ? HUNG_ENDING_MILLIS : ENDING_MILLIS, TimeUnit.MILLISECONDS);
            process.toHandle().destroyForcibly();
            process.waitFor();
        } catch (IOException e) {
            process.destroyForcibly();
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        } finally {
            started.forEach(ProcessHandle::destroyForcibly);
            output.awaitEnd();
        }
    }
}

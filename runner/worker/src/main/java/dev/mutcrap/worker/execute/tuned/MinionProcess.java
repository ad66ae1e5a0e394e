package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.minion.tuned.Result;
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
import java.util.concurrent.TimeUnit;

/** The worker's end of one {@link Minion}. */
final class MinionProcess implements Connection {
    private static final int POLL_MILLIS = 200;
    private static final int START_POLLS = 600;

    private final Process process;
    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;

    MinionProcess(MinionLauncher launcher) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            process = launcher.start(server);
            socket = accept(server, process);
        }
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        launcher.greet(out);
    }

    private static Socket accept(ServerSocket server, Process process) throws IOException {
        server.setSoTimeout(POLL_MILLIS);
        for (int polls = 0; polls < START_POLLS && process.isAlive(); polls++) {
            try {
                return server.accept();
            } catch (SocketTimeoutException stillStarting) {
                // Look again whether it lives.
            }
        }
        process.destroyForcibly();
        throw new IOException("the minion did not start");
    }

    @Override
    public boolean define(String className, byte[] bytes, long millis) throws IOException {
        out.write(Minion.DEFINE);
        Streams.write(out, className.replace('.', '/'));
        out.writeInt(bytes.length);
        out.write(bytes);
        return await(millis).readBoolean();
    }

    @Override
    public void rehearse(String testClass, long millis) throws IOException {
        out.write(Minion.REHEARSE);
        Streams.write(out, testClass);
        await(millis).readBoolean();
    }

    @Override
    public Result run(Trial trial, long millis) {
        try {
            out.write(Minion.RUN);
            trial.write(out);
            return Result.read(await(millis));
        } catch (SocketTimeoutException e) {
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
    public void end(long graceMillis) {
        try {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            socket.close();
            process.waitFor(graceMillis, TimeUnit.MILLISECONDS);
            process.destroyForcibly().waitFor();
        } catch (IOException e) {
            process.destroyForcibly();
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
    }
}

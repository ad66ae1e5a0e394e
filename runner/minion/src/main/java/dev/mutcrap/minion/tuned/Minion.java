package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Orphan;
import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.framework.Framework;
import dev.mutcrap.minion.framework.Frameworks;
import dev.mutcrap.minion.framework.Reporter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipFile;

/** The tuned runner's test JVM. After its {@link Greeting} it obeys one command at a time, and decides nothing. */
public final class Minion {
    /** A class's internal name and bytes follow. Answered by whether it could be redefined. */
    public static final int DEFINE = 1;

    /** A {@link Trial} follows. Answered by a {@link Result}. */
    public static final int RUN = 2;

    /** A {@link Trial} follows. Answered by each {@link Stretch}. */
    public static final int PROFILE = 3;

    /** The internal name of a class of the JDK follows. Answered by its bytes, or none if this JDK lacks it. */
    public static final int READ_JDK_CLASS = 4;

    /** The names of classes of the JDK follow, and then the bytes of each. Answered by whether they could be redefined. */
    public static final int DEFINE_JDK_CLASSES = 5;

    /** The path of another archive for {@link Classes} follows. Answered by whether all classes have taken their form from it. */
    public static final int CONVERT = 6;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Greeting greeting;
    private final Classes classes;
    private final Watch watch;

    /** That of the JVM's own class loader, once it is needed. */
    private final AtomicReference<Framework> shared = new AtomicReference<>();

    /** That of the fresh class loader whose trial is under way. */
    private final AtomicReference<Framework> fresh = new AtomicReference<>();

    private Minion(Socket socket) throws IOException, ClassNotFoundException {
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        greeting = Greeting.read(in);
        Hits.Size.set(greeting.probes);
        Samples.prepare(greeting.probes);
        Marks.prepare(greeting.marks);
        classes = Classes.install(greeting.archive);
        // Surefire too has fixed the locale by the time that it sets these.
        Locale.setDefault(Locale.Category.FORMAT, Locale.getDefault(Locale.Category.FORMAT));
        Locale.setDefault(Locale.Category.DISPLAY, Locale.getDefault(Locale.Category.DISPLAY));
        greeting.systemProperties.forEach(System::setProperty);
        watch = new Watch(greeting, classes::has);
    }

    /** Takes the worker's loopback address and port. */
    public static void main(String[] arguments) {
        Orphan.watch();
        try (Socket socket = new Socket(InetAddress.getByName(arguments[0]), Integer.parseInt(arguments[1]))) {
            Minion minion = new Minion(socket);
            // For a minion that hangs in a test, or that a test ends.
            Runtime.getRuntime().addShutdownHook(new Thread(minion::closeSessions));
            try {
                minion.serve();
            } finally {
                minion.closeSessions();
            }
        } catch (Throwable fatal) {
            System.err.println("mutcrap's minion ends: " + fatal);
        } finally {
            // Tests' shutdown hooks clean up after them. The worker ends a minion in which they hang.
            System.exit(0);
        }
    }

    private void serve() throws IOException {
        for (int command = in.read(); command >= 0; command = in.read()) {
            obey(command);
            out.flush();
        }
    }

    private void obey(int command) throws IOException {
        if (command == RUN) {
            Trial trial = Trial.read(in);
            new TrialRun(trial, watch).run(reporter -> run(trial, reporter)).write(out);
        } else if (command == PROFILE) {
            Trial trial = Trial.read(in);
            new ProfileRun(out, watch, trial).run(reporter -> run(trial, reporter));
        } else if (command == DEFINE) {
            out.writeBoolean(classes.define(Streams.readString(in), Streams.readBytes(in)));
            watch.forgetReflection();
        } else if (command == CONVERT) {
            out.writeBoolean(classes.convert(new ZipFile(Streams.readString(in))));
            watch.forgetReflection();
        } else if (command == READ_JDK_CLASS) {
            Streams.write(out, JdkClasses.read(Streams.readString(in)));
        } else {
            Map<String, byte[]> rewritten = new LinkedHashMap<>();
            for (String name : Streams.readStrings(in)) {
                rewritten.put(name, Streams.readBytes(in));
            }
            out.writeBoolean(JdkClasses.replace(rewritten));
        }
    }

    private void run(Trial trial, Reporter reporter) {
        if (!trial.freshLoader) {
            runWith(ClassLoader.getSystemClassLoader(), shared, trial, reporter);
            return;
        }
        try (FreshLoader loader = new FreshLoader(greeting.projectPath)) {
            try {
                runWith(loader, fresh, trial, reporter);
            } finally {
                close(fresh);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void runWith(ClassLoader loader, AtomicReference<Framework> framework, Trial trial, Reporter reporter) {
        Thread.currentThread().setContextClassLoader(loader);
        if (framework.get() == null) {
            framework.set(Frameworks.open(greeting.rules, loader, greeting.classes));
        }
        trial.run(framework.get(), reporter);
    }

    private void closeSessions() {
        close(fresh);
        close(shared);
    }

    private static void close(AtomicReference<Framework> framework) {
        Optional.ofNullable(framework.getAndSet(null)).ifPresent(Framework::close);
    }
}

package dev.mutcrap.minion.boot;

import java.net.URLConnection;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What tests learn of their surroundings. The JDK's own classes call it, from the boot class path and while they load classes,
 * so it uses no lambda and no string concatenation, and calls no method that a test may have mocked.
 */
public final class Reads {
    /** These read class files for their declarations alone. */
    private static final List<String> SCANNERS = List.of(
            "org.springframework.",
            "org.hibernate.",
            "org.jboss.jandex.",
            "org.jboss.weld.",
            "org.apache.tomcat.",
            "nonapi.io.github.classgraph.");

    private static final List<String> JDK = List.of("java.", "jdk.", "sun.", "dev.mutcrap.minion.boot.");

    private static final List<String> LOADERS = List.of("jdk.internal.loader.", "jdk.internal.module.");

    /** Paths, and the URLs of entries in jars. */
    public static final Set<String> opened = ConcurrentHashMap.newKeySet();

    public static final Set<String> scanned = ConcurrentHashMap.newKeySet();
    public static final Set<String> probed = ConcurrentHashMap.newKeySet();
    public static final Set<String> listed = ConcurrentHashMap.newKeySet();
    public static final Set<String> made = ConcurrentHashMap.newKeySet();
    public static final Set<String> variables = ConcurrentHashMap.newKeySet();
    public static final Set<String> reflected = ConcurrentHashMap.newKeySet();
    public static final Set<List<String>> commands = ConcurrentHashMap.newKeySet();

    /** The thread that looks at these sets, whose own looks at files are not noted. */
    public static volatile Thread taker;

    private Reads() {}

    public static void open(Object file) {
        String path = pathOf(file);
        if (path != null && (path.endsWith(".class") || path.endsWith(".jar"))) {
            openCode(path);
        } else if (path != null) {
            opened.add(path);
        }
    }

    /** A class that is only loaded matters once its code runs, or it is reflected on. */
    private static void openCode(String path) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!startsWithAny(frame.getClassName(), JDK)) {
                (startsWithAny(frame.getClassName(), SCANNERS) ? scanned : opened).add(path);
                return;
            }
            if (frame.getMethodName().equals("defineClass")
                    || (path.endsWith(".jar") && startsWithAny(frame.getClassName(), LOADERS))) {
                return;
            }
        }
    }

    private static boolean startsWithAny(String name, List<String> starts) {
        for (String start : starts) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return false;
    }

    public static void probe(Object file) {
        add(probed, pathOf(file));
    }

    public static void list(Object folder) {
        add(listed, pathOf(folder));
    }

    public static void make(Object folder) {
        add(made, pathOf(folder));
    }

    public static void connect(Object toJar) {
        open(((URLConnection) toJar).getURL().toString());
    }

    public static void variable(Object name) {
        add(variables, name instanceof String ? (String) name : null);
    }

    /** Takes a class or its name. */
    public static void reflect(Object type) {
        if (!(type instanceof Class)) {
            add(reflected, (String) type);
        } else if (((Class<?>) type).getClassLoader() != null) {
            add(reflected, ((Class<?>) type).getName());
        }
    }

    public static void start(Object command) {
        commands.add(Arrays.asList(((String[]) command).clone()));
    }

    private static void add(Set<String> set, String item) {
        if (item != null && !set.contains(item)) {
            set.add(item);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A test's thread may define equals.
    private static String pathOf(Object file) {
        if (Thread.currentThread() == taker) {
            return null;
        }
        boolean onDisk = file instanceof Path
                && file.getClass().getClassLoader() == null
                && ((Path) file).getFileSystem() == FileSystems.getDefault();
        return onDisk || file instanceof String ? file.toString() : null;
    }
}

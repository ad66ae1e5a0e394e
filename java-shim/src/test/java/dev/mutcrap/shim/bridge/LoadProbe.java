package dev.mutcrap.shim.bridge;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Loads the library in a JVM of its own for {@link LibraryTest}, and prints one line for each attempt. */
public final class LoadProbe {
    static final String BUNDLED = "bundled";
    static final String LOADED = "loaded";

    private LoadProbe() {}

    /** Takes a number of class loaders, the build folder, and the libraries that each is to load in turn. */
    public static void main(String[] arguments) throws Exception {
        List<URL> classpath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classpath.add(Path.of(entry).toUri().toURL());
        }
        List<String> libraries = List.of(arguments).subList(2, arguments.length);
        Callable<Object> inNewLoader =
                () -> new URLClassLoader(classpath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())
                        .loadClass(LoadProbe.class.getName())
                        .getMethod("load", Path.class, List.class)
                        .invoke(null, Path.of(arguments[1]), libraries);
        for (Future<Object> loader : Executors.newFixedThreadPool(4)
                .invokeAll(Collections.nCopies(Integer.parseInt(arguments[0]), inNewLoader))) {
            System.out.print(loader.get());
        }
        // No exit hook runs, as when a build is killed.
        Runtime.getRuntime().halt(0);
    }

    public static String load(Path buildFolder, List<String> libraries) {
        StringBuilder lines = new StringBuilder();
        for (String library : libraries) {
            try {
                Engine.load(library.equals(BUNDLED) ? null : library, buildFolder);
                lines.append(LOADED);
            } catch (RefusedException e) {
                lines.append(e.getMessage().replace('\n', ' '));
            }
            lines.append('\n');
        }
        return lines.toString();
    }
}

package dev.mutcrap.worker.reuse;

import dev.mutcrap.plugin.Job;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Takes out of paths and arguments what differs between clones and machines. */
public final class Places {
    private static final String ROOT = "$ROOT";

    /** Each folder with its stand-in, the longest first. */
    private final Map<String, String> names =
            new TreeMap<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    private final Map<String, String> folders = new HashMap<>();

    Places(Job job) {
        add(ROOT, job.root);
        String build = job.code.get(0).buildFolder;
        if (!Path.of(build).startsWith(job.root)) {
            add("$BUILD", build);
        }
        job.tests.suites.forEach(suite -> add("$REPOSITORY", suite.systemProperties.get("localRepository")));
        add("$HOME", System.getProperty("user.home"));
        add("$TMP", System.getProperty("java.io.tmpdir"));
    }

    private void add(String name, String folder) {
        if (folder != null && new File(folder).isAbsolute() && new File(folder).getParent() != null) {
            folders.put(name, new File(folder).getPath());
            names.putIfAbsent(new File(folder).getPath(), name);
            names.putIfAbsent(real(folder), name);
        }
    }

    /** Without links, as class loaders have it. */
    static String real(String path) {
        try {
            return new File(path).getCanonicalPath();
        } catch (IOException noPath) {
            return path;
        }
    }

    static boolean isWithin(String path, String folder) {
        return path.startsWith(folder)
                && (path.length() == folder.length() || path.charAt(folder.length()) == File.separatorChar);
    }

    public String shorten(String path) {
        for (Map.Entry<String, String> place : names.entrySet()) {
            if (isWithin(path, place.getKey())) {
                return place.getValue()
                        + path.substring(place.getKey().length()).replace(File.separatorChar, '/');
            }
        }
        return path;
    }

    public String expand(String shortened) {
        String first = shortened.split("/", 2)[0];
        return folders.containsKey(first)
                ? folders.get(first) + shortened.substring(first.length()).replace('/', File.separatorChar)
                : shortened;
    }

    /** For a digest: wherever they stand in the text. */
    String without(String text) {
        String result = text;
        for (Map.Entry<String, String> place : names.entrySet()) {
            result = result.replace(place.getKey(), place.getValue());
        }
        return result;
    }
}

package dev.mutcrap.minion.boot;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files that tests write, create or delete. The JDK's own classes call it, from the boot class path. */
public final class WrittenFiles {
    /** {@link java.io.RandomAccessFile}'s mode for reading and writing. */
    private static final int READ_WRITE = 2;

    private static final Set<String> paths = ConcurrentHashMap.newKeySet();

    private WrittenFiles() {}

    /** Takes a name, a {@link File} or a {@link Path}. */
    public static void note(Object file) {
        boolean onDisk =
                file instanceof Path ? ((Path) file).getFileSystem() == FileSystems.getDefault() : file != null;
        if (onDisk) {
            paths.add(new File(file.toString()).getAbsolutePath());
        }
    }

    public static void note(Object file, int mode) {
        if ((mode & READ_WRITE) != 0) {
            note(file);
        }
    }

    public static void note(Object file, Set<?> options) {
        if (options != null
                && (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND))) {
            note(file);
        }
    }

    /** Those since the last call. */
    public static List<String> take() {
        List<String> taken = new ArrayList<>(paths);
        taken.forEach(paths::remove);
        return taken;
    }
}

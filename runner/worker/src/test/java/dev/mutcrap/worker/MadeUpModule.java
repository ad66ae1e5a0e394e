package dev.mutcrap.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.Options;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pitest.classpath.ClassloaderByteArraySource;

/** A module in a folder, whose classes are copies of some that were compiled with these tests. */
public final class MadeUpModule {
    public final Job job = new Job();
    public final Suite suite = new Suite();
    public final Path root;
    public final Path classes;

    public MadeUpModule(Path folder, Class<?>... types) throws IOException {
        root = Files.createDirectories(folder).toRealPath();
        classes = Files.createDirectories(root.resolve("target/classes"));
        job.root = root.toString();
        job.work = Files.createDirectories(root.resolve("target/work")).toString();
        job.pitReports = job.work;
        job.cache = root.resolve("target/cache").toString();
        job.code.add(new Job.Code());
        job.code.get(0).buildFolder = classes.getParent().toString();
        job.code.get(0).classes.add(classes.toString());
        job.tests.classpath.add(classes.toString());
        job.tests.suites.add(suite);
        suite.name = "test";
        suite.workingDirectory = job.root;
        suite.classpath.add(classes.toString());
        for (Class<?> type : types) {
            write("target/classes/" + nameOf(type) + ".class", bytesOf(type));
        }
    }

    /** The internal name. */
    public static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    public static byte[] bytesOf(Class<?> type) {
        return ClassloaderByteArraySource.fromContext().getBytes(type.getName()).orElseThrow();
    }

    public String path(String relative) {
        return root.resolve(relative).toString();
    }

    /** Returns its path. */
    public String write(String file, byte[] bytes) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.write(root.resolve(file), bytes).toString();
    }

    public String write(String file, String text) throws IOException {
        return write(file, text.getBytes(UTF_8));
    }

    public String writeJar(String file, Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return write(file, bytes.toByteArray());
    }

    /** With the real rules. */
    public NativeRun open() {
        Options options = new Options(job);
        return Engine.load(null, root).open(Opening.of(job, options));
    }
}

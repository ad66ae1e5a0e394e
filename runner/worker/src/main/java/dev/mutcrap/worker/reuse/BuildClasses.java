package dev.mutcrap.worker.reuse;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.scan.ClassFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The classes that the build itself has compiled, in any module, as far as these tests can load them. */
public final class BuildClasses {
    private static final String SUFFIX = ".class";

    /** The class path's folders, and the jars of the build's own modules. */
    final Set<String> entries = new LinkedHashSet<>();

    final Set<String> libraries = new LinkedHashSet<>();

    /** By internal name. */
    final Map<String, byte[]> classes = new TreeMap<>();

    /** Of what no mark and no look at a file can show to be used: other forms of a class, and what else the jars hold. */
    final Set<String> unwatched = new TreeSet<>();

    /** The files in the folders that are no classes. */
    final List<Path> resources = new ArrayList<>();

    BuildClasses(Job job, List<Suite> suites) throws IOException {
        Set<String> all = new LinkedHashSet<>();
        job.code.forEach(code -> all.addAll(code.classes));
        all.addAll(job.tests.classes);
        suites.forEach(suite -> all.addAll(suite.classpath));
        all.addAll(job.tests.classpath);
        for (String entry : all) {
            // A folder for resources may be made only when the first is added.
            boolean isFolder = !Files.isRegularFile(Path.of(entry));
            (isFolder || isJarOfTheBuild(job, entry) ? entries : libraries).add(entry);
        }
        for (String entry : entries) {
            if (Files.isDirectory(Path.of(entry))) {
                addFolder(Path.of(entry));
            } else if (Files.exists(Path.of(entry))) {
                addJar(entry);
            }
        }
    }

    /** The build's own jars hold classes that use the project's, such as test fixtures. */
    public static boolean isJarOfTheBuild(Job job, String entry) {
        return job.otherClasses.contains(entry)
                || job.otherModules.stream()
                        .anyMatch(module -> Path.of(job.root, module, "target")
                                .equals(Path.of(entry).getParent()))
                || job.code.stream().anyMatch(code -> Path.of(entry).startsWith(code.buildFolder));
    }

    private void addFolder(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        ClassFiles.walk(folder, files::add);
        for (Path file : files) {
            if (file.toString().endsWith(SUFFIX)) {
                addClass(folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            } else {
                resources.add(file);
            }
        }
    }

    private void addJar(String file) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(SUFFIX)) {
                    addClass(entry.getName(), jar.getInputStream(entry).readAllBytes());
                } else if (entry.getName().equals(JarFile.MANIFEST_NAME)) {
                    new Manifest(jar.getInputStream(entry))
                            .getMainAttributes().entrySet().stream()
                                    .filter(it ->
                                            !Stamps.isAttribute(it.getKey().toString()))
                                    .forEach(it -> unwatched.add(it.toString()));
                } else if (Stamps.areIn(entry.getName())) {
                    unwatched.add(entry.getName() + " "
                            + Stamps.digestOfRest(jar.getInputStream(entry).readAllBytes()));
                } else if (!entry.isDirectory() && !entry.getName().startsWith("META-INF/maven/")) {
                    unwatched.add(entry.getName() + " " + entry.getCrc());
                }
            }
        } catch (ZipException noJar) {
            // It holds no classes.
        }
    }

    private void addClass(String path, byte[] bytes) {
        String name = path.substring(0, path.length() - SUFFIX.length());
        boolean loadsByName = !name.startsWith("META-INF/") && !name.endsWith("module-info");
        if (!loadsByName || !Arrays.equals(classes.computeIfAbsent(name, unused -> bytes), bytes)) {
            unwatched.add(new Digest().add(bytes).end());
        }
    }
}

package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Job;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * The classes of a multi-release build. Of those with one name, the tests load the first on their class path. Each other one
 * goes by a name of its own, such as {@code META-INF.versions.17.shop.Tax}, and no test covers it.
 */
public final class Versions {
    static final String PREFIX = "META-INF.versions.";

    private static final String BASE = "base";
    private static final Path FOLDER = Path.of("META-INF", "versions");

    private Versions() {}

    /** Makes the versions' folders that the tests have on their class path the module's class folders, in that order. */
    public static void addFolders(Job job) {
        List<String> folders = job.code.get(0).classes;
        List<String> base = List.copyOf(folders);
        List<String> classpath =
                job.tests.suites.stream().flatMap(it -> it.classpath.stream()).collect(Collectors.toList());
        for (String entry : new LinkedHashSet<>(classpath)) {
            for (String folder : base) {
                if (Path.of(folder).resolve(FOLDER).equals(Path.of(entry).getParent())) {
                    int position = classpath.indexOf(folder);
                    boolean first = position < 0 || classpath.indexOf(entry) < position;
                    folders.add(first ? folders.indexOf(folder) : folders.size(), entry);
                }
            }
        }
    }

    /** The name for a class in {@code folder} that an earlier folder hides; null unless the two are versions of each other. */
    static String hidden(String name, Path folder, Path winner) {
        boolean versioned = folder.getParent() != null && folder.getParent().endsWith(FOLDER);
        return !versioned && winner.startsWith(folder.resolve(FOLDER)) ? PREFIX + BASE + "." + name : null;
    }

    public static boolean isHidden(String name) {
        return name.startsWith(PREFIX);
    }

    /** The name that it was compiled under. */
    static String plain(String name) {
        return isHidden(name) ? name.substring(name.indexOf('.', PREFIX.length()) + 1) : name;
    }

    /** The release that a class file was compiled for, if it lies in a version's folder. */
    static Optional<String> release(Path classFile) {
        for (Path at = classFile; at.getParent() != null; at = at.getParent()) {
            if (at.getParent().endsWith(FOLDER)) {
                return Optional.of(at.getFileName().toString());
            }
        }
        return Optional.empty();
    }

    /** Gives a hidden class its own name, and likewise the classes of its version that it refers to. */
    static byte[] renamed(byte[] classFile, String name, Set<String> all) {
        String prefix = name.substring(0, name.length() - plain(name).length());
        ClassWriter writer = new ClassWriter(0);
        Remapper names = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String internalName) {
                boolean sibling = all.contains(prefix + internalName.replace('/', '.'));
                return sibling ? prefix.replace('.', '/') + internalName : internalName;
            }
        };
        new ClassReader(classFile).accept(new ClassRemapper(writer, names), 0);
        return writer.toByteArray();
    }
}

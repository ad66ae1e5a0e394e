package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.minion.boot.Agent;
import dev.mutcrap.minion.boot.Cases;
import dev.mutcrap.minion.boot.Counting;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Inlined;
import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.Searches;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.minion.boot.WrittenFiles;
import dev.mutcrap.minion.tuned.Classes;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Writes what minions load: their agent, and the instrumented forms of the project's classes. */
final class MinionFiles {
    private MinionFiles() {}

    /** Takes a class's internal name and its bytes. */
    interface Instrumenter {
        byte[] apply(String name, byte[] compiled);
    }

    /** An archive for {@link Classes}, of the {@code compiled} classes by their internal names. */
    static Path writeClasses(Path file, Map<String, byte[]> compiled, Instrumenter instrumenter) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> each : compiled.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setComment(Classes.checksum(each.getValue()));
                zip.putNextEntry(entry);
                zip.write(instrumenter.apply(each.getKey(), each.getValue()));
            }
        }
        return file;
    }

    static byte[] withSteps(byte[] classFile) {
        try {
            return StepCalls.addTo(classFile);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            // The clock still ends its runaway mutants.
            return classFile;
        }
    }

    static Path writeAgent(Path folder) throws IOException {
        Path agent = folder.resolve("agent.jar");
        if (agent.toString().contains("=")) {
            // The JVM would take the rest of the path for the agent's options.
            agent = Files.createTempFile("mutcrap-agent", ".jar");
            agent.toFile().deleteOnExit();
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.putValue("Premain-Class", Agent.class.getName());
        attributes.putValue("Can-Redefine-Classes", "true");
        attributes.putValue("Can-Retransform-Classes", "true");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(agent), manifest)) {
            for (Class<?> type : List.of(
                    Agent.class,
                    Agent.First.class,
                    Agent.Keeper.class,
                    ActiveMutant.class,
                    Cases.class,
                    Searches.class,
                    Counting.class,
                    Hits.class,
                    Hits.Size.class,
                    Marks.class,
                    Reads.class,
                    StepCounter.class,
                    StepCounter.Runaway.class,
                    Values.class,
                    Samples.class,
                    WrittenFiles.class)) {
                String entry = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new ZipEntry(entry));
                try (InputStream in = type.getResourceAsStream("/" + entry)) {
                    jar.write(withInlining(new ClassReader(in)));
                }
            }
        }
        return agent;
    }

    private static byte[] withInlining(ClassReader reader) {
        ClassWriter writer = new ClassWriter(0);
        Map<String, String> names =
                Map.of(Type.getInternalName(Inlined.class), "jdk/internal/vm/annotation/ForceInline");
        reader.accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, names)), 0);
        return writer.toByteArray();
    }
}

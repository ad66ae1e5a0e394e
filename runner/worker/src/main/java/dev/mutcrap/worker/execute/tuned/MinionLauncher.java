package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.minion.boot.Agent;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.tuned.Classes;
import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.pit.ArgumentFile;
import dev.mutcrap.worker.scan.Codebase;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.process.ArgLineParser;

/** Starts tuned minions with the JVM, arguments, folder and environment that PIT gives its own. */
final class MinionLauncher {
    private final Job job;
    private final ReportOptions pit;
    private final String java;
    private final Path classes;
    private final Path arguments;

    /** Writes the files that minions need. {@code code} are the classes that count their steps. */
    MinionLauncher(Job job, ReportOptions pit, String java, Codebase codebase, Set<String> code) throws IOException {
        this.job = job;
        this.pit = pit;
        this.java = java;
        classes = Path.of(job.work, "instrumented.zip");
        arguments = Path.of(job.work, "minion.args");
        writeClasses(codebase, code);
        writeArguments(writeAgent());
    }

    private void writeClasses(Codebase codebase, Set<String> code) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(classes)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (String name : code) {
                byte[] compiled = codebase.bytes(name);
                ZipEntry entry = new ZipEntry(name.replace('.', '/'));
                entry.setComment(Classes.checksum(compiled));
                zip.putNextEntry(entry);
                zip.write(withSteps(compiled));
            }
        }
    }

    private static byte[] withSteps(byte[] classFile) {
        try {
            return StepCalls.addTo(classFile);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            // The clock still ends its runaway mutants.
            return classFile;
        }
    }

    private Path writeAgent() throws IOException {
        Path agent = Path.of(job.work, "agent.jar");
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
                    StepCounter.class,
                    StepCounter.Runaway.class)) {
                String entry = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new ZipEntry(entry));
                try (InputStream in = type.getResourceAsStream("/" + entry)) {
                    in.transferTo(jar);
                }
            }
        }
        return agent;
    }

    private void writeArguments(Path agent) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String own : List.of(
                "-Xbootclasspath/a:" + agent,
                "-javaagent:" + agent,
                "-classpath",
                String.join(File.pathSeparator, pit.getClassPathElements()))) {
            lines.add(ArgumentFile.quote(own));
        }
        // These are quoted already. PIT has added its own by now, such as -ea.
        for (String argument : pit.getJvmArgs()) {
            lines.addAll(ArgumentFile.expand(argument));
        }
        ArgLineParser.split(pit.getArgLine()).stream().map(ArgumentFile::quote).forEach(lines::add);
        ArgumentFile.write(arguments, lines, Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
    }

    Process start(ServerSocket worker) throws IOException {
        String address = worker.getInetAddress().getHostAddress();
        ProcessBuilder builder = new ProcessBuilder(
                java, "@" + arguments, Minion.class.getName(), address, Integer.toString(worker.getLocalPort()));
        builder.directory(new File(job.tests.suites.get(0).workingDirectory)).environment().putAll(pit.getEnvironmentVariables());
        // A runaway mutant can print without end.
        builder.redirectErrorStream(true)
                .redirectOutput(
                        pit.getVerbosity().showMinionOutput()
                                ? ProcessBuilder.Redirect.appendTo(new File(job.work, "minions.log"))
                                : ProcessBuilder.Redirect.DISCARD);
        return builder.start();
    }

    /** Tells a new minion what it needs to know. */
    void greet(DataOutputStream out) throws IOException {
        Streams.write(out, classes.toString());
        Streams.write(out, pit.getGroupConfig().getExcludedGroups());
        Streams.write(out, pit.getGroupConfig().getIncludedGroups());
        Streams.write(out, pit.getExcludedRunners());
        Streams.write(out, pit.getIncludedTestMethods());
        out.flush();
    }
}

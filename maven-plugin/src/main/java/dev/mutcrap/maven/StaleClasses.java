package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.MutcrapException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds compiled tests whose sources are gone. Surefire still runs them, but not after a clean or in a fresh checkout.
 * Where in doubt, a class is not stale.
 */
final class StaleClasses {
    private static final String[] SOURCES = {".java", ".kt", ".groovy", ".scala"};

    /** Only these move classes from elsewhere. */
    private static final Set<String> COPYING =
            Set.of("maven-antrun-plugin", "maven-dependency-plugin", "maven-resources-plugin", "exec-maven-plugin");

    private final Pom pom;
    private final Path folder;
    private final List<Path> roots;

    /** All sources by their file's name; listed when the first class is not beside its source. */
    private Map<String, List<Path>> sources;

    StaleClasses(Pom pom) {
        this.pom = pom;
        this.folder = pom.path(pom.project.getBuild().getTestOutputDirectory());
        this.roots = new Sources(pom).test();
    }

    /** Their binary names. */
    Set<String> find() throws MutcrapException {
        Set<String> stale = new TreeSet<>();
        if (isFilledFromElsewhere()) {
            return stale;
        }
        for (String file : CodeFiles.find(folder, ".class")) {
            if (!isWrittenByThisBuild(file) && !isResource(file) && !hasSource(file)) {
                stale.add(file.replaceFirst("\\.class$", "").replace('/', '.'));
            }
        }
        return stale;
    }

    private boolean isFilledFromElsewhere() {
        Pattern named = Pattern.compile(
                "\\b(" + Pattern.quote(folder.getFileName().toString()) + "|testOutputDirectory})(?![\\w-]|/\\w)");
        return pom.project.getBuildPlugins().stream()
                .filter(plugin -> COPYING.contains(plugin.getArtifactId()))
                .flatMap(plugin -> plugin.getExecutions().stream())
                .map(ConfigurationContainer::getConfiguration)
                .anyMatch(configuration ->
                        named.matcher(String.valueOf(configuration)).find());
    }

    private boolean isWrittenByThisBuild(String file) {
        return folder.resolve(file).toFile().lastModified()
                >= pom.session.getStartTime().toInstant().toEpochMilli();
    }

    private boolean isResource(String file) {
        return pom.compiled.getTestResources().stream()
                .filter(resource -> resource.getDirectory() != null)
                .anyMatch(resource ->
                        Files.exists(pom.path(resource.getDirectory()).resolve(file)));
    }

    private boolean hasSource(String file) throws MutcrapException {
        String usual = file.replaceFirst("(\\$[^/]*)?\\.class$", ".java");
        if (roots.stream().anyMatch(root -> Files.exists(root.resolve(usual)))) {
            return true;
        }
        Optional<String> name = sourceName(folder.resolve(file));
        if (name.isEmpty() || Stream.of(SOURCES).noneMatch(name.get()::endsWith)) {
            return true;
        }
        String packagePath = file.substring(0, file.lastIndexOf('/') + 1);
        for (Path source : sources().getOrDefault(name.get(), List.of())) {
            if (source.endsWith(packagePath + name.get()) || declares(source, packagePath)) {
                return true;
            }
        }
        return false;
    }

    /** A source need not lie in its package's folder. */
    private static boolean declares(Path source, String packagePath) throws MutcrapException {
        String name = packagePath.replaceFirst("/$", "").replace('/', '.');
        return Pattern.compile("package\\s+" + Pattern.quote(name) + "(?![\\w.])")
                .matcher(new String(CodeFiles.bytes(source), ISO_8859_1).replace("`", ""))
                .find();
    }

    /** With the folders that only another plugin knows of, or that an earlier build has generated. */
    private Map<String, List<Path>> sources() throws MutcrapException {
        if (sources == null) {
            List<Path> places = new ArrayList<>(roots);
            places.add(pom.path("src"));
            File[] generated = pom.path(pom.project.getBuild().getDirectory())
                    .toFile()
                    .listFiles((parent, name) -> name.startsWith("generated"));
            Stream.ofNullable(generated).flatMap(Stream::of).map(File::toPath).forEach(places::add);
            sources = new HashMap<>();
            for (Path place : places) {
                CodeFiles.find(place, SOURCES).stream().map(place::resolve).forEach(this::addSource);
            }
            compilersInputs().forEach(this::addSource);
        }
        return sources;
    }

    private void addSource(Path source) {
        sources.computeIfAbsent(source.getFileName().toString(), name -> new ArrayList<>())
                .add(source);
    }

    /** What the compiler last read, for a goal that does not compile and so learns of no added source folder. */
    private List<Path> compilersInputs() throws MutcrapException {
        Path status = pom.path(pom.project.getBuild().getDirectory()).resolve("maven-status");
        List<Path> inputs = new ArrayList<>();
        for (String list : CodeFiles.find(status, "/inputFiles.lst")) {
            new String(CodeFiles.bytes(status.resolve(list)), UTF_8)
                    .lines()
                    .map(File::new)
                    .filter(File::isFile)
                    .forEach(input -> inputs.add(input.toPath()));
        }
        return inputs;
    }

    private static Optional<String> sourceName(Path classFile) throws MutcrapException {
        List<String> names = new ArrayList<>();
        ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public void visitSource(String source, String debug) {
                Optional.ofNullable(source).ifPresent(names::add);
            }
        };
        try {
            new ClassReader(CodeFiles.bytes(classFile)).accept(visitor, ClassReader.SKIP_CODE);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unknownFormat) {
            return Optional.empty();
        }
        return names.stream().findFirst();
    }
}

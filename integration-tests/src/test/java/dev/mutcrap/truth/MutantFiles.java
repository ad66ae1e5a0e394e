package dev.mutcrap.truth;

import dev.mutcrap.minion.mutators.WrittenEngine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassPath;
import org.pitest.classpath.ClassPathByteArraySource;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.mutationtest.engine.gregor.GregorMutationEngine;
import org.pitest.mutationtest.engine.gregor.MethodMutatorFactory;
import org.pitest.mutationtest.engine.gregor.config.DefaultMutationEngineConfiguration;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** Has PIT, or one of mutcrap's own mutators, make a mutant's class file, without any of the runner's code. */
final class MutantFiles {
    private final Copy copy;
    private final List<Path> classes;

    /** For the supertypes that stack frames need. */
    private final ClassByteArraySource libraries;

    MutantFiles(Copy copy) throws IOException {
        this.copy = copy;
        classes = copy.find(".class");
        List<File> classpath = new ArrayList<>();
        for (Path list : copy.find(Tool.CLASSPATH)) {
            Stream.of(Files.readString(copy.saved.resolve(list)).split(File.pathSeparator))
                    .map(File::new)
                    .forEach(classpath::add);
        }
        libraries = new ClassPathByteArraySource(new ClassPath(classpath));
    }

    /** The file that it replaces, relative to the project. Other modules below its own have longer paths. */
    Path place(Mutant mutant) throws IOException {
        return classes.stream()
                .filter(path -> mutant.module.equals(".") || path.startsWith(mutant.module))
                .filter(path -> path.endsWith(fileOf(mutant.type)))
                .min(Comparator.comparing(Path::getNameCount))
                .orElseThrow(() -> new IOException("The build's output has no class file for " + mutant));
    }

    byte[] bytes(Mutant mutant) throws IOException {
        Path file = copy.saved.resolve(place(mutant));
        String folder = file.toString()
                .substring(0, file.toString().length() - fileOf(mutant.type).length());
        ClassByteArraySource own = new ClassPathByteArraySource(new ClassPath(List.of(new File(folder))));
        ClassByteArraySource jdk = new ClassloaderByteArraySource(ClassLoader.getPlatformClassLoader());
        List<MethodMutatorFactory> mutators = Mutator.all().stream()
                .filter(mutator -> mutator.getGloballyUniqueId().equals(mutant.mutator))
                .collect(Collectors.toList());
        Mutater pit = new WrittenEngine(
                        new GregorMutationEngine(new DefaultMutationEngineConfiguration(method -> true, mutators)))
                .createMutator(
                        name -> own.getBytes(name).or(() -> jdk.getBytes(name)).or(() -> libraries.getBytes(name)));
        ClassName type = ClassName.fromString(mutant.type);
        MutationIdentifier id = new MutationIdentifier(
                new Location(type, mutant.method, mutant.descriptor), mutant.indexes, mutant.mutator);
        if (pit.findMutations(type).stream()
                .noneMatch(it -> id.matches(it.getId()) && it.getDescription().equals(mutant.description))) {
            throw new IOException("The PIT of this checkout does not make " + mutant
                    + ". Analyse the project with that PIT, and with its own mutators alone.");
        }
        return pit.getMutation(id).getBytes();
    }

    private static String fileOf(String type) {
        return type.replace('.', File.separatorChar) + ".class";
    }
}

package dev.mutcrap.worker.reuse;

import dev.mutcrap.minion.tuned.Touches.Way;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts outside the code: files, folders and environment variables. Each is digested when it is first named. */
final class Surroundings {
    private static final String FILE = "the file ";
    private static final String FOLDER = "the list of files in ";
    private static final String VARIABLE = "the variable ";
    private static final String EVERYTHING = "the build's classes and resources, which a test may have used unseen";
    private static final String ALL_DECLARATIONS = "the build's declarations, which a framework has searched";
    private static final String ABSENT = "absent";
    private static final String CLASS = ".class";

    private final Parts parts;
    private final Code code;
    private final BuildClasses build;
    private final Places places;
    private final Set<String> entries;
    private final Set<String> libraries;
    private final Set<String> work;
    private final Set<String> buildFolders;

    Surroundings(Job job, Parts parts, Code code, BuildClasses build, Places places) {
        this.parts = parts;
        this.code = code;
        this.build = build;
        this.places = places;
        entries = bothNames(build.entries.stream());
        libraries = bothNames(build.libraries.stream());
        work = bothNames(Stream.of(job.work));
        buildFolders = bothNames(job.code.stream().map(it -> it.buildFolder));
    }

    private static Set<String> bothNames(Stream<String> paths) {
        return paths.flatMap(it -> Stream.of(it, Places.real(it))).collect(Collectors.toSet());
    }

    /** Adds the part that an earlier run knew by this name, if it is one of these kinds. */
    void addKnown(String name) {
        if (name.startsWith(FILE)) {
            file(places.expand(name.substring(FILE.length())));
        } else if (name.startsWith(FOLDER)) {
            folder(places.expand(name.substring(FOLDER.length())));
        } else if (name.startsWith(VARIABLE)) {
            variable(name.substring(VARIABLE.length()));
        } else if (name.startsWith(Code.DECLARATIONS)) {
            parts.add(name, () -> ABSENT);
        } else if (name.equals(EVERYTHING)) {
            everything();
        } else if (name.equals(ALL_DECLARATIONS)) {
            allDeclarations();
        }
    }

    /** What a run rests on for having come upon {@code item}. */
    List<Integer> of(Way way, String item) {
        switch (way) {
            case VARIABLE:
                return List.of(variable(item));
            case REFLECTED:
                return code.declarations(item.replace('.', '/')).stream().collect(Collectors.toList());
            case STARTED:
                return List.of(everything());
            default:
                return (item.startsWith("jar:") ? ofJar(way, item) : ofPath(way, item))
                        .stream().collect(Collectors.toList());
        }
    }

    /** Whether what a test writes there is no file of the project. Any that it reads back is then its own. */
    boolean isScratch(String path) {
        return buildFolders.stream().anyMatch(folder -> Places.isWithin(path, folder))
                && entryOf(path).isEmpty();
    }

    private Optional<String> entryOf(String path) {
        return entries.stream()
                .filter(entry -> Places.isWithin(path, entry))
                .max(Comparator.comparingInt(String::length));
    }

    private Optional<Integer> ofPath(Way way, String path) {
        if (libraries.contains(path) || work.stream().anyMatch(folder -> Places.isWithin(path, folder))) {
            return Optional.empty();
        }
        if (way == Way.LISTED) {
            return Optional.of(folder(path));
        }
        if (entries.contains(path)) {
            return ofEntry(way, path);
        }
        Optional<String> entry = entryOf(path).filter(any -> path.endsWith(CLASS) && way != Way.WRITTEN);
        return entry.isEmpty()
                ? Optional.of(file(path))
                : ofClassFile(way, path.substring(entry.get().length() + 1).replace(File.separatorChar, '/'));
    }

    /** Of a whole entry of the class path. Spring Boot tries each as a jar, which tells it nothing of a folder. */
    private Optional<Integer> ofEntry(Way way, String path) {
        if (way == Way.PROBED || !new File(path).isFile()) {
            return Optional.empty();
        }
        return Optional.of(way == Way.SCANNED ? allDeclarations() : everything());
    }

    private Optional<Integer> ofClassFile(Way way, String path) {
        String name = path.substring(0, path.length() - CLASS.length());
        if (!code.classes().contains(name)) {
            return Optional.of(parts.add(Code.DECLARATIONS + name.replace('/', '.'), () -> ABSENT));
        }
        if (way == Way.PROBED) {
            return Optional.empty();
        }
        return way == Way.SCANNED ? code.declarations(name) : code.whole(name);
    }

    /** What else a jar of the build holds is in the {@link Context}. */
    private Optional<Integer> ofJar(Way way, String url) {
        String[] halves = url.substring("jar:".length()).split("!/", 2);
        try {
            String jar = new File(URI.create(halves[0])).getPath();
            if (halves.length < 2 || !entries.contains(jar)) {
                // It is a library, or a file whose opening has been noted.
                return Optional.empty();
            }
            if (halves[1].endsWith(CLASS)) {
                return ofClassFile(way, halves[1]);
            }
            return halves[1].isEmpty() || halves[1].endsWith("/") ? Optional.of(folder(jar)) : Optional.empty();
        } catch (IllegalArgumentException noFile) {
            return Optional.empty();
        }
    }

    private int variable(String name) {
        return parts.add(
                VARIABLE + name,
                () -> Optional.ofNullable(System.getenv(name))
                        .map(value -> new Digest().add(places.without(value)).end())
                        .orElse(ABSENT));
    }

    private int file(String path) {
        return parts.add(FILE + places.shorten(path), () -> contentOf(new File(path)));
    }

    static String contentOf(File file) {
        try {
            if (file.isFile() && Stamps.areIn(file.getName())) {
                return Stamps.digestOfRest(Files.readAllBytes(file.toPath()));
            }
            if (file.isFile()) {
                return new Digest().addContent(file.toPath()).end();
            }
            return file.exists() ? "no plain file" : ABSENT;
        } catch (IOException e) {
            return "unreadable";
        }
    }

    private int folder(String path) {
        return parts.add(FOLDER + places.shorten(path), () -> {
            String[] names = new File(path).list();
            if (names != null) {
                return Digest.of(new TreeSet<>(Arrays.asList(names)));
            }
            return entries.contains(path) ? Digest.of(code.classes()) : ABSENT;
        });
    }

    /** For a scanner that goes through a jar of the build. What else that holds is in the {@link Context}. */
    private int allDeclarations() {
        return parts.add(ALL_DECLARATIONS, () -> {
            Digest digest = new Digest();
            code.classes()
                    .forEach(name -> digest.add(code.identityOf(
                            code.declarations(name).or(() -> code.whole(name)).orElseThrow())));
            return digest.end();
        });
    }

    /** For a run that never answered, or that started another process. */
    int everything() {
        return parts.add(EVERYTHING, () -> {
            Digest digest = new Digest();
            code.classes()
                    .forEach(name -> digest.add(code.identityOf(code.whole(name).orElseThrow())));
            build.resources.forEach(
                    file -> digest.add(places.shorten(file.toString())).add(contentOf(file.toFile())));
            return digest.end();
        });
    }
}

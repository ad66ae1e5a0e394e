package dev.mutcrap.maven;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipFile;
import org.codehaus.plexus.languages.java.jpms.JavaModuleDescriptor;
import org.codehaus.plexus.languages.java.jpms.LocationManager;
import org.codehaus.plexus.languages.java.jpms.ResolvePathRequest;
import org.codehaus.plexus.languages.java.jpms.ResolvePathsRequest;
import org.codehaus.plexus.languages.java.jpms.ResolvePathsResult;

/** Moves what Surefire would put on the module path there, with the library that Surefire uses for it. */
final class ModulePath {
    private static final String DESCRIPTOR = "module-info.class";

    private final Surefire surefire;
    private final SurefireRelease release;
    private final LocationManager locations = new LocationManager();

    ModulePath(Surefire surefire) {
        this.surefire = surefire;
        this.release = surefire.release;
    }

    /** Takes a suite whose class path lacks the provider's jars, and the classes that its framework must reach. */
    void apply(Suite suite, Collection<String> classes, Path tests, Path code) throws MutcrapException {
        if (!release.isAtLeast("2.21.0") || !surefire.forks() || !surefire.flag("useModulePath", true)) {
            return;
        }
        try {
            if (release.isAtLeast("3.0.0-M5") && isModule(tests)) {
                runAsOwnModule(suite, descriptor(tests));
            } else if (isModule(code)) {
                patchIntoModule(suite, classes, descriptor(code), tests);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new MutcrapException(
                    "Cannot work out the tests' module path: " + e + ". Run mvn clean, or switch Surefire's"
                            + " useModulePath off.",
                    e);
        }
    }

    private void runAsOwnModule(Suite suite, JavaModuleDescriptor module) {
        addPath(suite, suite.classpath, module);
        suite.classpath.clear();
        if (suite.rules.launcher == Launcher.PLATFORM) {
            for (String part : List.of("util", "logging")) {
                Collections.addAll(
                        suite.moduleArgs,
                        "--add-opens",
                        "org.junit.platform.commons/org.junit.platform.commons." + part + "=ALL-UNNAMED");
            }
        }
    }

    private void patchIntoModule(Suite suite, Collection<String> classes, JavaModuleDescriptor module, Path tests)
            throws IOException {
        ResolvePathsResult<String> paths = locations.resolvePaths(ResolvePathsRequest.ofStrings(suite.classpath)
                .setIncludeAllProviders(release.isAtLeast("3.0.0-M6"))
                .setIncludeStatic(release.isAtLeast("3.0.0-M7"))
                .setModuleDescriptor(module));
        addPath(suite, new ArrayList<>(paths.getModulepathElements().keySet()), module);
        suite.classpath.retainAll(paths.getClasspathElements());
        Collections.addAll(suite.moduleArgs, "--patch-module", module.name() + "=" + tests);
        String access = release.isAtLeast("3.0.0-M6") ? "--add-opens" : "--add-exports";
        classes.stream()
                .filter(name -> name.contains("."))
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .distinct()
                .sorted()
                .forEach(name ->
                        Collections.addAll(suite.moduleArgs, access, module.name() + "/" + name + "=ALL-UNNAMED"));
        Collections.addAll(suite.moduleArgs, "--add-reads", module.name() + "=ALL-UNNAMED");
    }

    private void addPath(Suite suite, List<String> path, JavaModuleDescriptor module) {
        Collections.addAll(
                suite.moduleArgs,
                "--module-path",
                String.join(File.pathSeparator, path),
                "--add-modules",
                release.isAtLeast("3.2.0") ? "ALL-MODULE-PATH" : module.name());
    }

    private JavaModuleDescriptor descriptor(Path place) throws IOException {
        return locations.resolvePath(ResolvePathRequest.ofPath(place)).getModuleDescriptor();
    }

    private static boolean isModule(Path place) throws IOException {
        if (!Files.isRegularFile(place)) {
            return Files.exists(place.resolve(DESCRIPTOR));
        }
        try (ZipFile jar = new ZipFile(place.toFile())) {
            return jar.getEntry(DESCRIPTOR) != null;
        }
    }
}

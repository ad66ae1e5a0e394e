package dev.mutcrap.worker.profile;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages.MethodId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.coverage.CoverageResult;
import org.pitest.coverage.TestStatListener;
import org.pitest.mutationtest.engine.Location;
import org.pitest.testapi.Description;

/** Notes each test of PIT's coverage run, and passes it on to PIT's own listener. */
final class ProfileCollector implements TestStatListener {
    private final TestStatListener pit;
    private final Set<String> changedTests;
    private final List<TestProfile> tests = new ArrayList<>();

    /** One object for each method, however many tests run it. */
    private final Map<Location, MethodId> methods = new HashMap<>();

    ProfileCollector(TestStatListener pit, Set<String> changedTests) {
        this.pit = pit;
        this.changedTests = changedTests;
    }

    @Override
    public synchronized void accept(CoverageResult result) {
        pit.accept(result);
        Description test = result.getTestUnitDescription();
        Optional<Set<MethodId>> ran = Optional.ofNullable(test.getFirstTestClass())
                .filter(changedTests::contains)
                .map(changed -> result.getCoverage().stream()
                        .map(block -> methods.computeIfAbsent(block.getLocation(), Listener::methodOf))
                        .collect(Collectors.toSet()));
        tests.add(new TestProfile(test.getQualifiedName(), test.getFirstTestClass(), result.isGreenTest(), ran));
    }

    @Override
    public List<String> messages() {
        return pit.messages();
    }

    @Override
    public void end() {
        pit.end();
    }

    synchronized List<TestProfile> tests() {
        return List.copyOf(tests);
    }
}

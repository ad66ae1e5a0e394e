package dev.mutcrap.minion.framework;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.testng.IMethodSelector;
import org.testng.IMethodSelectorContext;
import org.testng.ITestNGMethod;

/** Surefire's names and group expressions. TestNG builds a selector from its class's name, so the rule is static. */
public final class TestNgSelector implements IMethodSelector {
    static volatile Predicate<ITestNGMethod> rule;

    public TestNgSelector() {}

    /** Null if Surefire adds no selector. It adds one for each, but TestNG heeds only the last: that for names. */
    static Predicate<ITestNGMethod> ruleOf(TestRules rules) {
        if (Surefire.hasNames(rules)) {
            BiPredicate<String, String> names = Surefire.names(rules);
            return method -> !method.isTest()
                    || Classes.lineage(method.getRealClass())
                            .anyMatch(type -> names.test(type.getName(), method.getMethodName()));
        }
        if (Surefire.hasGroupExpressions(rules)) {
            Predicate<String[]> groups = Surefire.groups(rules);
            return method -> groups.test(method.getGroups());
        }
        return null;
    }

    @Override
    public boolean includeMethod(IMethodSelectorContext context, ITestNGMethod method, boolean isTestMethod) {
        return rule.test(method);
    }

    @Override
    public void setTestMethods(List<ITestNGMethod> methods) {}
}

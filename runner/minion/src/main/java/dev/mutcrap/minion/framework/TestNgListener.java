package dev.mutcrap.minion.framework;

import java.util.List;
import org.testng.IClassListener;
import org.testng.IConfigurationListener;
import org.testng.IDataProviderListener;
import org.testng.IDataProviderMethod;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.ITestClass;
import org.testng.ITestContext;
import org.testng.ITestListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.SkipException;

/** Finds the place of what TestNG runs, and passes on outcomes. The empty methods are abstract in TestNG 6. */
final class TestNgListener
        implements ITestListener,
                IClassListener,
                IConfigurationListener,
                IDataProviderListener,
                IInvokedMethodListener {
    private final Progress progress;
    private final TestNgClasses classes;
    private TestNgDependencies dependencies = new TestNgDependencies(List.of());
    private Place place = Place.OUTSIDE;

    /** The test whose set-up is about to run. TestNG 6 does not tell. */
    private ITestNGMethod announced;

    private ITestNGMethod invoked;
    private ITestResult lastFailure;

    TestNgListener(Progress progress, TestNgClasses classes) {
        this.progress = progress;
        this.classes = classes;
    }

    private void moveTo(Place next) {
        place = next;
        progress.moveTo(next);
    }

    private Place ofClass(ITestClass type) {
        return new Place(classes.owner(type.getRealClass().getName()), null);
    }

    private Place ofTest(ITestNGMethod test) {
        return new Place(
                ofClass(test.getTestClass()).testClass,
                dependencies.standsAlone(test) ? TestNgDependencies.id(test) : null);
    }

    @Override
    public synchronized void onStart(ITestContext context) {
        dependencies = new TestNgDependencies(List.of(context.getAllTestMethods()));
    }

    @Override
    public synchronized void onFinish(ITestContext context) {
        moveTo(Place.OUTSIDE);
    }

    @Override
    public synchronized void onBeforeClass(ITestClass type) {
        moveTo(ofClass(type));
    }

    @Override
    public synchronized void onAfterClass(ITestClass type) {
        moveTo(ofClass(type));
    }

    @Override
    public synchronized void beforeDataProviderExecution(
            IDataProviderMethod provider, ITestNGMethod method, ITestContext context) {
        // A factory has a data provider too.
        if (method.isTest()) {
            moveTo(ofTest(method));
        }
    }

    @Override
    public synchronized void beforeConfiguration(ITestResult result, ITestNGMethod test) {
        announced = test;
    }

    @Override
    public synchronized void beforeInvocation(IInvokedMethod invocation, ITestResult result) {
        ITestNGMethod method = invocation.getTestMethod();
        if (invocation.isTestMethod()) {
            // TestNG 7 announces a test that it skips as well.
            invoked = result.getStatus() == ITestResult.SKIP ? null : method;
            moveTo(ofTest(method));
        } else if (method.isBeforeMethodConfiguration()) {
            moveTo(announced == null ? ofClass(method.getTestClass()) : ofTest(announced));
        } else if (method.isBeforeClassConfiguration() || method.isAfterClassConfiguration()) {
            moveTo(ofClass(method.getTestClass()));
        } else if (!method.isAfterMethodConfiguration()) {
            moveTo(Place.OUTSIDE);
        }
    }

    @Override
    public synchronized void onTestSuccess(ITestResult result) {
        ran(result);
    }

    @Override
    public synchronized void onTestFailedButWithinSuccessPercentage(ITestResult result) {
        ran(result);
    }

    @Override
    public synchronized void onTestFailure(ITestResult result) {
        moveTo(ofTest(result.getMethod()));
        failed(result);
        ran(result);
    }

    /** An attempt that is retried comes here too, and is no failure. */
    @Override
    public synchronized void onTestSkipped(ITestResult result) {
        if (invoked != null && result.getThrowable() instanceof SkipException) {
            ran(result);
        }
        invoked = null;
    }

    @Override
    public synchronized void onConfigurationFailure(ITestResult result) {
        failed(result);
    }

    private void ran(ITestResult result) {
        invoked = null;
        progress.ran(TestNgDependencies.className(result.getMethod()), result.getName());
    }

    private void failed(ITestResult result) {
        // Some versions tell twice.
        if (!result.equals(lastFailure)) {
            lastFailure = result;
            ITestNGMethod method = result.getMethod();
            progress.failed(
                    place,
                    result.getTestClass().getRealClass().getName() + " > " + method.getMethodName(),
                    result.getThrowable());
        }
    }

    @Override
    public void onTestStart(ITestResult result) {}

    @Override
    public void afterInvocation(IInvokedMethod invocation, ITestResult result) {}

    @Override
    public void afterDataProviderExecution(IDataProviderMethod provider, ITestNGMethod method, ITestContext context) {}

    @Override
    public void onConfigurationSuccess(ITestResult result) {}

    @Override
    public void onConfigurationSkip(ITestResult result) {}
}

package dev.mutcrap.minion.framework;

import static dev.mutcrap.minion.framework.Run.mark;

import org.testng.IExecutionListener;
import org.testng.IRetryAnalyzer;
import org.testng.ITestResult;
import org.testng.SkipException;
import org.testng.annotations.AfterClass;
import org.testng.annotations.AfterMethod;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.BeforeGroups;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.BeforeSuite;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Factory;
import org.testng.annotations.Parameters;
import org.testng.annotations.Test;

public final class TestNgSamples {
    public static class Setup {
        @BeforeSuite
        public void suite() {
            mark("suite");
        }

        @BeforeGroups("db")
        public void group() {
            mark("group");
        }

        @Test
        public void own() {}
    }

    public static class Plain {
        @BeforeClass
        public void before() {
            mark("before");
        }

        @BeforeMethod
        public void up() {
            mark("up");
        }

        @DataProvider
        public Object[][] numbers() {
            mark("numbers");
            return new Object[][] {{1}, {2}};
        }

        @Test(dataProvider = "numbers", priority = 2)
        public void cases(int number) {
            mark("case " + number);
        }

        @Test(groups = "db", priority = 1)
        public void query() {
            mark("query");
        }

        @AfterMethod
        public void down() {
            mark("down");
        }

        @AfterClass
        public void after() {
            mark("after");
        }
    }

    public static class Later {
        @Test(dependsOnGroups = "early")
        public void third() {
            mark("third");
        }
    }

    public static class Maker {
        @Factory
        public Object[] make() {
            return new Object[] {new Made(1), new Made(2)};
        }
    }

    public static class Made {
        private final int number;

        Made(int number) {
            this.number = number;
        }

        @Test
        public void made() {
            mark("made " + number);
        }
    }

    public static class RedSetUp {
        @BeforeMethod
        public void up() {
            throw new IllegalStateException();
        }

        @Test
        public void never() {}
    }

    public static class Once implements IRetryAnalyzer {
        private boolean used;

        @Override
        public boolean retry(ITestResult result) {
            boolean again = !used;
            used = true;
            return again;
        }
    }

    public static class Outcomes {
        private int attempts;

        @Test(retryAnalyzer = Once.class)
        public void flaky() {
            if (attempts++ == 0) {
                throw new AssertionError();
            }
        }

        @Test(retryAnalyzer = Once.class)
        public void fails() {
            throw new AssertionError();
        }

        @Test(expectedExceptions = IllegalStateException.class)
        public void expects() {
            throw new IllegalStateException();
        }

        @Test
        public void skips() {
            throw new SkipException("not here");
        }
    }

    public static class Configured {
        @Test
        @Parameters("colour")
        public void paint(String colour) {
            mark(colour);
            mark(Thread.currentThread().getName());
        }

        @Test
        public void other() {}
    }

    public abstract static class Base {
        @Test
        public void inherited() {}
    }

    public static class Heir extends Base {}

    public static class Listener implements IExecutionListener {
        @Override
        public void onExecutionStart() {
            mark("heard");
        }

        @Override
        public void onExecutionFinish() {}
    }
}

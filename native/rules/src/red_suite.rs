//! Says which tests fail without any mutant, with what, and most likely why.

use schemars::JsonSchema;
use serde::Deserialize;

const MOST_TESTS: usize = 20;
/// Only the first few show their exceptions.
const MOST_EXCEPTIONS: usize = 5;
const MOST_CHARACTERS: usize = 300;

const MISSING_FILES: [&str; 4] = [
    "java.lang.LinkageError",
    "java.lang.ClassNotFoundException",
    "java.io.FileNotFoundException",
    "java.nio.file.NoSuchFileException",
];

/// Exceptions that point away from the test itself.
const CAUSES: [(&str, &str); 7] = [
    ("java.net.BindException", "A port that it needs is taken. End what holds it, or let the test choose a free one."),
    ("java.net.ConnectException", "A service that it needs does not answer. Start that first."),
    ("java.net.UnknownHostException", "It needs a host that cannot be found from here."),
    ("java.lang.OutOfMemoryError", "It runs out of memory. Raise -Xmx in the tests' JVM arguments."),
    ("java.lang.reflect.InaccessibleObjectException", "It needs an --add-opens in the tests' JVM arguments."),
    (
        "java.lang.UnsupportedClassVersionError",
        "It runs on an older Java than it was compiled for. Check the toolchain.",
    ),
    ("java.lang.NoClassDefFoundError", "A class is missing, or could not be initialised. Clean, and build again."),
];

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RedTest {
    pub name: String,
    pub test_class: String,
    /// As the JVM prints it.
    pub stack_trace: String,
    /// The classes and superclasses of its exception and all causes.
    pub types: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RedSuite {
    pub tests: Vec<RedTest>,
    /// Whether the first passed when its class ran again, in a JVM of its own.
    pub passes_alone: bool,
    /// The same, on the classes as they were compiled.
    pub passes_without_probes: bool,
    /// A sentence for each setting of the build that is not applied.
    pub unapplied: Vec<String>,
    /// The command that packages first, if that would give the tests other files.
    pub package_first: Option<String>,
    pub log: String,
}

impl RedSuite {
    pub fn explain(&self) -> String {
        let count = match self.tests.len() {
            1 => "1 test fails".to_owned(),
            many => format!("{many} tests fail"),
        };
        let mut lines = vec![format!("{count} without any mutant, so nothing can be measured:")];
        for (position, test) in self.tests.iter().take(MOST_TESTS).enumerate() {
            lines.push(format!("  {}", shortened(&test.name)));
            if position < MOST_EXCEPTIONS {
                lines.extend(test.excerpt().map(|line| format!("    {}", shortened(line))));
            }
        }
        if self.tests.len() > MOST_TESTS {
            lines.push(format!("  and {} more", self.tests.len() - MOST_TESTS));
        }
        lines.push(format!("Likeliest cause: {}", self.cause()));
        lines.push(format!("The stack traces are in {}", self.log));
        lines.join("\n")
    }

    fn cause(&self) -> String {
        let threw = |class: &str| self.tests.first().is_some_and(|test| test.types.iter().any(|it| it == class));
        let package = self.package_first.as_ref().map(|command| {
            format!("It may need files that only packaging makes, and the modules are not packaged yet. Run: {command}")
        });
        if self.passes_alone {
            "It passed when its class ran again alone, so it is flaky or an earlier test disturbs it. \
             Make it independent, or leave it out with PIT's excludedTestClasses."
                .to_owned()
        } else if self.passes_without_probes {
            "It fails only with mutcrap's probes in the code, so it may measure time or read bytecode. \
             Leave it out with PIT's excludedTestClasses, or its subject with excludedClasses."
                .to_owned()
        } else if let Some(package) = package.clone().filter(|_| MISSING_FILES.iter().any(|class| threw(class))) {
            package
        } else if let Some((_, cause)) = CAUSES.iter().find(|(class, _)| threw(class)) {
            (*cause).to_owned()
        } else {
            let others = self.unapplied.iter().cloned().chain(package).collect::<Vec<_>>().join(" ");
            let otherwise =
                if others.is_empty() { others } else { format!(" If the build's own run is green: {others}") };
            format!(
                "It is red in the build too: it fails again alone, and without mutcrap's probes. \
                 Make it pass, or leave it out with PIT's excludedTestClasses.{otherwise}"
            )
        }
    }
}

impl RedTest {
    /// The exception, the line of the test that it came through, and its root cause.
    fn excerpt(&self) -> impl Iterator<Item = &str> {
        let lines = || self.stack_trace.lines().map(str::trim).filter(|line| !line.is_empty());
        let message = lines().take_while(|line| !line.starts_with("at ")).take(3);
        let own = lines().find(|line| line.starts_with("at ") && line.contains(&self.test_class));
        message.chain(own).chain(lines().rfind(|line| line.starts_with("Caused by: ")))
    }
}

/// One line of a test's own text, without what a terminal would obey.
fn shortened(text: &str) -> String {
    let mut line: String =
        text.chars().take(MOST_CHARACTERS).map(|it| if it.is_control() { ' ' } else { it }).collect();
    line.extend(text.chars().nth(MOST_CHARACTERS).map(|_| '…'));
    line
}

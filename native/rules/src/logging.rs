//! Which calls write to a log, in the usual libraries of Java and Kotlin.

/// Within these packages, only the loggers count, and not what configures them or receives their records.
const LIBRARIES: &[&str] = &[
    "android.util.",
    "ch.qos.logback.",
    "co.touchlab.kermit.",
    "com.google.common.flogger.",
    "io.github.aakira.napier.",
    "io.github.oshai.kotlinlogging.",
    "io.klogging.",
    "io.ktor.util.logging.",
    "io.netty.util.internal.logging.",
    "io.quarkus.logging.",
    "io.vertx.core.",
    "java.lang.",
    "java.util.logging.",
    "mu.",
    "org.apache.commons.logging.",
    "org.apache.juli.logging.",
    "org.apache.log4j.",
    "org.apache.logging.log4j.",
    "org.apache.maven.plugin.logging.",
    "org.gradle.api.logging.",
    "org.jboss.logging.",
    "org.slf4j.",
    "org.springframework.core.log.",
    "org.tinylog.",
    "reactor.util.",
    "timber.log.",
];

const LOGGERS: &str = "Log|Logger|Category|LogAccessor|LogBuilder|LoggingEventBuilder|LoggingApi|Timber|Napier";

const WRITES: &str = "(?:trace|debug|verbose|info|warn|warning|error|fatal|severe|fine|finer|finest|config|lifecycle|quiet|log)[fvp]?\
     |logrb|logIfEnabled|logMessage|processLog|printf|[vdiwea]|wtf|entering|exiting|throwing|catching|entry|exit|traceEntry|traceExit\
     |at|at[A-Z]\\w*|is\\w*Enabled\\w*|isLoggable|addArgument|addKeyValue|addMarker|setMessage|setCause|with[A-Z]\\w*";

const CONTEXTS: &str = "(?:MDC|NDC|ThreadContext)#(?:put|putAll|push|pop|remove|clear\\w*)";

/// A regular expression, for Java too, that matches `a.b.Owner#method` in full if that call is logging.
pub fn calls() -> String {
    let libraries = LIBRARIES.iter().map(|it| regex_lite::escape(it)).collect::<Vec<_>>().join("|");
    format!("(?:{libraries})[\\w.$]*(?:(?:{LOGGERS})(?:Kt|\\$\\w+)?#(?:{WRITES})(?:\\$default)?|{CONTEXTS})")
}

#[cfg(test)]
mod tests {
    use regex_lite::Regex;

    #[test]
    fn a_logger_writes_but_its_configuration_and_records_do_not() {
        let pattern = Regex::new(&format!("^(?:{})$", super::calls())).unwrap();
        let rows = [
            ("org.slf4j.Logger#info", true),
            ("org.slf4j.Logger#isDebugEnabled", true),
            ("org.slf4j.spi.LoggingEventBuilder#log", true),
            ("org.slf4j.MDC#put", true),
            ("java.lang.System$Logger#log", true),
            ("android.util.Log#d", true),
            ("timber.log.Timber$Forest#e", true),
            ("com.google.common.flogger.FluentLogger$Api#log", true),
            ("io.github.oshai.kotlinlogging.KLogger#debug", true),
            ("co.touchlab.kermit.Logger#i$default", true),
            ("org.slf4j.MDC#get", false),
            ("org.slf4j.LoggerFactory#getLogger", false),
            ("java.util.logging.Logger#setLevel", false),
            ("java.util.logging.Handler#publish", false),
            ("shop.AuditLogger#info", false),
        ];
        for (call, logs) in rows {
            assert_eq!(pattern.is_match(call), logs, "{call}");
        }
    }
}

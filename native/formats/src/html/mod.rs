//! One page that works offline. Rust embeds the results and every phrase about them; `page/` only lays them out.

mod change;
mod data;
mod excerpt;
mod mutants;
mod table;

use std::io::{self, Write};

use mutcrap_rules::report::Report;
use serde::Serialize;

use crate::{console, markup::Escaped, project::Project, words};

const HEAD: &str = include_str!("page/head.html");
const STYLES: [&str; 4] = [
    include_str!("page/base.css"),
    include_str!("page/overview.css"),
    include_str!("page/change.css"),
    include_str!("page/method.css"),
];
/// Each module comes after those that it imports.
const MODULES: [&str; 17] = [
    include_str!("page/dom.js"),
    include_str!("page/model.js"),
    include_str!("page/history.js"),
    include_str!("page/names.js"),
    include_str!("page/search.js"),
    include_str!("page/widgets.js"),
    include_str!("page/mutant.js"),
    include_str!("page/source.js"),
    include_str!("page/panel.js"),
    include_str!("page/summary.js"),
    include_str!("page/change.js"),
    include_str!("page/offenders.js"),
    include_str!("page/plot.js"),
    include_str!("page/squarify.js"),
    include_str!("page/treemap.js"),
    include_str!("page/table.js"),
    include_str!("page/main.js"),
];

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    write_asset(HEAD, out)?;
    writeln!(out, "<title>mutcrap {}</title>\n<style>", Escaped(&words::verdict(report)))?;
    STYLES.into_iter().try_for_each(|style| write_asset(style, out))?;
    writeln!(out, "</style>\n</head>\n<body>")?;
    write_plain(report, out)?;
    data::write(report, project, out)?;
    writeln!(out, r#"<script type="module">"#)?;
    // A browser loads no module from `file://`, so they are joined into one, without their imports.
    for module in MODULES {
        let after_imports = module.rfind("\nimport ").and_then(|last| module[last..].split_once(';'));
        write_asset(after_imports.map_or(module, |(_, code)| code), out)?;
    }
    writeln!(out, "</script>\n</body>\n</html>")
}

/// Line by line, so that the checkout's line ends do not reach the page.
fn write_asset(asset: &str, out: &mut impl Write) -> io::Result<()> {
    asset.lines().try_for_each(|line| writeln!(out, "{line}"))
}

/// The console's summary, for where scripts are blocked, as Jenkins does by default.
fn write_plain(report: &Report, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, r#"<div id="plain"><h1>{}</h1>"#, Escaped(&words::verdict(report)))?;
    writeln!(
        out,
        "<p>Scripts are blocked here. Download this file and open it to see the charts and sources.</p><pre>"
    )?;
    console::summary(report).iter().try_for_each(|line| writeln!(out, "{}", Escaped(&line.text)))?;
    writeln!(out, "</pre></div>")
}

/// An element that holds `value` as JSON, and that the browser does not parse until the page asks.
fn embed(id: &str, value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<script type="application/json" id="{id}">"#)?;
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, WithoutTags))?;
    writeln!(out, "</script>")
}

/// JSON with no `<`, which is all that could end its element.
struct WithoutTags;

impl serde_json::ser::Formatter for WithoutTags {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        for (position, part) in fragment.split('<').enumerate() {
            out.write_all(if position == 0 { b"" } else { b"\\u003c" })?;
            out.write_all(part.as_bytes())?;
        }
        Ok(())
    }
}

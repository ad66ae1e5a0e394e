//! Why a Go test run failed. `fixtures/go-streams` holds real output of `go test -json`, and of `go test -v`.

use std::{fs, path::Path};

use mutcrap::{DEADLINE_MARKER, reason_of, text};

use crate::support::*;

const FAIL: &str = "{\"Action\":\"fail\",\"Package\":\"calc\",\"Test\":\"TestAdd\"}\n";

fn stream(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/go-streams").join(name)).unwrap()
}

#[test]
fn program_and_library_give_each_real_stream_its_word() {
    let (project, expected) = (Project::empty(), stream("expected.tsv"));
    assert_eq!(expected.lines().count(), 13);
    for row in expected.lines().skip(1) {
        let [name, _, word] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let output = stream(&format!("{name}.txt"));
        assert_eq!(reason_of(&output), word, "{name}");
        assert_eq!(project.write("out", &output).run("verdict out").exits(0).text(), format!("{word}\n"), "{name}");
        assert_eq!(project.run("verdict --text out").exits(0).0.stdout, text(&output).as_bytes(), "{name}");
    }
}

#[test]
fn the_text_is_what_go_prints_without_json() {
    let timeless = |text: String| text.replace(|c: char| c.is_ascii_digit(), "");
    for name in ["assertion", "compile-error-package", "prints-build-fail", "two-packages"] {
        let mut seen = timeless(text(stream(&format!("{name}.txt"))));
        // Go adds this last line only without -json.
        seen += "FAIL\n";
        assert_eq!(seen, timeless(stream(&format!("{name}.plain.txt"))), "{name}");
    }
}

#[test]
fn other_output_and_a_cut_line_stay_as_they_are() {
    let others = "go: downloading\r\n{\"Action\":\"login\"}\n[\"fail\"]\n  x_test.go:9: {\"Action\":\"build-fail\"}\n";
    let cut = "{\"Action\":\"build-fail\",\"Impo";
    let mixed = format!("{others}{}{cut}", FAIL.replace('\n', "\r\n"));
    assert_eq!((reason_of(&mixed), text(&mixed)), ("assertion", format!("{others}{cut}")));
    assert_eq!(reason_of(format!("50%\r{FAIL}")), "assertion");
    assert_eq!(reason_of(&FAIL[..FAIL.len() - 2]), "unknown");
}

#[test]
fn the_marker_wins_but_only_outside_an_event() {
    assert_eq!(reason_of(format!("{FAIL}{{\"Action\":\"ou{DEADLINE_MARKER}")), "deadline");
    assert_eq!(reason_of(format!("{DEADLINE_MARKER}\n{{\"Action\":\"build-fail\"}}")), "deadline");
    assert_eq!(reason_of(format!("{{\"Action\":\"output\",\"Output\":\"{DEADLINE_MARKER}\"}}\n{FAIL}")), "assertion");
}

#[test]
fn bytes_that_never_were_a_stream_come_back_untouched_from_standard_input() {
    let project = Project::empty();
    for bytes in [&b""[..], b"a", b"\xef\xbb\xbfcaf\xe9\0\r\n\nno newline"] {
        let input = fs::File::open(project.write("out", bytes).path("out")).unwrap();
        assert_eq!(project.command().args(["verdict", "--text"]).stdin(input).output().unwrap().stdout, bytes);
    }
}

#[test]
fn output_that_powershell_redirected_is_read() {
    let utf16: Vec<_> = format!("\u{feff}{FAIL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    Project::empty().write("out", utf16).run("verdict out").exits(0).says("assertion");
}

#[test]
fn bad_input_and_usage_get_no_word() {
    let project = Project::empty();
    project.write("long", FAIL.to_owned() + &"x".repeat((16 << 20) + 1));
    project.run("verdict long").exits(2).says("long: line 2: the line is longer than the limit of 16 MiB");
    project.run("verdict gone").exits(2).says("Cannot read gone");
    project.run("verdict --deadline 30 -- go").exits(2).says("with its unit");
    project.run("verdict --deadline 30s").exits(2).says("COMMAND");
    project.run("verdict --deadline 30s -- ./gone").exits(2).says("Cannot run ./gone");
}

/// Only Linux can stop a process that has left its group.
#[cfg(target_os = "linux")]
mod deadline {
    use std::{process::Stdio, thread, time::Duration};

    use nix::{sys::signal, unistd::Pid};

    use super::*;

    /// Leaves two children behind, one of them in a session of its own.
    const PARENT: &str =
        "sleep 600 & echo $! > a; setsid sh -c 'echo $$ > b; exec sleep 600' & until [ -s b ]; do sleep 0.01; done";

    fn command(project: &Project, options: &str, script: &str) -> std::process::Command {
        let mut command = project.command();
        command.arg("verdict").args(options.split(' ')).args(["--", "sh", "-c", script]);
        command
    }

    fn assert_children_are_gone(project: &Project) {
        for child in ["a", "b"] {
            assert!(!Path::new("/proc").join(project.read(child).trim()).exists(), "child {child} lives");
        }
    }

    #[test]
    fn a_late_command_is_stopped_with_all_its_children() {
        let project = Project::empty();
        let output = command(&project, "--deadline 3s", &format!("{PARENT}; echo '{FAIL}'; wait")).output();
        assert_eq!(Ran(output.unwrap()).exits(0).text(), "deadline\n");
        assert_children_are_gone(&project);
    }

    #[test]
    fn the_marker_follows_the_text_on_a_line_of_its_own() {
        let output = command(&Project::empty(), "--text --deadline 2s", "printf half >&2; sleep 600").output();
        assert_eq!(Ran(output.unwrap()).exits(0).text(), format!("half\n{DEADLINE_MARKER}\n"));
    }

    #[test]
    fn children_that_outlive_a_command_neither_delay_nor_change_its_word() {
        let project = Project::empty();
        let output = command(&project, "--deadline 9m", &format!("{PARENT}; echo '{FAIL}'; exit 1")).output();
        assert_eq!(Ran(output.unwrap()).exits(0).text(), "assertion\n");
        assert_children_are_gone(&project);
    }

    #[test]
    fn an_interrupt_stops_the_command_and_gives_no_word() {
        let project = Project::empty();
        let mut command = command(&project, "--deadline 1m", &format!("{PARENT}; touch ready; wait"));
        let mut running = command.stdout(Stdio::piped()).spawn().unwrap();
        while !project.path("ready").exists() && running.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        signal::kill(Pid::from_raw(running.id().cast_signed()), signal::SIGTERM).unwrap();
        assert_eq!(Ran(running.wait_with_output().unwrap()).exits(130).text(), "");
        assert_children_are_gone(&project);
    }
}

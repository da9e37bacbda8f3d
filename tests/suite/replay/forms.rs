//! The same level and recording, in each form that users bring.

use crate::command::{crusade_reading, report};
use crate::support::{sample, tagged, turns, without_quotes};
use serde_json::{Value, json};

/// The text as editors, shells and forums change it.
fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |before, after| -> String {
        text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let text = format!("\u{feff}{}", each_line("", "\r"));
        text.encode_utf16().flat_map(bytes).collect()
    };
    vec![
        ("clean", text.into()),
        ("CRLF", each_line("", "\r").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("tabs", text.replace(' ', "\t").into()),
        ("more spaces", text.replace(' ', "   ").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("mail quoting", each_line("> > ", "").into()),
        ("quotation marks", each_line("\"", "\"").into()),
        ("code fence", format!("```\n{text}```\n").into()),
        ("indented", each_line("    ", " ").into()),
        ("blank lines", each_line("\n", "\n").into()),
        ("lower case", text.to_lowercase().into()),
        ("upper case", text.to_uppercase().into()),
        ("title", format!("3 rocks, my test\n{text}").into()),
        ("no last newline", text.trim_end().into()),
    ]
}

/// The text as players keep it in their code and their posts.
fn kept_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |before, after| {
        String::from_iter(text.lines().map(|line| format!("{before}{line}{after}\n")))
    };
    let marks = ["// ", "//", "/// ", "# ", "#", "-- ", "; ", "% ", "REM ", " * ", "' "];
    let mut forms = Vec::from_iter(marks.map(|mark| (mark, each_line(mark, ""))));
    forms.extend([
        ("block comment", format!("/*\n{text}*/\n")),
        ("tight block comment", format!("/* {} */\n", text.trim_end())),
        ("list of strings", format!("const input = [\n{}];\n", each_line("  \"", "\","))),
        ("single quotes", each_line("'", "',")),
        ("typographic quotes", each_line("“", "”")),
        ("joined strings", each_line("\"", "\\n\" +")),
        ("one string", format!("let input = (\"{}\" );\n", text.trim_end())),
        ("triple quotes", format!("INPUT = \"\"\"\n{text}\"\"\"\n")),
        ("post", format!("Test (2) fails for me:\n~~~\n{text}~~~\n3 days on it. Any idea why?\n")),
    ]);
    let kept = forms.into_iter().map(|(form, text)| (form, text.into()));
    kept.chain(saved_forms(text)).collect()
}

fn replayed(bytes: impl Into<Vec<u8>>) -> Value {
    without_quotes(report(bytes))
}

fn console(recording: &str, [error, output]: [&str; 2]) -> String {
    let frame = |(stderr, turn): (String, usize)| {
        let answer = tagged(&stderr, "[out]");
        format!("{error}{stderr}{output}\n{answer}You waited [in vain]\n{turn}\n9\n")
    };
    turns(recording).into_iter().zip(1..).map(frame).collect()
}

#[test]
fn a_level_reads_the_same_in_every_form() {
    let level = sample("temple.txt");
    let pictures = |bytes| {
        let run = crusade_reading(&["play", "-", "--show"], bytes);
        run.assert_says(0, "won in 22 turns");
        run.stdout.split("slowest").next().unwrap().to_owned()
    };
    let expected = pictures(level.clone().into());
    for (form, bytes) in kept_forms(&level) {
        assert_eq!(pictures(bytes), expected, "{form}");
    }
}

#[test]
fn a_recording_reads_the_same_in_every_form() {
    for name in ["lost-to-a-late-rock.log", "won-episode-1.log"] {
        let pure = sample(name);
        let expected = replayed(pure.clone());
        let english = console(&pure, ["Standard Error Stream:\n", "Standard Output Stream:"]);
        let french = console(&pure, ["Sortie d'erreur\u{a0}: ", "Sortie standard\u{a0}:"]);
        let chinese = console(&pure, ["标准错误流：", "标准输出流："]);
        let stamped =
            |stamp| String::from_iter(pure.lines().map(|line| format!("{stamp}{line}\n")));
        for text in ["12:00:01.250 ", "[12:00:01] DEBUG ", "bot | "].map(stamped) {
            assert_eq!(replayed(text.clone()), expected, "{text}");
        }
        for (form, bytes) in kept_forms(&turns(&pure).concat()) {
            assert_eq!(replayed(bytes), expected, "{form} of {name}");
        }
        let mentions = pure.replace("[out]", "about to write [out] WAIT after [in] 2 lines\n[out]");
        assert_eq!(replayed(mentions), expected);
        for text in [&pure, &english, &french, &chinese] {
            for (form, bytes) in saved_forms(text) {
                assert_eq!(replayed(bytes), expected, "{form} of\n{text}");
            }
        }
    }
}

#[test]
fn bare_input_reads_the_same_in_every_form() {
    let bare = tagged(&sample("lost-to-a-late-rock.log"), "[in]");
    let expected = replayed(bare.clone());
    for (form, bytes) in kept_forms(&bare) {
        assert_eq!(replayed(bytes), expected, "{form}");
    }
}

#[test]
fn a_test_run_reads_as_its_recording() {
    let pure = sample("lost-to-a-late-rock.log");
    let expected = replayed(pure.clone());
    let frames = turns(&pure).into_iter().map(|stderr| json!({ "stderr": stderr }));
    let run = json!({ "frames": Vec::from_iter([json!({})].into_iter().chain(frames)) });
    for run in [
        json!({ "success": run }),
        json!({ "success": true, "gameResult": run }),
        json!({ "success": { "gameResult": run } }),
        run,
    ] {
        // These would no longer be the same JSON.
        let forms = saved_forms(&format!("{run:#}\n")).into_iter();
        let changes_json = |form| ["quotation marks", "upper case", "lower case"].contains(&form);
        for (form, bytes) in forms.filter(|&(form, _)| !changes_json(form)) {
            assert_eq!(replayed(bytes), expected, "{form} of {run}");
        }
    }
}

#[test]
fn comments_beside_a_level_are_not_read() {
    let level = sample("route-that-dodges-a-rock.txt");
    let commented =
        format!("(2)\n# 7 5\n{level}# 6 2 RIGHT 3\n// 6 2 RIGHT 4\n").replace("TOP", "TOP  # Indy");
    let escaped = format!("\"{}\"", level.replace('\n', "\\n"));
    for text in [commented, escaped] {
        assert_eq!(text.parse::<crusade::referee::Level>().unwrap().to_string(), level);
    }
}

//! `lanebook score`

use super::{CommandResult, remark};
use crate::league::{Refusal, words};
use crate::scoring::{Mark, Scorecard, Scoring};
use serde::Serialize;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};

const LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    /// The balls, such as X 7/ 9- or 10 7 3 9 0; with none, each line of standard input is a game
    balls: Vec<String>,
    #[command(flatten)]
    style: CardStyle,
}

#[derive(clap::Args)]
pub struct CardStyle {
    /// ten-pin, no-tap-9, no-tap-8 or current-frame
    #[arg(long, value_name = "KIND", default_value_t, value_parser = scoring)]
    pub scoring: Scoring,
    /// One JSON object a game, in place of the text card
    #[arg(long)]
    json: bool,
}

pub fn scoring(text: &str) -> Result<Scoring, String> {
    text.parse().map_err(|_| format!("the kinds are {}", words::list(<Scoring as strum::VariantArray>::VARIANTS)))
}

/// `--` and `-8` are frames after `score`, so the balls are moved behind a real `--` for the parser.
pub fn shield_balls(arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_none_or(|command| command != "score") {
        return arguments;
    }
    let (mut options, mut balls) = (arguments[..2].to_vec(), Vec::new());
    for argument in &arguments[2..] {
        let text = argument.to_string_lossy();
        let is_option = text.starts_with('-') && text.contains(|c: char| c.is_alphabetic() && !"XxFfSs".contains(c));
        let is_value = options.last().is_some_and(|option| option == "--scoring");
        if is_option || is_value { &mut options } else { &mut balls }.push(argument.clone());
    }
    options.into_iter().chain(["--".into()]).chain(balls).collect()
}

#[derive(Serialize)]
struct Card {
    balls: Vec<u8>,
    score: u16,
    done: bool,
    through: [Option<u16>; 10],
    current_frame: Option<u8>,
    pending: Vec<u8>,
    splits: Vec<u8>,
    best_possible: u16,
}

impl CardStyle {
    pub fn print(&self, card: &Scorecard, out: &mut impl Write) -> io::Result<()> {
        if !self.json {
            return writeln!(out, "{}", card.text_card());
        }
        let splits =
            card.frames().iter().filter(|frame| frame.marks().iter().any(|mark| matches!(mark, Mark::Split(_))));
        let card = Card {
            balls: card.balls().map(|ball| ball.pins()).collect(),
            score: card.score_so_far(),
            done: card.is_done(),
            through: card.running_totals(),
            current_frame: card.current_frame(),
            pending: card.pending_frames().collect(),
            splits: splits.map(|frame| frame.number()).collect(),
            best_possible: card.best_possible(),
        };
        serde_json::to_writer(&mut *out, &card)?;
        writeln!(out)
    }
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let read =
            |text: &str| Scorecard::parse(text, self.style.scoring).map_err(|error| Refusal::new(error.to_string()));
        if !self.balls.is_empty() {
            return Ok(self.style.print(&read(&self.balls.join(" "))?, out)?);
        }
        let (mut input, mut line, mut refused) = (BufReader::new(io::stdin()), Vec::new(), 0);
        for number in 1u64.. {
            line.clear();
            // Someone typing games sees each card at once; a file still goes out in large writes.
            if input.buffer().is_empty() {
                out.flush()?;
            }
            if input.by_ref().take(LINE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let card = if line.len() as u64 > LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Err(Refusal::new(format!("The line is longer than {LINE_BYTES} bytes.")))
            } else {
                read(&encoding_rs::UTF_8.decode_with_bom_removal(&line).0)
            };
            refused += usize::from(card.is_err());
            match card {
                Ok(card) => self.style.print(&card, out)?,
                Err(cause) if self.style.json => writeln!(out, "{}", serde_json::json!({ "error": cause.cause }))?,
                Err(cause) => remark(format!("Line {number}: {cause}")),
            }
        }
        if refused == 0 {
            Ok(())
        } else {
            Err(Refusal::new(format!("{} could not be scored.", words::count(refused, "line"))).into())
        }
    }
}

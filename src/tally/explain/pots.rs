//! The working of a side pot, of one bracket, and of what a bowler takes home.

use crate::league::{BowlerId, Cents, PotId, Season, Week, words};
use crate::tally::Tally;
use crate::tally::pots::{PotEntrants, PotScore, Winner};

const LEADERS_NAMED: usize = 3;

/// `Ann Lee 231 (180 + 51)`
fn scored(season: &Season, (bowler, score): &(BowlerId, PotScore)) -> String {
    let name = season.bowler_name(*bowler);
    match *score {
        PotScore::NotIn => format!("{name} (not in yet)"),
        PotScore::Missed => format!("{name} (did not bowl it)"),
        PotScore::Bowled { scratch, handicap: 0 } => format!("{name} {scratch}"),
        PotScore::Bowled { scratch, handicap } => format!("{name} {} ({scratch} + {handicap})", scratch + handicap),
    }
}

fn leaders(season: &Season, field: &PotEntrants) -> String {
    let mut ranked = field.0.clone();
    ranked.sort_by_key(|(_, score)| std::cmp::Reverse(score.pins()));
    ranked.truncate(LEADERS_NAMED.max(field.winners().len()));
    words::list(ranked.iter().map(|it| scored(season, it)))
}

pub(super) fn pot(tally: &Tally<'_>, pot: PotId, week: Week) -> Option<Vec<String>> {
    let (season, result) = (tally.season(), tally.pot(pot, week)?);
    let terms = &result.night.terms;
    let mut lines = vec![season.terms_in_words(terms)];
    let parts = [
        (format!("Entries, {} × {}", result.entries, season.money(terms.fee)), terms.fee.times(result.entries)),
        ("Other tickets".to_owned(), result.night.other_takings),
        ("Carried over from earlier weeks".to_owned(), result.carried_in),
        (format!("Kept for {}", terms.keeper()), result.kept),
        ("Refunded for want of a full bracket".to_owned(), result.refunded()),
        ("Won".to_owned(), result.won()),
        ("Carried over, since nobody has won it".to_owned(), result.carried_over),
        ("Not decided yet".to_owned(), result.undecided),
    ];
    let parts = parts.into_iter().filter(|(_, amount)| !amount.is_zero());
    lines.extend(parts.map(|(what, amount)| format!("{what}: {}.", season.money(amount))));
    for high in &result.high_prizes {
        let state = if high.field.is_in() { "the best were" } else { "so far" };
        lines.push(format!(
            "{}, for {}: {state} {}.",
            high.title,
            season.money(high.amount),
            leaders(season, &high.field)
        ));
    }
    lines.extend(result.night.mystery_score.map(|score| format!("The mystery score is {score}.")));
    lines.extend(result.night.seed.map(|seed| format!("The brackets were drawn from the seed {seed}.")));
    Some(lines)
}

pub(super) fn bracket(tally: &Tally<'_>, pot: PotId, week: Week, number: u16) -> Option<Vec<String>> {
    let season = tally.season();
    let bracket = tally.pot(pot, week)?.brackets.into_iter().find(|bracket| bracket.number == number)?;
    let mut lines = Vec::new();
    for (game, round) in (1..).zip(&bracket.rounds) {
        for played in round.iter().filter(|played| !played.field().0.is_empty()) {
            let winners = played.winners();
            let names = words::list(winners.iter().map(|bowler| season.bowler_name(*bowler)));
            let outcome = match winners.len() {
                0 => "Not decided yet.".to_owned(),
                1 => format!("{names} wins."),
                _ if game < bracket.rounds.len() => format!("{names} tie, and go on together."),
                _ => format!("{names} tie, and split both prizes."),
            };
            let scores = words::list(played.field().0.iter().map(|it| scored(season, it)));
            lines.push(format!("Game {game}: {scores}. {outcome}"));
        }
    }
    for (bowler, finish, amount) in &bracket.prizes {
        lines.push(format!("{}, {finish}: {}.", season.bowler_name(*bowler), season.money(*amount)));
    }
    Some(lines)
}

pub(super) fn winnings(tally: &Tally<'_>, bowler: BowlerId, week: Week) -> Vec<String> {
    let season = tally.season();
    let (mut lines, mut paid_in, mut due) = (Vec::new(), Cents::ZERO, Cents::ZERO);
    for result in tally.pots(week..=week) {
        let (name, fee) = (season.pot_name(result.night.pot), result.night.terms.fee);
        paid_in += season.cost_of_entries(result.night.pot, week, bowler);
        due += result.due_to_bowlers().get(&bowler).copied().unwrap_or_default();
        for prize in result.prizes.iter().filter(|prize| prize.winner == Winner::Bowler(bowler)) {
            lines.push(format!("{name}. {}, for {}.", prize.prize, season.money(prize.amount)));
        }
        for (_, entries) in result.refunds.iter().filter(|(refunded, _)| *refunded == bowler) {
            lines.push(format!("{name}. Refund of {entries} × {}, for want of a full bracket.", season.money(fee)));
        }
    }
    lines.insert(0, format!("Side pots: {} paid in, and {} to take home.", season.money(paid_in), season.money(due)));
    lines
}

//! Any fact in a secretary's words.

use crate::league::{
    BowlerId, Cents, Fact, Forfeit, Game, Membership, Method, PaymentKind, Pins, PotId, Role, Season, SessionId,
    SessionKind, Setup, Spot, TeamId, Timing, Week, words,
};
use std::fmt::{self, Display};

/// What a fact is about, and each thing that it says of that.
pub(super) struct Statement {
    subject: String,
    /// Two facts of one kind have the same number, in the same order.
    parts: Vec<Option<String>>,
}

fn named(name: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!("{name} {value}"))
}

fn text(name: &str, value: &str) -> Option<String> {
    named(name, (!value.is_empty()).then(|| words::quoted(value)))
}

fn timing(timing: Timing) -> Option<String> {
    match timing {
        Timing::OnTheNight => None,
        Timing::Postponed => Some("postponed".to_owned()),
        Timing::BowledAhead => Some("bowled ahead".to_owned()),
        Timing::MadeUp { after } => Some(format!("bowled after week {after}")),
    }
}

fn highs(highs: [Option<Pins>; 4]) -> impl Iterator<Item = Option<String>> {
    let names = ["high game", "high series", "high handicap game", "high handicap series"];
    names.into_iter().zip(highs).map(|(name, pins)| named(name, pins))
}

impl Statement {
    pub fn of(season: &Season, fact: &Fact) -> Self {
        let about = |subject: String, parts: Vec<Option<String>>| Self { subject, parts };
        let bowler = |bowler: BowlerId| season.bowler_name(bowler).to_owned();
        let team = |team: TeamId| season.team_name(team).to_owned();
        let side = |session: SessionId, id: TeamId| {
            format!("{}, {}", words::capitalized(&season.session_label(session)), team(id))
        };
        let money = |name: &str, amount: Cents| Some(format!("{name} {}", season.money(amount)));
        let pot_night = |pot: PotId, week: Week| format!("{}, week {week}", season.pot_name(pot));
        match fact {
            Fact::League(it) => about("The league".to_owned(), vec![named("name", Some(&it.name))]),
            Fact::Setup(it) => about("The season".to_owned(), setup(it)),
            Fact::Bowler(it) => about(
                it.name.to_string(),
                vec![
                    named("name", Some(&it.name)),
                    named("sorted under", it.surname.as_ref()),
                    named("Bowler ID", it.number.as_ref()),
                    text("phone", &it.phone),
                    text("email", &it.email),
                    text("address", &it.address),
                    named("born", it.birth_date),
                    named("parent", it.parent.as_ref()),
                ],
            ),
            Fact::Team(it) => about(
                it.name.to_string(),
                vec![
                    named("name", Some(&it.name)),
                    named("number", Some(it.number)),
                    named("captain", it.captain.map(bowler)),
                    named("division", it.division.as_ref()),
                    named("first week", Some(it.first_week)),
                    named("last week", it.last_week),
                ],
            ),
            Fact::Member(it) => about(
                bowler(it.bowler),
                vec![
                    named("class", it.class.as_ref()),
                    named("entering average", it.entering_average),
                    (it.membership == Membership::Paid).then(|| "membership paid".to_owned()),
                    (it.membership == Membership::PaidElsewhere).then(|| "membership paid elsewhere".to_owned()),
                    (it.carried_games > 0)
                        .then(|| format!("{} pins carried in {}", it.carried_pins, games(it.carried_games))),
                ],
            ),
            Fact::RosterMove(it) => about(
                format!("{}, from week {}", bowler(it.bowler), it.from),
                vec![Some(season.place_name(Some(it.place)).to_owned()), named("roster position", Some(it.order))],
            ),
            Fact::Session(it) => about(
                words::capitalized(&it.label()),
                vec![
                    it.date.map(words::date),
                    text("note", &it.note),
                    it.games.map(|games| words::count(games, "game")),
                ],
            ),
            Fact::Side(it) => about(
                side(it.session, it.team),
                vec![
                    named("lane", it.lane),
                    timing(it.timing),
                    forfeit(it.forfeit, season.terms(it.session).games),
                    it.is_forfeit_afterward.then(|| "the forfeit declared afterward".to_owned()),
                    it.won_tie_break.then(|| "the extra frames won".to_owned()),
                ],
            ),
            Fact::GameLane(it) => {
                about(format!("{}, game {}", side(it.session, it.team), it.game), vec![named("lane", Some(it.lane))])
            }
            Fact::Game(it) => {
                about(format!("{}, game {}", side(it.at.session, it.at.team), it.at.number), game(season, it))
            }
            Fact::PaperTotal(it) => about(
                format!("{}, game {}", side(it.session, it.team), it.game),
                vec![named("total on the paper", Some(it.pins))],
            ),
            Fact::FixedAverage(it) => about(
                format!("{}, week {}", bowler(it.bowler), it.week),
                vec![named("average fixed at", Some(it.average)), text("reason", &it.reason)],
            ),
            Fact::Adjustment(it) => about(
                format!("{}, adjustment in week {}", team(it.team), it.week),
                vec![
                    named("won", Some(it.won)),
                    named("lost", Some(it.lost)),
                    named("scratch pins", Some(it.scratch_pins).filter(|pins| *pins != 0)),
                    named("pins", Some(it.total_pins).filter(|pins| *pins != 0)),
                    it.brought_forward.then(|| "brought forward".to_owned()),
                    text("reason", &it.reason),
                ],
            ),
            Fact::BowlerTotals(it) => {
                let mut parts = vec![Some(format!("{} pins in {}", it.pins, games(it.games)))];
                parts.extend([named("won", it.won), named("lost", it.lost)]);
                parts.extend(highs([it.high_game, it.high_series, it.high_handicap_game, it.high_handicap_series]));
                about(format!("{}, totals through week {}", bowler(it.bowler), it.week), parts)
            }
            Fact::TeamTotals(it) => {
                let mut parts = vec![named("won", Some(it.won)), named("lost", Some(it.lost))];
                parts.push(named("unearned", Some(it.unearned).filter(|points| !points.is_zero())));
                parts.extend([named("scratch pins", it.scratch_pins), named("pins", it.total_pins)]);
                parts.extend(highs([it.high_game, it.high_series, it.high_handicap_game, it.high_handicap_series]));
                about(format!("{}, totals through week {}", team(it.team), it.week), parts)
            }
            Fact::MoneySoFar(it) => about(
                "Money so far".to_owned(),
                vec![
                    named("through week", Some(it.week)),
                    money("prize fund", it.prize_fund),
                    money("lineage", it.lineage),
                    money("expenses", it.expenses),
                ],
            ),
            Fact::Payment(it) => about(
                format!("{}, week {}", it.account().map_or(it.kind.label(), |who| season.account_name(who)), it.week),
                vec![
                    money(
                        if it.kind.has_account() && it.kind != PaymentKind::Dues { it.kind.into() } else { "paid" },
                        it.amount,
                    ),
                    (it.method != Method::Cash).then(|| it.paid().how()),
                    text("note", &it.note),
                    named("on the statement of week", it.cleared),
                ],
            ),
            Fact::Deposit(it) => about(
                format!("Deposit, week {}", it.week),
                vec![
                    money("cash", it.cash),
                    money("checks", it.checks),
                    it.counted.and_then(|counted| money("counted", counted)),
                    text("note", &it.note),
                    named("on the statement of week", it.cleared),
                ],
            ),
            Fact::BankStatement(it) => about(
                format!("Bank statement, week {}", it.week),
                vec![Some(words::date(it.date)), money("balance", it.balance)],
            ),
            Fact::Pot(it) => about(
                it.name.to_string(),
                vec![Some(season.terms_in_words(&it.terms)), named("last week", it.last_week)],
            ),
            Fact::PotNight(it) => about(
                pot_night(it.pot, it.week),
                vec![
                    Some(season.terms_in_words(&it.terms)),
                    if it.other_takings.is_zero() { None } else { money("other takings", it.other_takings) },
                    named("mystery score", it.mystery_score),
                    named("won by", it.winner.as_ref()),
                    named("seed", it.seed),
                ],
            ),
            Fact::PotEntry(it) => about(
                format!("{}, {}", pot_night(it.pot, it.week), bowler(it.bowler)),
                vec![named("entries", Some(it.entries)), it.paid_out.and_then(|paid| money("paid out", paid))],
            ),
            Fact::BracketSeat(it) => about(
                format!("{}, bracket {}, seat {}", pot_night(it.pot, it.week), it.bracket, it.seat),
                vec![Some(bowler(it.bowler))],
            ),
            Fact::StatedChampion(it) => about(format!("The champion of {}", it.season_name), Vec::new()),
            Fact::Logo(_) => about("The logo".to_owned(), Vec::new()),
            Fact::IssuedSheet(it) => about(format!("The sheet issued for week {}", it.week), Vec::new()),
        }
    }

    /// `Week 1, Cats, game 1: Ann Lee 187 becomes Ann Lee 178`
    pub fn becomes(&self, new: &Self) -> String {
        let difference = |(old, new): (&Option<String>, &Option<String>)| match (old, new) {
            _ if old == new => None,
            (Some(old), Some(new)) => Some(format!("{old} becomes {new}")),
            (Some(old), None) => Some(format!("no longer {old}")),
            (None, new) => named("now", new.as_ref()),
        };
        let differences: Vec<String> = self.parts.iter().zip(&new.parts).filter_map(difference).collect();
        let what = if differences.is_empty() { "details change".to_owned() } else { differences.join("; ") };
        format!("{}: {what}", self.subject)
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<&str> = self.parts.iter().flatten().map(String::as_str).collect();
        write!(f, "{}{}{}", self.subject, if parts.is_empty() { "" } else { ": " }, parts.join(", "))
    }
}

fn games(count: i32) -> String {
    words::count(count, "game")
}

fn game(season: &Season, game: &Game) -> Vec<Option<String>> {
    let outcome = if game.outcome.has_balls() { game.outcome.to_cell() } else { game.outcome.to_string() };
    let who = match (game.bowler, game.at.spot) {
        (Some(bowler), _) => season.bowler_name(bowler).to_owned(),
        (None, Spot::TEAM) => "Baker score".to_owned(),
        (None, spot) => format!("spot {}", spot.0),
    };
    vec![
        Some(format!("{who} {outcome}")),
        (game.role == Role::Substitute).then(|| format!("{who} as a substitute")),
        (game.in_average != game.role.is_usually_in_average())
            .then(|| format!("{who} {} the average", if game.in_average { "in" } else { "out of" })),
        game.is_confirmed().then(|| format!("{who} confirmed")),
        timing(game.timing).map(|timing| format!("{who} {timing}")),
    ]
}

fn forfeit(forfeit: Forfeit, games: u8) -> Option<String> {
    match forfeit {
        Forfeit::NONE => None,
        _ if forfeit.covers_all(games) => Some("a forfeit".to_owned()),
        _ => Some(format!("a forfeit of {}", forfeit.games_in_words(games))),
    }
}

fn setup(setup: &Setup) -> Vec<Option<String>> {
    let details = &setup.details;
    let officers = words::list(details.officers.iter().map(|officer| format!("{} ({})", officer.name, officer.office)));
    vec![
        named("name", Some(&setup.name)),
        named("center", details.center.as_ref()),
        named("start", details.start_time.map(|time| time.format("%H:%M"))),
        named("certification", details.certification.as_ref()),
        named("fee to the association", details.membership_fee),
        named("officers", Some(officers).filter(|officers| !officers.is_empty())),
    ]
}

/// What new facts are listed as. The summary counts the games, and nobody counts dates or lanes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Addition {
    Scores,
    Dates,
    Lanes,
    RosterPlaces,
    /// With the noun for one.
    Counted(&'static str),
}

impl Addition {
    pub fn in_words(self, count: usize) -> String {
        match self {
            Self::Scores => "scores".to_owned(),
            Self::Dates => "dates".to_owned(),
            Self::Lanes => "lanes".to_owned(),
            Self::RosterPlaces => "places on the rosters".to_owned(),
            Self::Counted(noun) => words::count(count, noun),
        }
    }
}

/// The week that a new fact is counted under, and what it is one of. A new season, a blank game
/// and a bare membership are only the frame for other facts.
pub(super) fn kind(season: &Season, fact: &Fact) -> Option<(Option<Week>, Addition)> {
    use Addition::{Counted, Dates, Lanes, RosterPlaces, Scores};
    let night = |session: SessionId| Some(season.week_of(session));
    Some(match fact {
        Fact::League(_) | Fact::Setup(_) => return None,
        Fact::Game(it) if it.outcome.is_blank() => return None,
        Fact::Member(it) if it.carried_games > 0 => (None, Counted("carried average")),
        Fact::Member(it) if it.entering_average.is_none() => return None,
        Fact::Member(_) => (None, Counted("entering average")),
        Fact::Bowler(_) => (None, Counted("bowler")),
        Fact::Team(_) => (None, Counted("team")),
        // A roster holds from its week on.
        Fact::RosterMove(_) => (None, RosterPlaces),
        Fact::Session(it) if it.kind == SessionKind::RollOff => (Some(it.week), Counted("roll-off")),
        Fact::Session(it) if it.date.is_none() => return None,
        Fact::Session(it) => (Some(it.week), Dates),
        Fact::Side(it) if it.forfeit != Forfeit::NONE => (night(it.session), Counted("forfeit")),
        Fact::Side(it) if it.timing == Timing::Postponed => (night(it.session), Counted("postponed team")),
        Fact::Side(it) if it.lane.is_none() => return None,
        Fact::Side(it) => (night(it.session), Lanes),
        Fact::GameLane(it) => (night(it.session), Lanes),
        Fact::Game(it) => (night(it.at.session), Scores),
        Fact::PaperTotal(it) => (night(it.session), Counted("paper total")),
        Fact::FixedAverage(it) => (Some(it.week), Counted("fixed average")),
        Fact::Adjustment(it) => (Some(it.week), Counted("adjustment")),
        Fact::BowlerTotals(it) => (Some(it.week), Counted("bowler total")),
        Fact::TeamTotals(it) => (Some(it.week), Counted("team total")),
        Fact::MoneySoFar(it) => (Some(it.week), Counted("opening balance")),
        Fact::Payment(it) => (Some(it.week), Counted("payment")),
        Fact::Deposit(it) => (Some(it.week), Counted("deposit")),
        Fact::BankStatement(it) => (Some(it.week), Counted("bank statement")),
        Fact::Pot(_) => (None, Counted("side pot")),
        Fact::PotNight(it) => (Some(it.week), Counted("side pot")),
        Fact::PotEntry(it) => (Some(it.week), Counted("pot entrant")),
        Fact::BracketSeat(it) => (Some(it.week), Counted("bracket seat")),
        Fact::StatedChampion(_) => (None, Counted("champion")),
        Fact::Logo(_) => (None, Counted("logo")),
        Fact::IssuedSheet(it) => (Some(it.week), Counted("issued sheet")),
    })
}

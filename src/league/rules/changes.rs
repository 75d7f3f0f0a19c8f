//! What differs between two sets of rules, in a bowler's words.

use super::*;
use crate::league::{Cents, words};
use std::fmt::Display;

/// How many changes the journal spells out.
const MOST_IN_A_SENTENCE: usize = 3;

impl Rules {
    /// Those that can move a score, an average or a place.
    pub fn changes_in_play(&self, now: &Self) -> Vec<String> {
        let mut changes = Changes { was: self, now, said: Vec::new() };
        changes.averages_and_handicap();
        changes.missing_bowlers();
        changes.points();
        changes.season();
        changes.said
    }

    /// `Changed the rules. Games a night: now 4 (was 3)`
    pub fn journal_sentence(&self, now: &Self) -> String {
        let mut changes = Changes { was: self, now, said: self.changes_in_play(now) };
        changes.prizes_and_money();
        let mut said = changes.said;
        if said.len() > MOST_IN_A_SENTENCE {
            let more = said.drain(MOST_IN_A_SENTENCE..).count();
            said.push(format!("and {more} more"));
        }
        if said.is_empty() { "Changed the rules".to_owned() } else { format!("Changed the rules. {}", said.join("; ")) }
    }
}

struct Changes<'a> {
    was: &'a Rules,
    now: &'a Rules,
    said: Vec<String>,
}

fn plain(value: impl Display) -> String {
    value.to_string()
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

fn some(noun: &'static str) -> impl Fn(Option<u16>) -> String {
    move |number| words::or_none(number.map(|number| words::count(number, noun)))
}

fn list_or_none<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    words::or_none(Some(words::list(items)).filter(|list| !list.is_empty()))
}

fn weeks(weeks: &impl AsRef<[Week]>) -> String {
    let weeks = weeks.as_ref();
    words::or_none((!weeks.is_empty()).then(|| words::weeks(weeks)))
}

fn by_class(scores: &BTreeMap<Class, u16>) -> String {
    list_or_none(scores.iter().map(|(class, score)| format!("{score} for {}", class.as_str())))
}

fn unopposed(method: UnopposedMethod) -> &'static str {
    match method {
        UnopposedMethod::Earn => "earned against the team's averages",
        UnopposedMethod::Award => "awarded",
        UnopposedMethod::None => "not given",
    }
}

impl<'a> Changes<'a> {
    fn compare<T: PartialEq, W: Display>(&mut self, what: &str, rule: impl Fn(&'a Rules) -> T, say: impl Fn(T) -> W) {
        let (was, now) = (rule(self.was), rule(self.now));
        if was != now {
            self.said.push(format!("{what}: now {} (was {})", say(now), say(was)));
        }
    }

    /// For a rule too long to repeat.
    fn mention<T: PartialEq>(&mut self, what: &str, rule: impl Fn(&'a Rules) -> T) {
        self.said.extend((rule(self.was) != rule(self.now)).then(|| what.to_owned()));
    }

    fn averages_and_handicap(&mut self) {
        self.compare("Kind of bowling", |it| it.scoring, plain);
        self.compare("Bowlers in a lineup", |it| it.lineup, plain);
        self.compare("Games a night", |it| it.games, plain);
        let entering =
            |it: &Rules| it.average.entering_weeks.map_or((it.average.entering_games, "game"), |weeks| (weeks, "week"));
        self.compare("Time on the book average", entering, |(number, noun)| words::count(number, noun));
        self.compare("Average for a bowler who has none", |it| it.average.assigned, words::or_none);
        self.compare(
            "Games in an average",
            |it| it.average.rolling_games,
            |games| games.map_or("all".to_owned(), |games| format!("the latest {games}")),
        );
        self.compare("Limit on an average's drop", |it| it.average.max_drop, some("pin"));
        self.compare(
            "Handicap",
            |it| it.handicap.method,
            |method| match method {
                HandicapMethod::None => "none",
                HandicapMethod::Individual => "for each bowler",
                HandicapMethod::Team => "for the team",
                HandicapMethod::TeamDifference => "on the difference between the teams",
            },
        );
        self.compare(
            "Handicap",
            |it| (it.handicap.share(), it.handicap.base),
            |(share, base)| format!("{share} of {base}"),
        );
        self.compare("Handicap below zero", |it| it.handicap.negative, yes_or_no);
        self.compare("Limit on handicap", |it| it.handicap.max, some("pin"));
    }

    fn missing_bowlers(&mut self) {
        self.compare(
            "Absent score",
            |it| it.absent.score.ok_or(it.absent.less()),
            |score| score.map_or_else(|less| format!("the average less {less}"), plain),
        );
        self.compare("Absent scores by class", |it| &it.absent.by_class, by_class);
        self.compare("Handicap on an absent score", |it| it.absent.handicap, yes_or_no);
        self.compare("Vacancy score", |it| it.vacant.score, plain);
        self.compare("Vacancy scores by class", |it| &it.vacant.by_class, by_class);
        self.compare(
            "A vacancy's handicap",
            |it| it.vacant.average,
            |average| average.map_or("from its score".to_owned(), |average| format!("from an average of {average}")),
        );
        self.compare("Points for a bye", |it| it.unopposed.method, unopposed);
        self.compare(
            "Points after a forfeit",
            |it| it.unopposed.forfeit_method,
            |it| it.map_or("as for a bye", unopposed),
        );
        self.compare("Allowance for each bowler with no opponent", |it| it.unopposed.less(), plain);
        self.compare("Allowance for a whole team with no opponent", |it| it.unopposed.team_less_pins, some("pin"));
    }

    fn points(&mut self) {
        self.compare("Points for a game", |it| it.points.game, plain);
        self.compare("Points for the series", |it| it.points.series, plain);
        self.compare("Points for a bowler's game", |it| it.points.bowler_game, plain);
        self.compare("Points for a bowler's series", |it| it.points.bowler_series, plain);
        self.compare(
            "Points of a spot that both teams leave empty",
            |it| it.points.empty_spots,
            |rule| match rule {
                EmptySpots::GameWinner => "go with the team's game",
                EmptySpots::Unearned => "go unearned",
                EmptySpots::Compete => "go to the higher score",
            },
        );
        self.compare("Pins for an extra point", |it| it.points.per_pins, words::or_none);
        self.compare("Unearned points count as lost", |it| it.points.unearned_as_lost, yes_or_no);
    }

    fn season(&mut self) {
        self.compare("Weeks in the season", |it| it.season.weeks, plain);
        self.compare(
            "Parts of the season",
            |it| &it.season.parts,
            |parts| {
                if parts.is_empty() { "one".to_owned() } else { format!("{} weeks", words::list(parts)) }
            },
        );
        self.compare("Position rounds", |it| &it.season.position_rounds, weeks);
        self.compare("Fun weeks", |it| &it.season.fun_weeks, weeks);
        self.compare("Tie-breaks", |it| &it.season.tie_breaks, list_or_none);
        self.compare(
            "The title",
            |it| it.season.title,
            |rule| match rule {
                TitleRule::RollOff => "by roll-off",
                TitleRule::Points => "by season points",
            },
        );
        self.compare(
            "Opponents",
            |it| it.season.opponents,
            |rule| match rule {
                Opponents::EachNight => "one a night",
                Opponents::EachGame => "a new one each game",
            },
        );
    }

    fn prizes_and_money(&mut self) {
        self.compare("Bowling", |it| it.season.every, |every| format!("every {every}"));
        self.compare("First lane", |it| it.season.first_lane, plain);
        self.compare("Games for an average to carry to next season", |it| it.average.min_games_to_carry, plain);
        self.mention("What makes a legal lineup", |it| &it.legal_lineup);
        self.mention("Who is listed for high scores", |it| &it.highs);
        self.mention("The league's awards", |it| &it.awards);
        self.mention("The prize list", |it| &it.prizes);
        let weekly_fee = |it: &'a Rules| {
            it.fees.as_ref().map(|fees| (fees.lineage + fees.prize_fund + fees.expenses, &fees.currency))
        };
        self.compare("Weekly fee", weekly_fee, |fee| {
            words::or_none(fee.map(|(fee, currency): (Cents, _)| fee.in_currency(currency)))
        });
        if weekly_fee(self.was) == weekly_fee(self.now) {
            self.mention("How fees are charged and shared out", |it| &it.fees);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rules;
    use serde_json::{Value, json};

    fn sentence(was: &str, now: &str) -> String {
        was.parse::<Rules>().unwrap().journal_sentence(&now.parse().unwrap())
    }

    #[test]
    fn a_change_of_rules_is_told_in_a_bowlers_words() {
        assert_eq!(
            sentence("season.position_rounds = [16, 32]", "season.position_rounds = [3, 16, 32]"),
            "Changed the rules. Position rounds: now weeks 3, 16 and 32 (was weeks 16 and 32)"
        );
        assert_eq!(
            sentence("", "handicap.base = 210\nabsent.score = 130"),
            "Changed the rules. Handicap: now 90% of 210 (was 90% of 220); Absent score: now 130 (was the average less 10 pins)"
        );
    }

    /// The path of each number, switch or unset key, with another value for it.
    fn other_values(value: &Value, path: &str) -> Vec<(String, Value)> {
        let other = match value {
            Value::Object(table) => {
                return table.iter().flat_map(|(key, it)| other_values(it, &format!("{path}/{key}"))).collect();
            }
            Value::Bool(is_so) => json!(!is_so),
            Value::Number(number) => json!(number.as_f64().unwrap() as u16 + 1),
            Value::Null => json!(7),
            Value::Array(_) => json!([7]),
            Value::String(_) => return Vec::new(),
        };
        vec![(path.to_owned(), other)]
    }

    #[test]
    fn no_number_or_switch_can_change_without_a_word() {
        let was: Rules = "fees = {}".parse().unwrap();
        let keys = serde_json::to_value(&was).unwrap();
        let mut tried = 0;
        for (path, other) in other_values(&keys, "") {
            let mut changed = keys.clone();
            *changed.pointer_mut(&path).unwrap() = other;
            let Ok(now) = serde_json::from_value::<Rules>(changed) else { continue };
            assert_ne!(was.journal_sentence(&now), "Changed the rules", "{path}");
            tried += 1;
        }
        assert!(tried > 45, "only {tried} keys were tried");
    }
}

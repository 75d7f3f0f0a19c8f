//! What has been decided about a new league, the rules that it comes to, and the same in plain words.

use crate::app::locale;
use crate::jobs::new_league::NewLeague;
use crate::league::rules::{Fees, Opponents, Preset};
use crate::league::schedule::{parse_date, parse_dates};
use crate::league::{Cents, Class, Refusal, Rules, words};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Parts {
    #[strum(to_string = "One race all season")]
    One = 1,
    Halves = 2,
    Thirds = 3,
    Quarters = 4,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum PositionRounds {
    None,
    #[strum(to_string = "The season's last week")]
    LastWeek,
    #[strum(to_string = "The last week of each part")]
    EachPart,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Classes {
    #[strum(to_string = "Men and women apart")]
    MenAndWomen,
    #[strum(to_string = "Men, women and juniors apart")]
    WithJuniors,
    #[strum(to_string = "Everyone together")]
    None,
}

pub struct LeagueAnswers {
    pub name: String,
    pub first_night: String,
    pub holidays: String,
    pub preset: Preset,
    /// Less what the answers below add to them.
    pub rules: Rules,
    pub parts: Parts,
    pub position_rounds: PositionRounds,
    pub classes: Classes,
    pub lineage: String,
    pub prize_fund: String,
    pub locale: locale::Locale,
}

impl LeagueAnswers {
    pub fn usual() -> Self {
        Self {
            name: String::new(),
            first_night: words::date(chrono::Local::now().date_naive()),
            holidays: String::new(),
            preset: Preset::MixedHandicap,
            rules: Rules::for_a_new_league(),
            parts: Parts::One,
            position_rounds: PositionRounds::None,
            classes: Classes::MenAndWomen,
            lineage: String::new(),
            prize_fund: String::new(),
            locale: locale::system(),
        }
    }

    fn fees(&self) -> Result<Option<Fees>, Refusal> {
        let read = |text: &str| (!text.trim().is_empty()).then(|| text.parse::<Cents>()).transpose();
        let lineage = read(&self.lineage).map_err(|refusal| refusal.at("Lineage"))?;
        let prize_fund = read(&self.prize_fund).map_err(|refusal| refusal.at("Prize fund"))?;
        Ok(lineage.or(prize_fund).map(|_| Fees {
            currency: self.locale.currency.to_owned(),
            lineage: lineage.unwrap_or_default(),
            prize_fund: prize_fund.unwrap_or_default(),
            ..Fees::default()
        }))
    }

    fn rules_without_fees(&self) -> Rules {
        let mut rules = self.rules.clone();
        let season = &mut rules.season;
        season.divide_into(self.parts as u16);
        let ends = season.all_parts().into_iter().map(|part| *part.weeks.end());
        season.position_rounds = match self.position_rounds {
            PositionRounds::None => Vec::new(),
            PositionRounds::LastWeek => ends.rev().take(1).collect(),
            PositionRounds::EachPart => ends.collect(),
        };
        let classes: &[&str] = match self.classes {
            Classes::MenAndWomen => &["men", "women"],
            Classes::WithJuniors => &["men", "women", "juniors"],
            Classes::None => &[],
        };
        rules.classes = classes.iter().filter_map(|class| class.parse().ok()).collect();
        rules
    }

    /// With no teams yet.
    pub fn league(&self) -> Result<NewLeague, Refusal> {
        let at = |place: &'static str| move |cause: Refusal| cause.at(place);
        if self.rules.season.first_lane.is_multiple_of(2) {
            return Err(Refusal::new("A pair of lanes starts on an odd lane.").at("First lane"));
        }
        Ok(NewLeague {
            name: self.name.parse().map_err(at("League name"))?,
            first_night: parse_date(&self.first_night).map_err(at("First night"))?,
            skipped: parse_dates(&self.holidays).map_err(at("No bowling on"))?,
            rules: Rules { fees: self.fees()?, ..self.rules_without_fees() }.checked()?,
            paper: self.locale.paper,
            teams: Vec::new(),
            team_count: 0,
            namesakes: Default::default(),
        })
    }

    pub fn summary(&self) -> String {
        let rules = self.rules_without_fees();
        let (season, handicap) = (&rules.season, &rules.handicap);
        let each_game = (season.opponents == Opponents::EachGame).then_some(", each against a new opponent,");
        let night = format!(
            "{} {} of {}{} for {} a night, {}.",
            if rules.lineup == 1 { "Singles bowl".to_owned() } else { format!("Teams of {} bowl", rules.lineup) },
            words::count(rules.games, "game"),
            rules.scoring,
            words::or_blank(each_game),
            words::count(rules.points_a_match(), "point"),
            if handicap.is_used() {
                format!("with a handicap of {} of {}", handicap.share(), handicap.base)
            } else {
                "scratch".to_owned()
            },
        );
        let parts = (!season.parts.is_empty())
            .then(|| format!(" in parts of {}, whose winners roll off", words::list(&season.parts)));
        let rounds = (!season.position_rounds.is_empty())
            .then(|| format!("; first meets second in {}", words::weeks(&season.position_rounds)));
        let weeks = format!(
            "The season is {}{}{}.",
            words::count(season.weeks, "week"),
            words::or_blank(parts),
            words::or_blank(rounds)
        );
        let classes = words::capitalized(&words::list(rules.classes.iter().map(Class::as_str)));
        let classes = (!classes.is_empty()).then(|| format!("{classes} have their own high scores."));
        let money = match self.fees() {
            Ok(Some(fees)) => {
                format!("A night costs {}.", (fees.lineage + fees.prize_fund).in_currency(&fees.currency))
            }
            Ok(None) => "With no fee, Lanebook keeps no money.".to_owned(),
            Err(refusal) => refusal.cause,
        };
        [night, weeks].into_iter().chain(classes).chain([money]).collect::<Vec<_>>().join(" ")
    }
}

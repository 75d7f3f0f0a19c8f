//! A book of generated leagues, bowled ball by ball by simulated bowlers.

mod money;
mod names;

use super::new_league::{NewLeague, season_name};
use super::{Failure, next_season};
use crate::book::{Book, BookError};
use crate::league::rules::{Fees, High, Prize, PrizeList, Split};
use crate::league::{
    BowlerId, Cents, Change, Draft, Game, GameAt, Match, Member, NextId, Outcome, Pins, Place, Refusal, Role, Rules,
    Season, SheetStyle, Spot, Week, limits, refuse,
};
use crate::scoring::Simulator;
use chrono::{Days, NaiveDate};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::collections::BTreeMap;
use std::path::Path;

const MID_SEASON: Week = Week(12);
const SUBSTITUTES: usize = 4;
const MOST_GAMES: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Demo {
    /// Teams in each league
    #[arg(long, value_name = "N", default_value_t = Demo::default().teams, value_parser = clap::value_parser!(u16).range(2..=limits::TEAMS as i64))]
    pub teams: u16,
    /// Bowlers in a lineup
    #[arg(long, value_name = "N", default_value_t = Demo::default().bowlers, value_parser = clap::value_parser!(u8).range(1..=i64::from(limits::LINEUP)))]
    pub bowlers: u8,
    /// Weeks in a season, all bowled [default: 12 bowled of 32, with money]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(limits::WEEKS)))]
    pub weeks: Option<u16>,
    /// Leagues in the book
    #[arg(long, value_name = "N", default_value_t = Demo::default().leagues, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub leagues: u16,
    /// Seasons of each league
    #[arg(long, value_name = "N", default_value_t = Demo::default().seasons, value_parser = clap::value_parser!(u16).range(1..=100))]
    pub seasons: u16,
    /// The same seed gives the same book
    #[arg(long, value_name = "N", default_value_t = Demo::default().seed)]
    pub seed: u64,
}

impl Default for Demo {
    fn default() -> Self {
        Self { teams: 10, bowlers: 4, weeks: None, leagues: 1, seasons: 1, seed: 1 }
    }
}

/// Gives a season that has none the default demo's fees, prizes, side pots and bank account.
pub fn add_money(draft: &mut Draft<'_>) -> Result<String, Refusal> {
    let Rules { fees, prizes, .. } = Demo::default().rules();
    let prizes = PrizeList { part_places: Vec::new(), ..prizes };
    let sentence = draft.set_rules(Rules { fees, prizes, ..draft.rules().clone() })?;
    money::keep(draft, draft.latest_week(), 1).map(|()| sentence)
}

impl Demo {
    /// `progress` hears how many seasons are done, and of how many.
    pub fn create(&self, path: &Path, mut progress: impl FnMut(usize, usize)) -> Result<(), Failure> {
        let seasons = usize::from(self.leagues) * usize::from(self.seasons);
        let games =
            seasons as u64 * u64::from(self.teams) * u64::from(self.bowlers) * u64::from(self.weeks.unwrap_or(32)) * 3;
        if games > MOST_GAMES {
            refuse!("That would be {games} games; a demo can have at most {MOST_GAMES}.");
        }
        let mut maker =
            Maker { demo: *self, rng: ChaCha8Rng::seed_from_u64(self.seed), bowlers: BTreeMap::new(), last: None };
        Book::create_with(path, |save: &mut dyn FnMut(&Change) -> Result<(), BookError>| {
            for done in 0..seasons {
                progress(done, seasons);
                save(
                    &maker.season(done / usize::from(self.seasons), done % usize::from(self.seasons))?.without_undo(),
                )?;
            }
            Ok::<(), Failure>(())
        })?;
        super::records::keep_summaries(&mut Book::open(path)?);
        Ok(())
    }

    fn rules(&self) -> Rules {
        let mut rules = Rules { lineup: self.bowlers, ..Rules::for_a_new_league() };
        if let Some(weeks) = self.weeks {
            rules.season.weeks = weeks;
            return rules;
        }
        (rules.season.parts, rules.season.position_rounds) = (vec![16, 16], vec![Week(16), Week(32)]);
        rules.fees =
            Some(Fees { lineage: Cents(1000), prize_fund: Cents(900), expenses: Cents(100), ..Fees::default() });
        let highs = [High::ScratchSeries, High::ScratchGame, High::MostImproved]
            .map(|high| (high, vec![Prize::Amount(Cents(5000))]));
        let (places, part_places) = ([1200, 800, 500].map(Prize::Share).to_vec(), vec![Prize::Share(400)]);
        rules.prizes = PrizeList {
            places,
            part_places,
            per_point: Cents(500),
            highs: highs.into(),
            net_arrears: true,
            round_to: Cents(100),
            split: Split::WeeksPaid,
            ..PrizeList::default()
        };
        rules
    }
}

struct Maker {
    demo: Demo,
    rng: ChaCha8Rng,
    bowlers: BTreeMap<BowlerId, Simulator>,
    last: Option<Season>,
}

impl Maker {
    fn season(&mut self, league: usize, year: usize) -> Result<Change, Refusal> {
        let (rules, years_ago) = (self.demo.rules(), usize::from(self.demo.seasons) - 1 - year);
        let days_a_year = 364 * u64::from(rules.season.weeks.div_ceil(52));
        let latest_start = NaiveDate::from_ymd_opt(2026, 9, 8 + league as u32 % 5).unwrap_or_default();
        let first_night =
            latest_start.checked_sub_days(Days::new(days_a_year * years_ago as u64)).unwrap_or(latest_start);
        let (mut season, begun) = match self.last.take() {
            Some(last) if year > 0 => {
                next_season::begin(&last, season_name(Some(first_night), &rules.season)?, first_night, &[])?
            }
            last => {
                let team = |index: usize| {
                    Ok(crate::spreadsheet::PastedTeam { name: names::team(index).parse()?, bowlers: Vec::new() })
                };
                let teams = (0..self.demo.teams.into()).map(team).collect::<Result<_, Refusal>>()?;
                let new = NewLeague {
                    name: names::league(league).parse()?,
                    first_night,
                    skipped: Vec::new(),
                    rules,
                    teams,
                    team_count: 0,
                    namesakes: Default::default(),
                    paper: SheetStyle::default().paper,
                };
                let (bowlers, next_id) = last.map_or((BTreeMap::new(), NextId(1)), |last| (last.bowlers, last.next_id));
                new.begin(None, bowlers, next_id)?
            }
        };
        let bowled = if years_ago == 0 && self.demo.weeks.is_none() { MID_SEASON } else { season.last_week() };
        let sentence = format!("Generated {}", season.title());
        let played = season.change(|draft| {
            if year == 0 {
                self.sign_up(draft)?;
            }
            Week::FIRST.through(bowled).try_for_each(|week| self.bowl(draft, week))?;
            money::keep(draft, bowled, self.demo.seed)?;
            Ok(sentence)
        })?;
        self.last = Some(season);
        Ok(begun.then(played))
    }

    fn sign_up(&mut self, draft: &mut Draft<'_>) -> Result<(), Refusal> {
        let on_teams = draft.teams.keys().flat_map(|team| vec![Place::Team(*team); self.demo.bowlers.into()]);
        for place in on_teams.chain([Place::Substitutes; SUBSTITUTES]).collect::<Vec<_>>() {
            let (name, class) = names::bowler(draft.bowlers.len());
            let bowler = draft.new_bowler(name.parse()?);
            let average = self.rng.random_range(60..=110) + self.rng.random_range(55..=110);
            let entering_average = Some(Pins::from(average) + self.rng.random_range(-8..=6));
            draft.set_member(Member { class: Some(class.parse()?), entering_average, ..draft.member(bowler) })?;
            draft.place(bowler, place, Week::FIRST);
            self.bowlers.insert(bowler, Simulator::new(self.rng.random(), average));
        }
        Ok(())
    }

    fn bowl(&mut self, draft: &mut Draft<'_>, week: Week) -> Result<(), Refusal> {
        let Some(session) = draft.session_of(week).map(|night| night.id) else { return Ok(()) };
        if !draft.is_paired(session) {
            let order = crate::tally::Tally::of(draft).position_order(week);
            draft.pair_in_order(session, &order)?;
        }
        let mut on_call = draft.roster(Place::Substitutes, week);
        for team in draft.matches(session).iter().flat_map(Match::teams) {
            for (spot, regular) in (1..).map(Spot).zip(draft.roster(Place::Team(team), week)) {
                let is_away = self.rng.random_ratio(1, 20);
                let substitute = (is_away && self.rng.random_ratio(1, 2)).then(|| on_call.pop()).flatten();
                let (bowler, role) =
                    substitute.map_or((regular, Role::Regular), |substitute| (substitute, Role::Substitute));
                for number in 1..=draft.rules().games {
                    let present = if is_away && substitute.is_none() { None } else { self.bowlers.get_mut(&bowler) };
                    let outcome = present
                        .map_or(Outcome::Absent, |simulator| Outcome::Balls(simulator.game(Default::default()).into()));
                    draft.set_game(Game {
                        outcome,
                        ..Game::blank(GameAt { session, team, spot, number }, Some(bowler), role)
                    })?;
                }
            }
        }
        Ok(())
    }
}

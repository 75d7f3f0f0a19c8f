//! Refusing rules that are out of range or contradict each other, by the name of the key.

use super::{AverageRule, Fees, PlayoffRule, Prize, PrizeProposal, Rules};
use crate::league::{Cents, Points, Refusal, Week, limits, refuse};
use std::ops::RangeInclusive;

fn within(key: &str, value: impl Into<Option<u16>>, range: RangeInclusive<u16>) -> Result<(), Refusal> {
    match value.into() {
        Some(value) if !range.contains(&value) => {
            refuse!("{key} is {value}, but must be from {} to {}.", range.start(), range.end())
        }
        _ => Ok(()),
    }
}

fn only_one(keys: &[(&str, bool)]) -> Result<(), Refusal> {
    let mut given = keys.iter().filter(|(_, is_given)| *is_given);
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => refuse!("{first} and {second} cannot both be set; keep one."),
        _ => Ok(()),
    }
}

impl Rules {
    /// These rules with every default filled in, or the first thing wrong with them.
    pub fn checked(mut self) -> Result<Self, Refusal> {
        self.check_scores()?;
        self.check_points()?;
        self.check_season()?;
        self.check_playoffs()?;
        self.check_special_nights()?;
        self.check_prizes()?;
        if let Some(fees) = &self.fees {
            fees.check(self.season.weeks)?;
        }
        self.special_nights.sort_by_key(|night| night.week);
        self.season.special_without_points =
            self.special_nights.iter().filter(|night| !night.points).map(|night| night.week).collect();
        let Self { handicap, absent, unopposed, .. } = &mut self;
        handicap.percent = handicap.percent.or(handicap.share.is_none().then_some(90));
        absent.less_pins = absent.less_pins.or((absent.less_percent.or(absent.score).is_none()).then_some(10));
        unopposed.less_pins = unopposed.less_pins.or(unopposed.less_percent.is_none().then_some(10));
        Ok(self)
    }

    fn check_scores(&self) -> Result<(), Refusal> {
        let Self { average, handicap, absent, vacant, legal_lineup, .. } = self;
        let pins = self.scoring.scores();
        within("lineup", u16::from(self.lineup), 1..=limits::LINEUP.into())?;
        within("games", u16::from(self.games), 1..=limits::GAMES_A_NIGHT.into())?;
        if let Some(twice) =
            self.classes.iter().enumerate().find_map(|(index, it)| self.classes[..index].contains(it).then_some(it))
        {
            refuse!("classes has {} twice.", twice.as_str());
        }
        within("average.entering_games", average.entering_games, 0..=999)?;
        within("average.entering_weeks", average.entering_weeks, 0..=limits::WEEKS)?;
        only_one(&[
            ("average.entering_games", average.entering_games != AverageRule::default().entering_games),
            ("average.entering_weeks", average.entering_weeks.is_some()),
        ])?;
        within("average.assigned", average.assigned, pins.clone())?;
        within("average.assigned_by_class", average.assigned_by_class.values().copied().max(), pins.clone())?;
        within("average.substitutes_rise_by", average.substitutes_rise_by, pins.clone())?;
        within("average.min_games_to_carry", average.min_games_to_carry, 0..=999)?;
        within("average.rolling_games", average.rolling_games, 1..=999)?;
        within("average.max_drop", average.max_drop, pins.clone())?;
        within("handicap.base", handicap.base, pins.clone())?;
        within("handicap.percent", handicap.percent, 0..=200)?;
        within("handicap.max", handicap.max, pins.clone())?;
        only_one(&[("handicap.percent", handicap.percent.is_some()), ("handicap.share", handicap.share.is_some())])?;
        within("absent.less_pins", absent.less_pins, pins.clone())?;
        within("absent.less_percent", absent.less_percent, 0..=100)?;
        within("absent.score", absent.score, pins.clone())?;
        only_one(&[
            ("absent.less_pins", absent.less_pins.is_some()),
            ("absent.less_percent", absent.less_percent.is_some()),
            ("absent.score", absent.score.is_some()),
        ])?;
        within("absent.by_class", absent.by_class.values().copied().max(), pins.clone())?;
        within("vacant.score", vacant.score, pins.clone())?;
        within("vacant.average", vacant.average, pins.clone())?;
        within("legal_lineup.average_cap", legal_lineup.average_cap, 0..=pins.end() * u16::from(self.lineup))?;
        within("vacant.by_class", vacant.by_class.values().copied().max(), pins)?;
        within("legal_lineup.fewest_present", legal_lineup.fewest_present.map(u16::from), 0..=self.lineup.into())?;
        within("legal_lineup.most_substitutes", legal_lineup.most_substitutes.map(u16::from), 0..=self.lineup.into())
    }

    fn check_points(&self) -> Result<(), Refusal> {
        let Self { points, unopposed, .. } = self;
        let pins = self.scoring.scores();
        let worth = [
            ("game", points.game),
            ("series", points.series),
            ("bowler_game", points.bowler_game),
            ("bowler_series", points.bowler_series),
        ];
        if let Some((key, worth)) =
            worth.iter().find(|(_, worth)| !(Points::ZERO..=Points::whole(1000)).contains(worth))
        {
            refuse!("points.{key} is {worth}, but must be from 0 to 1000.");
        }
        within("points.per_pins", points.per_pins, 1..=10_000)?;
        within("unopposed.team_less_pins", unopposed.team_less_pins, 0..=pins.end() * u16::from(self.lineup))?;
        within("unopposed.less_pins", unopposed.less_pins, pins)?;
        within("unopposed.less_percent", unopposed.less_percent, 0..=100)?;
        only_one(&[
            ("unopposed.less_pins", unopposed.less_pins.is_some()),
            ("unopposed.less_percent", unopposed.less_percent.is_some()),
        ])
    }

    fn check_season(&self) -> Result<(), Refusal> {
        let season = &self.season;
        within("season.weeks", season.weeks, 1..=limits::WEEKS)?;
        season.parts.iter().try_for_each(|part| within("Each of season.parts", *part, 1..=limits::WEEKS))?;
        let in_parts: u64 = season.parts.iter().map(|part| u64::from(*part)).sum();
        if !season.parts.is_empty() && in_parts != u64::from(season.weeks) {
            refuse!("season.parts add up to {in_parts} weeks, but season.weeks is {}.", season.weeks);
        }
        for (key, weeks) in
            [("season.position_rounds", &season.position_rounds), ("season.fun_weeks", &season.fun_weeks)]
        {
            if let Some(week) = weeks.iter().find(|week| !(Week::FIRST..=Week(season.weeks)).contains(week)) {
                refuse!("{key} has week {week}, but season.weeks is {}.", season.weeks);
            }
        }
        if let Some(week) = season.fun_weeks.iter().find(|week| season.position_rounds.contains(week)) {
            refuse!("Week {week} is in both season.fun_weeks and season.position_rounds; keep it in one.");
        }
        if let Some((_, twice)) = season
            .tie_breaks
            .iter()
            .enumerate()
            .find(|(index, tie_break)| season.tie_breaks[..*index].contains(tie_break))
        {
            refuse!("season.tie_breaks has {twice} twice.");
        }
        within("season.first_lane", season.first_lane, 1..=limits::FIRST_LANE)?;
        if season.first_lane.is_multiple_of(2) {
            refuse!("season.first_lane is {}, but a pair of lanes starts on an odd lane.", season.first_lane);
        }
        Ok(())
    }

    fn check_playoffs(&self) -> Result<(), Refusal> {
        let Some(playoffs) = &self.playoffs else {
            if !self.prizes.playoff_places.is_empty() {
                refuse!("prizes.playoff_places is set, but the league has no playoffs.");
            }
            return Ok(());
        };
        within("playoffs.teams", u16::from(playoffs.teams), 2..=PlayoffRule::MOST_TEAMS.into())?;
        within("playoffs.games", playoffs.games.map(u16::from), 1..=self.games.into())
    }

    fn check_special_nights(&self) -> Result<(), Refusal> {
        for (index, night) in self.special_nights.iter().enumerate() {
            let week = night.week;
            within("special_nights.week", week.0, 1..=self.season.weeks)?;
            if self.special_nights[..index].iter().any(|earlier| earlier.week == week) {
                refuse!("Week {week} is a special night twice; keep one.");
            }
            let kind = self.scoring_in(week);
            if !kind.has_the_pins_of(self.scoring) {
                refuse!("The special night of week {week} cannot be {kind}, in a league that bowls {}.", self.scoring);
            }
            if night.is_baker() && night.averages {
                refuse!("The Baker night of week {week} cannot count in averages: no bowler has a game of their own.");
            }
            if !night.points && self.season.position_rounds.contains(&week) {
                refuse!("Week {week} is a position round, so it must have points.");
            }
        }
        Ok(())
    }

    fn check_prizes(&self) -> Result<(), Refusal> {
        within("highs.places", u16::from(self.highs.places), 1..=20)?;
        within("highs.improved_newcomer_games", self.highs.improved_newcomer_games, 1..=999)?;
        within("highs.improved_min_games", self.highs.improved_min_games, 0..=999)?;
        for award in &self.awards {
            if award.game.or(award.series).or(award.pins_over_average).is_none() {
                refuse!("The award {} needs a game, series or pins_over_average to reach.", award.name);
            }
        }
        let prizes = &self.prizes;
        if !prizes.part_places.is_empty() && self.season.parts.len() < 2 {
            refuse!("prizes.part_places is set, but season.parts does not divide the season.");
        }
        let amounts = prizes.proposals.iter().flat_map(PrizeProposal::prizes).chain(prizes.in_force().prizes());
        if amounts
            .map(|(_, prize)| prize)
            .chain(prizes.voted_fund.map(Prize::Amount))
            .any(|it| it.out_of(Cents::ZERO) < Cents::ZERO)
        {
            refuse!("prizes has an amount below nothing.");
        }
        if prizes.proposals.len() > PrizeProposal::MOST {
            refuse!("There can be up to {} proposals for the prize list.", PrizeProposal::MOST);
        }
        for (index, PrizeProposal { name, .. }) in prizes.proposals.iter().enumerate() {
            if name.trim().is_empty()
                || name.chars().count() > PrizeProposal::LONGEST_NAME
                || name.contains(char::is_control)
            {
                refuse!(
                    "A proposal for the prize list needs a name, of up to {} letters.",
                    PrizeProposal::LONGEST_NAME
                );
            }
            if prizes.proposals[..index].iter().any(|earlier| earlier.name == *name) {
                refuse!("Two proposals for the prize list are called {name}.");
            }
        }
        if !(Cents(1)..=Cents(100_000)).contains(&prizes.round_to) {
            refuse!("prizes.round_to is {}, but must be from 0.01 to 1000.", prizes.round_to);
        }
        if prizes.bills.len() > 12 || prizes.bills.iter().any(|bill| *bill <= Cents::ZERO) {
            refuse!("prizes.bills can have up to 12 amounts, each above nothing.");
        }
        Ok(())
    }
}

impl Fees {
    fn check(&self, weeks: u16) -> Result<(), Refusal> {
        let rates = self.rates.iter().flat_map(|rate| [rate.lineage, rate.prize_fund, rate.expenses]).flatten();
        let amounts = [self.lineage, self.prize_fund, self.expenses]
            .into_iter()
            .chain(rates)
            .chain(self.one_off.iter().map(|fee| fee.amount));
        if let Some(amount) = amounts.into_iter().find(|amount| *amount < Cents::ZERO) {
            refuse!("fees has the amount {amount}, which is below nothing.");
        }
        if self.currency.chars().count() > 5 {
            refuse!("fees.currency is too long; use a sign such as $ or a code such as CHF.");
        }
        within("fees.prepaid_weeks", self.prepaid_weeks, 0..=weeks)?;
        within("fees.prepaid_by_week", self.prepaid_by_week.0, 1..=weeks)?;
        self.rates.iter().try_for_each(|rate| within("fees.rates.from_week", rate.from_week.0, 1..=weeks))?;
        self.one_off.iter().try_for_each(|fee| within("fees.one_off.week", fee.week.0, 1..=weeks))
    }
}

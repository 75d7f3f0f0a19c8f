//! The record book: every season's champions, the best scores ever, and careers. And what a night adds to it.

use super::highs::Span;
use super::history::Totals;
use super::season_summary::{BowlerSeason, RecordHolder, SeasonHigh, SummedSeason};
use super::{Tally, shared_places};
use crate::league::rules::High;
use crate::league::{BowlerId, Class, Name, Pins, Rules, Season, SeasonId, StatedChampion, Week};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const PLACES: usize = 5;
const GAMES_A_MARK: i64 = 500;
const PINS_A_MARK: i64 = 100_000;

/// The rest of a league's seasons, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OtherSeasons {
    pub earlier: Vec<SummedSeason>,
    pub later: Vec<SummedSeason>,
}

impl OtherSeasons {
    pub const NONE: &'static Self = &Self { earlier: Vec::new(), later: Vec::new() };

    /// The bowler's highs in the earlier seasons that were bowled as this one is. An old standings sheet may have
    /// stated them, for games that the book lacks.
    pub fn earlier_highs(&self, bowler: BowlerId, rules: &Rules) -> Totals {
        let mut highs = Totals::default();
        for SummedSeason { summary, .. } in &self.earlier {
            if (summary.kind, summary.games_a_night) == (rules.scoring, rules.games)
                && let Ok(index) = summary.bowlers.binary_search_by_key(&bowler, |it| it.bowler)
            {
                highs.high_game = highs.high_game.max(summary.bowlers[index].high_game);
                highs.high_series = highs.high_series.max(summary.bowlers[index].high_series);
            }
        }
        highs
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordBook {
    /// Oldest first, with the years that are known only by their champion.
    pub seasons: Vec<SeasonWinners>,
    pub highs: Vec<RecordList>,
    /// Most games first.
    pub careers: Vec<LeagueCareer>,
    /// The first season whose scores count here.
    pub since: Option<Name>,
    /// Seasons for which totals stand in for some games.
    pub with_games_missing: Vec<Name>,
    /// Seasons of another kind of bowling, whose scores are left out.
    pub of_another_kind: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonWinners {
    /// Nothing for a year that the book does not have.
    pub id: Option<SeasonId>,
    pub name: Name,
    pub is_over: bool,
    pub champion: Option<Champion>,
    pub part_winners: Vec<(String, Name)>,
    pub high_averages: Vec<SeasonHigh>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Champion {
    pub team: Name,
    /// Each with their id, if the book knows them.
    pub bowlers: Vec<(Name, Option<BowlerId>)>,
    /// Named by the secretary, and not worked out.
    pub is_stated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordList {
    pub high: High,
    /// Nothing for a list of everyone.
    pub class: Option<Class>,
    pub leaders: Vec<RecordLeader>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordLeader {
    pub place: usize,
    pub holder: RecordHolder,
    pub pins: Pins,
    pub season: Name,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueCareer {
    pub bowler: BowlerId,
    /// Oldest first.
    pub seasons: Vec<(Name, BowlerSeason)>,
    /// Of a season that is over, with enough games.
    pub best_average: Option<Pins>,
    pub titles: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrokenRecord {
    pub high: High,
    pub class: Option<Class>,
    pub holder: RecordHolder,
    pub pins: Pins,
    pub was: RecordLeader,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CareerMark {
    pub bowler: BowlerId,
    pub passed: RoundNumber,
    /// Their first season in the book.
    pub since: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundNumber {
    Games(i64),
    Pins(i64),
}

impl RecordList {
    /// `Scratch game, women`
    pub fn title(&self) -> String {
        list_title(self.high, self.class.as_ref())
    }
}

impl BrokenRecord {
    pub fn title(&self) -> String {
        list_title(self.high, self.class.as_ref())
    }
}

fn list_title(high: High, class: Option<&Class>) -> String {
    class.map_or(high.to_string(), |class| format!("{high}, {}", class.as_str()))
}

impl LeagueCareer {
    pub fn season(&self, name: &Name) -> Option<&BowlerSeason> {
        self.seasons.iter().find(|(own, _)| own == name).map(|(_, season)| season)
    }

    pub fn sum<T: Into<i64>>(&self, figure: impl Fn(&BowlerSeason) -> T) -> i64 {
        self.seasons.iter().map(|(_, season)| figure(season).into()).sum()
    }

    pub fn best(&self, figure: impl Fn(&BowlerSeason) -> Option<Pins>) -> Option<Pins> {
        self.seasons.iter().filter_map(|(_, season)| figure(season)).max()
    }
}

impl RecordBook {
    pub fn career_of(&self, bowler: BowlerId) -> Option<&LeagueCareer> {
        self.careers.iter().find(|career| career.bowler == bowler)
    }
}

/// Some of a league's seasons, oldest first, as seen from the one on show.
struct LeagueSeasons<'a> {
    on_show: &'a Season,
    /// Each with whether it is over. One that has been followed by another is.
    all: Vec<(&'a SummedSeason, bool)>,
    /// The latest that each bowler was given.
    classes: BTreeMap<BowlerId, &'a Class>,
}

impl<'a> LeagueSeasons<'a> {
    fn new(
        on_show: &'a Season,
        followed: impl Iterator<Item = &'a SummedSeason>,
        last: Option<&'a SummedSeason>,
    ) -> Self {
        let all: Vec<_> = followed.map(|it| (it, true)).chain(last.map(|it| (it, it.summary.is_over))).collect();
        let past = all.iter().flat_map(|(it, _)| &it.summary.bowlers).map(|it| (it.bowler, &it.class));
        let known = past.chain(on_show.members.values().map(|member| (member.bowler, &member.class)));
        let classes = known.filter_map(|(bowler, class)| Some((bowler, class.as_ref()?))).collect();
        Self { on_show, all, classes }
    }

    /// Those with scores of the same kind as the season on show.
    fn comparable(&self) -> impl Iterator<Item = (&'a SummedSeason, bool)> {
        let kind = self.on_show.rules().scoring;
        self.all.iter().copied().filter(move |(it, _)| it.summary.kind == kind && !it.summary.bowlers.is_empty())
    }

    fn class_of<'b>(&'b self, high: &'b SeasonHigh) -> Option<&'b Class> {
        match high.holder {
            RecordHolder::Bowler(bowler) => high.class.as_ref().or(self.classes.get(&bowler).copied()),
            RecordHolder::Team(_) => None,
        }
    }

    /// A list for each class. A list of everyone comes first if someone in it has no class.
    fn highs(&self) -> Vec<RecordList> {
        let rules = self.on_show.rules();
        let mut candidates: BTreeMap<High, Vec<(&SeasonHigh, &Name)>> = BTreeMap::new();
        for (season, is_over) in self.comparable() {
            let summary = &season.summary;
            let counts = |it: &&SeasonHigh| {
                (is_over || it.high < High::Average)
                    && (summary.games_a_night == rules.games || !it.high.is_series())
                    && (summary.lineup == rules.lineup || !it.high.is_for_teams())
            };
            for high in summary.highs.iter().filter(counts) {
                candidates.entry(high.high).or_default().push((high, &season.name));
            }
        }
        let mut lists = Vec::new();
        for (high, mut ranked) in candidates {
            ranked.sort_by_key(|(it, _)| Reverse(it.pins));
            let everyone = leaders(&ranked);
            if ranked.iter().take(everyone.len()).any(|(it, _)| self.class_of(it).is_none()) {
                lists.push(RecordList { high, class: None, leaders: everyone });
            }
            for class in ranked.iter().filter_map(|(it, _)| self.class_of(it)).collect::<BTreeSet<_>>() {
                let own: Vec<_> = ranked.iter().copied().filter(|(it, _)| self.class_of(it) == Some(class)).collect();
                lists.push(RecordList { high, class: Some(class.clone()), leaders: leaders(&own) });
            }
        }
        lists
    }

    /// The records of these seasons that `scores` beat. One score breaks only the widest list that it can.
    fn broken_by(&self, scores: &[SeasonHigh]) -> Vec<BrokenRecord> {
        let mut broken: Vec<BrokenRecord> = Vec::new();
        for RecordList { high, class, leaders } in self.highs() {
            let Some(was) = leaders.into_iter().next() else { continue };
            let is_of_list =
                |it: &&SeasonHigh| it.high == high && (class.is_none() || self.class_of(it) == class.as_ref());
            let best = scores.iter().filter(is_of_list).map(|it| it.pins).max().filter(|best| *best > was.pins);
            for SeasonHigh { holder, pins, .. } in scores.iter().filter(is_of_list).filter(|it| Some(it.pins) == best) {
                if !broken.iter().any(|known| known.high == high && known.holder == *holder) {
                    let (class, holder, was) = (class.clone(), holder.clone(), was.clone());
                    broken.push(BrokenRecord { high, class, holder, pins: *pins, was });
                }
            }
        }
        broken
    }

    fn winners(&self) -> Vec<SeasonWinners> {
        let stated = || self.on_show.stated_champions.values();
        let mut seasons: Vec<SeasonWinners> = Vec::new();
        for &(season, is_over) in &self.all {
            let named = stated().find(|it| it.is_of(Some(season.id), &season.name));
            let worked_out = season.summary.champion.as_ref().map(|team| self.champion(team, Some(season), None));
            seasons.push(SeasonWinners {
                id: Some(season.id),
                name: season.name.clone(),
                is_over,
                champion: named.map(|it| self.champion(&it.team, Some(season), Some(it))).or(worked_out),
                part_winners: season.summary.part_winners.clone(),
                high_averages: if is_over { self.high_averages(season) } else { Vec::new() },
            });
        }
        for named in stated() {
            if seasons.iter().all(|season| !named.is_of(season.id, &season.name)) {
                let year = named.season_name.first_year();
                let place = seasons.iter().position(|it| it.name.first_year() > year).unwrap_or(seasons.len());
                let (name, champion) = (named.season_name.clone(), Some(self.champion(&named.team, None, Some(named))));
                let (part_winners, high_averages) = Default::default();
                seasons.insert(
                    place,
                    SeasonWinners { id: None, name, is_over: true, champion, part_winners, high_averages },
                );
            }
        }
        seasons
    }

    /// The best of each class, and anyone with no class who did as well as the best of all.
    fn high_averages(&self, season: &SummedSeason) -> Vec<SeasonHigh> {
        let averages = || season.summary.highs.iter().filter(|it| it.high == High::Average);
        let is_behind = |own: &SeasonHigh, other: &SeasonHigh| {
            let is_rival = self.class_of(own).is_none() || self.class_of(own) == self.class_of(other);
            is_rival && (other.pins > own.pins || (other.class == own.class && other.place < own.place))
        };
        let best = averages().filter(|own| !averages().any(|other| is_behind(own, other)));
        best.map(|it| SeasonHigh { class: self.class_of(it).cloned(), ..it.clone() }).collect()
    }

    fn champion(&self, team: &Name, season: Option<&SummedSeason>, stated: Option<&StatedChampion>) -> Champion {
        let people = &self.on_show.bowlers;
        let by_name = |name: &Name| (name.clone(), self.on_show.only_bowler_named(name));
        let mut bowlers: Vec<_> = stated.into_iter().flat_map(|it| &it.bowlers).map(by_name).collect();
        if bowlers.is_empty() {
            let rosters = season.into_iter().flat_map(|it| &it.summary.rosters);
            let roster = rosters.filter(|(name, _)| name.is(team)).flat_map(|(_, roster)| roster);
            bowlers.extend(roster.filter_map(|id| Some((people.get(id)?.name.clone(), Some(*id)))));
        }
        Champion { team: team.clone(), bowlers, is_stated: stated.is_some() }
    }

    fn careers(&self, winners: &[SeasonWinners]) -> Vec<LeagueCareer> {
        let mut careers: BTreeMap<BowlerId, LeagueCareer> = BTreeMap::new();
        for (season, is_over) in self.comparable() {
            for line in &season.summary.bowlers {
                let bowler = line.bowler;
                let blank = || LeagueCareer { bowler, seasons: Vec::new(), best_average: None, titles: 0 };
                let career = careers.entry(bowler).or_insert_with(blank);
                career.seasons.push((season.name.clone(), line.clone()));
                if is_over && line.has_enough_games {
                    career.best_average = career.best_average.max(line.average);
                }
            }
        }
        for (_, bowler) in winners.iter().flat_map(|it| &it.champion).flat_map(|champion| &champion.bowlers) {
            if let Some(career) = bowler.and_then(|bowler| careers.get_mut(&bowler)) {
                career.titles += 1;
            }
        }
        let mut careers: Vec<LeagueCareer> = careers.into_values().collect();
        careers.sort_by_cached_key(|career| Reverse((career.sum(|it| it.games), career.sum(|it| it.pins))));
        careers
    }
}

fn leaders(ranked: &[(&SeasonHigh, &Name)]) -> Vec<RecordLeader> {
    let places = shared_places(ranked, |(one, _), (next, _)| one.pins == next.pins);
    let leader = |(place, (high, season)): (usize, &(&SeasonHigh, &Name))| RecordLeader {
        place,
        holder: high.holder.clone(),
        pins: high.pins,
        season: (*season).clone(),
    };
    places.into_iter().zip(ranked).take_while(|(place, _)| *place <= PLACES).map(leader).collect()
}

impl Tally<'_> {
    /// With this season as it stood after `week`.
    pub fn record_book(&self, week: Week, others: &OtherSeasons) -> RecordBook {
        let own = self.summed(week);
        let mut all = others.earlier.iter().chain([&own]).chain(&others.later);
        let last = all.next_back();
        let league = LeagueSeasons::new(self.season(), all, last);
        let (seasons, kind) = (league.winners(), own.summary.kind);
        let names = |is_wanted: &dyn Fn(&SummedSeason) -> bool| {
            league.all.iter().filter(|(it, _)| is_wanted(it)).map(|(it, _)| it.name.clone()).collect()
        };
        RecordBook {
            highs: league.highs(),
            careers: league.careers(&seasons),
            since: league.comparable().next().map(|(it, _)| it.name.clone()),
            with_games_missing: names(&|it| it.summary.kind == kind && !it.summary.has_every_game),
            of_another_kind: names(&|it| it.summary.kind != kind),
            seasons,
        }
    }

    /// The first earlier season that a score of this one is compared with.
    pub fn records_since<'a>(&self, others: &'a OtherSeasons) -> Option<&'a Name> {
        let kind = self.season().rules().scoring;
        others.earlier.iter().find(|it| it.summary.kind == kind && !it.summary.bowlers.is_empty()).map(|it| &it.name)
    }

    /// Those of earlier seasons that this one has beaten. A league's first season breaks none.
    pub fn records_of_season(&self, week: Week, others: &OtherSeasons) -> Vec<BrokenRecord> {
        let mut own = self.summary(week);
        own.highs.retain(|it| own.is_over || it.high < High::Average);
        LeagueSeasons::new(self.season(), others.earlier.iter(), None).broken_by(&own.highs)
    }

    /// Those that stood before that week, and that its scores beat.
    pub fn records_of_week(&self, week: Week, others: &OtherSeasons) -> Vec<BrokenRecord> {
        if others.earlier.is_empty() {
            return Vec::new();
        }
        let scores = self.season_highs(week, Span::LastWeek);
        let of_earlier_seasons = LeagueSeasons::new(self.season(), others.earlier.iter(), None).broken_by(&scores);
        if of_earlier_seasons.is_empty() {
            return Vec::new();
        }
        let so_far = self.summed(week.previous());
        let mut broken = LeagueSeasons::new(self.season(), others.earlier.iter(), Some(&so_far)).broken_by(&scores);
        broken.retain(|it| of_earlier_seasons.iter().any(|other| (other.high, &other.holder) == (it.high, &it.holder)));
        broken
    }

    /// Each 500th game and 100,000th pin in this league that was passed in that week.
    pub fn career_marks(&self, week: Week, others: &OtherSeasons) -> Vec<CareerMark> {
        let kind = self.season().rules().scoring;
        let mut before: BTreeMap<BowlerId, (&Name, i64, i64)> = BTreeMap::new();
        for season in others.earlier.iter().filter(|it| it.summary.kind == kind) {
            for line in &season.summary.bowlers {
                let (_, games, pins) = before.entry(line.bowler).or_insert((&season.name, 0, 0));
                *games += i64::from(line.games);
                *pins += i64::from(line.pins);
            }
        }
        let sides = self.nights_in(week..=week).flat_map(|night| night.sides());
        let bowled: BTreeSet<BowlerId> =
            sides.flat_map(|side| side.counted_games()).map(|(bowler, _)| bowler).collect();
        let mut marks = Vec::new();
        for (bowler, (since, games, pins)) in before.into_iter().filter(|(bowler, _)| bowled.contains(bowler)) {
            let [was, now] = [week.previous(), week].map(|week| self.pinfall.through(bowler, week));
            // Totals that arrive with this week hide the night on which a mark was passed.
            if was.stated != now.stated {
                continue;
            }
            let [was, now] = [was, now].map(|it| it.in_this_league());
            let passed = |base: i64, was: i32, now: i32, step: i64| {
                let mark = (base + i64::from(now)) / step * step;
                (mark > base + i64::from(was)).then_some(mark)
            };
            let of_games = passed(games, was.games, now.games, GAMES_A_MARK).map(RoundNumber::Games);
            let of_pins = passed(pins, was.pins, now.pins, PINS_A_MARK).map(RoundNumber::Pins);
            marks.extend(of_games.into_iter().chain(of_pins).map(|passed| CareerMark {
                bowler,
                passed,
                since: since.clone(),
            }));
        }
        marks
    }
}

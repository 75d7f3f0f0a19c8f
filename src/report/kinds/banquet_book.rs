//! The booklet that is handed out on the last night.

use super::{Subject, by_surname, final_table, heading, money, playoff_blocks, records, standings, team};
use crate::league::{Account, BanquetSection, BowlerId, Cents, Outing, Place, Team, words};
use crate::report::{Block, CardsKind, Cell, Cover, Document, Fit, Table, cells};
use crate::tally::bowlers::BowlerLine;
use crate::tally::honors::{Feat, Honor};
use crate::tally::record_book::{Champion, RecordBook, SeasonWinners};
use crate::tally::season_summary::BowlerSeason;
use crate::tally::standings::{Standing, Standings};
use serde_json::json;
use std::collections::BTreeMap;
use strum::VariantArray;

/// With more bowlers than this, a team's half page has no room for its chart.
const MOST_BOWLERS_WITH_A_CHART: usize = 7;
const SEASONS_OF_CHAMPIONS: usize = 12;

struct Banquet<'a> {
    subject: Subject<'a>,
    records: RecordBook,
    /// The final ones, or the whole season's so far.
    standings: Standings,
    is_final: bool,
    /// Everyone who has bowled.
    lines: Vec<BowlerLine>,
    /// The best first.
    awards: BTreeMap<BowlerId, Vec<Honor>>,
}

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, careers, .. } = subject;
    let season = tally.season();
    let awards_of = |(bowler, career): &(BowlerId, Vec<Outing>)| {
        (
            *bowler,
            tally.awards(*bowler, career, subject.other_seasons, week).into_iter().map(|(_, honor)| honor).collect(),
        )
    };
    let records = tally.record_book(week, subject.other_seasons);
    let mut lines = tally.bowler_lines(week);
    lines.retain(|line| records.career_of(line.bowler).is_some_and(|it| it.season(&season.setup.name).is_some()));
    let final_places = tally.final_places(week);
    let banquet = Banquet {
        subject,
        records,
        is_final: final_places.is_some(),
        standings: final_places.unwrap_or_else(|| tally.overall_standings(week)),
        lines,
        awards: careers.iter().map(awards_of).collect(),
    };

    let mut blocks = Vec::new();
    let mut printed: Vec<&BanquetSection> = Vec::new();
    for section in BanquetSection::VARIANTS.iter().filter(|it| !season.setup.sheet.banquet_leaves_out.contains(it)) {
        let own: Vec<Block> = banquet.section(*section).into_iter().flatten().collect();
        printed.extend((!own.is_empty()).then_some(section));
        blocks.extend(own);
    }
    let json = json!({
        "week": week, "season": season.setup.name, "champion": banquet.champion().map(|it| &it.team), "sections": printed,
    });
    let document = subject.document("Banquet book", blocks.into_iter().map(Some), json);
    let subtitle = if banquet.is_final { season.setup.name.to_string() } else { document.subtitle.clone() };
    Document { subtitle, ..document }
}

impl Banquet<'_> {
    fn section(&self, section: BanquetSection) -> Vec<Option<Block>> {
        let Subject { tally, week, .. } = self.subject;
        match section {
            BanquetSection::Cover => vec![Some(Block::Cover(self.cover()))],
            BanquetSection::Playoffs => {
                playoff_blocks(tally.season(), &tally.title(week), week).into_iter().map(Some).collect()
            }
            BanquetSection::Standings => self.final_standings(),
            BanquetSection::Awards => {
                vec![standings::season_highs(self.subject, "Award winners"), self.honor_roll().block()]
            }
            BanquetSection::Money if tally.season().rules().fees.is_none() => Vec::new(),
            BanquetSection::Money => {
                vec![Block::cards_of(
                    CardsKind::OnOnePage,
                    "The treasurer's year",
                    2,
                    money::year_end::overview(self.subject),
                )]
            }
            BanquetSection::Records => vec![records::records_set(self.subject).block(), self.past_champions()],
            BanquetSection::Teams => {
                let teams = self.standings.lines.iter().filter_map(|line| tally.season().teams.get(&line.team));
                teams.flat_map(|team| self.half_page(team)).collect()
            }
            BanquetSection::Substitutes => self.substitutes(),
        }
    }

    fn champion(&self) -> Option<&Champion> {
        let id = self.subject.season().id();
        self.records.seasons.iter().find(|it| it.id == Some(id))?.champion.as_ref()
    }

    fn cover(&self) -> Cover {
        let season = self.subject.season();
        let champion = self.champion();
        Cover {
            season: season.setup.name.to_string(),
            champion: champion.map(|it| it.team.to_string()),
            bowlers: champion.iter().flat_map(|it| &it.bowlers).map(|(name, _)| name.to_string()).collect(),
            foot: heading::lines(season),
        }
    }

    /// Prize money is shown only once the places that it goes by are decided.
    fn final_standings(&self) -> Vec<Option<Block>> {
        let Subject { tally, week, .. } = self.subject;
        let season = tally.season();
        let row = |it: &Standing| {
            cells![
                it.place,
                Cell::numbered(season, it.team),
                it.division.as_ref(),
                it.record.won,
                it.record.lost,
                it.total_pins
            ]
        };
        let plain = Table::titled("Final standings").with(Fit::Number, ["Place"]).with(Fit::Text, ["Team", "Division"]);
        let plain = plain.with(Fit::Key, ["Won"]).with(Fit::Number, ["Lost"]).with(Fit::Extra, ["Total pins"]);
        let table =
            final_table(tally, week).unwrap_or_else(|| plain.rows(self.standings.lines.iter().map(row)).pruned());
        if !self.is_final {
            let table = Table { title: format!("Standings after week {week}"), ..table };
            return vec![table.block(), Block::note(["The final places are not decided yet.".to_owned()])];
        }
        if season.rules().fees.is_none() {
            return vec![table.block()];
        }
        let payout = tally.payout(week);
        let mut table = table.apart(Fit::Key, ["Prize money"]);
        for row in &mut table.rows {
            let is_of_row = |team| row.iter().any(|cell| cell.link == Some(Account::Team(team)));
            let own = payout.envelopes.iter().filter(|envelope| envelope.team.is_some_and(is_of_row));
            let won: Cents = own.map(|envelope| envelope.won()).sum();
            row.push(Cell::money(season, won));
        }
        vec![table.block(), Block::note(["A team's prize money includes its bowlers' own prizes.".to_owned()])]
    }

    /// The season's perfect games, big games and big series.
    fn honor_roll(&self) -> Table {
        let season = self.subject.season();
        let mut feats: Vec<(BowlerId, &Honor)> =
            self.awards.iter().flat_map(|(bowler, honors)| honors.iter().map(|honor| (*bowler, honor))).collect();
        feats.retain(|(_, honor)| honor.feat <= Feat::BigSeries);
        feats.sort_by_key(|(_, honor)| honor.rank());
        let row = |(bowler, honor): (BowlerId, &Honor)| cells![Cell::bowler(season, bowler), honor.to_string()];
        Table { across: 2, ..Table::titled("Honor roll").with(Fit::Text, ["", ""]).rows(feats.into_iter().map(row)) }
    }

    fn past_champions(&self) -> Option<Block> {
        let season = self.subject.season();
        let past = self.records.seasons.iter().take_while(|it| it.id != Some(season.id()));
        let row = |SeasonWinners { name, champion, .. }: &SeasonWinners| {
            let champion = champion.as_ref()?;
            Some(cells![name, &champion.team, words::list(champion.bowlers.iter().map(|(name, _)| name))])
        };
        let rows: Vec<_> = past.filter_map(row).collect();
        let table = Table::titled("Past champions").with(Fit::Short, ["Season", "Team"]).with(Fit::Text, ["Bowlers"]);
        table.rows(rows.into_iter().rev().take(SEASONS_OF_CHAMPIONS)).pruned().block()
    }

    fn half_page(&self, team: &Team) -> Vec<Option<Block>> {
        let Subject { tally, week, .. } = self.subject;
        let season = tally.season();
        let roster = season.roster(Place::Team(team.id), week);
        let mut lines: Vec<&BowlerLine> = self.lines.iter().filter(|line| line.team == Some(team.id)).collect();
        lines.sort_by_key(|line| roster.iter().position(|bowler| *bowler == line.bowler).unwrap_or(usize::MAX));
        let has_room = lines.len() <= MOST_BOWLERS_WITH_A_CHART;
        vec![
            Some(Block::HalfPage),
            Block::text(Cell::numbered(season, team.id).text, [self.how_it_finished(team)]),
            Table { has_larger_type: has_room, ..self.bowlers("", &lines) }.block(),
            if has_room { team::series_chart(tally, team.id, week) } else { None },
        ]
    }

    /// `League champions · 1st of 16 · 71 won, 49 lost · Won the first half`
    fn how_it_finished(&self, team: &Team) -> String {
        let id = self.subject.season().id();
        let line = self.standings.line(team.id);
        let rivals = self.standings.lines.iter().filter(|other| Some(&other.division) == line.map(|it| &it.division));
        let so_far = if self.is_final { "" } else { " so far" };
        let winners = self.records.seasons.iter().filter(|it| it.id == Some(id)).flat_map(|it| &it.part_winners);
        let parts: Vec<&String> = winners.filter(|(_, winner)| *winner == team.name).map(|(part, _)| part).collect();
        words::dotted([
            self.champion().is_some_and(|it| it.team.is(&team.name)).then(|| "League champions".to_owned()),
            line.map(|line| format!("{} of {}{so_far}", words::ordinal(line.place), rivals.count())),
            line.map(|line| format!("{} won, {} lost", line.record.won, line.record.lost)),
            line.and_then(|line| line.high_game).map(|pins| format!("High game {pins}")),
            line.and_then(|line| line.high_series).map(|pins| format!("High series {pins}")),
            (!parts.is_empty()).then(|| format!("Won the {}", words::list(parts))),
        ])
    }

    fn substitutes(&self) -> Vec<Option<Block>> {
        let mut lines: Vec<&BowlerLine> = self.lines.iter().filter(|line| line.team.is_none()).collect();
        by_surname(self.subject.season(), &mut lines, |line| line.bowler);
        match self.bowlers("With thanks to our substitutes", &lines).block() {
            Some(table) => vec![Some(Block::HalfPage), Some(table)],
            None => Vec::new(),
        }
    }

    fn bowlers(&self, title: &str, lines: &[&BowlerLine]) -> Table {
        let season = self.subject.season();
        let row = |line: &&BowlerLine| {
            let own = self.records.career_of(line.bowler).and_then(|career| career.season(&season.setup.name));
            let [high_game, high_series] = own.map(BowlerSeason::true_highs).unwrap_or_default();
            let entering = season.member(line.bowler).entering_average;
            let gain = line.average.value.zip(entering).map(|(now, then)| now - then).filter(|gain| *gain > 0);
            let best = self.awards.get(&line.bowler).and_then(|honors| honors.first());
            cells![
                Cell::bowler(season, line.bowler),
                own.map(|it| it.games),
                own.map(|it| it.pins),
                line.average.value,
                gain.map(|gain| Cell::from(gain).marked("+", "")),
                high_game,
                high_series,
                best.map(|honor| words::capitalized(&honor.to_string()))
            ]
        };
        let table = Table::titled(title).with(Fit::Text, ["Bowler"]).with(Fit::Number, ["Games"]);
        let table = table.with(Fit::Extra, ["Pins"]).with(Fit::Key, ["Average"]).with(Fit::Extra, ["Gain"]);
        let table = table.apart(Fit::Number, ["High game", "High series"]).apart(Fit::Text, ["Best honor"]);
        table.rows(lines.iter().map(row)).pruned()
    }
}

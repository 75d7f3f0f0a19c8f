//! How the season ends: its final standings, and the playoffs as a bracket, a ladder or a list.

use crate::league::rules::{Part, PlayoffFormat};
use crate::league::{Season, TeamId, Week, words};
use crate::report::{Block, CardsKind, Cell, Fit, Table, Tree, cells};
use crate::tally::Tally;
use crate::tally::explain::Figure;
use crate::tally::playoffs::{Entrant, Meeting, Playoffs, Seed};
use crate::tally::roll_offs::RollOff;
use crate::tally::standings::{Standing, Standings};
use crate::tally::title::Title;
use serde_json::{Value, json};

/// A longer ladder has no room for names across a page, so its rounds are listed.
const TALLEST_LADDER_DRAWN: usize = 6;

pub fn champion(tally: &Tally<'_>, title: &Title, week: Week) -> Option<Block> {
    let champion = tally.season().team_name(title.champion?);
    let mut lines = tally.explain_in_public(Figure::Title(week)).lines;
    if title.playoffs.is_some() {
        // The rest is drawn.
        lines.truncate(1);
    }
    Block::text(format!("League champion: {champion}"), [lines.join(" ")])
}

/// Nothing until there is a champion, or where the usual standings are the final ones.
pub fn final_table(tally: &Tally<'_>, week: Week) -> Option<Table> {
    let (season, title, places) = (tally.season(), tally.title(week), tally.final_places(week)?);
    let parts = season.rules().season.all_parts();
    let parts: Vec<Standings> = parts.iter().map(|part| tally.standings(*part.weeks.end())).collect();
    if parts.len() == 1 && parts[0].divisions().count() == 1 && title.playoffs.is_none() {
        return None;
    }
    let row = |line: &Standing| {
        let is_champion = title.champion == Some(line.team);
        let won = parts.iter().filter(|part| part.winners().any(|winner| winner.team == line.team));
        let won: Vec<Part> = won.map(|standings| standings.part.clone()).collect();
        let finish = match &title.playoffs {
            _ if is_champion => Some("Champion".to_owned()),
            Some(playoffs) if playoffs.together.is_none() => {
                playoffs.lost_in(line.team).map(|round| format!("Lost in the {}", playoffs.rounds[round].name))
            }
            _ => title.contenders.contains(&line.team).then(|| "In the roll-off".to_owned()),
        };
        cells![
            Cell::explained(line.place, Figure::Title(week)),
            Cell::team_number(season, line.team),
            Cell::team(season, line.team).strong_if(is_champion),
            season.teams.get(&line.team).and_then(|team| team.division.as_ref()),
            finish,
            first_in(season, line.team, &won),
            Cell::explained(line.record.won, Figure::SeasonPoints(line.team, week)),
            line.record.lost,
            line.total_pins
        ]
    };
    let table = Table::titled("Final standings").with(Fit::Number, ["Place", "No."]);
    let table = table.with(Fit::Text, ["Team", "Division", "Finish", "First in"]).apart(Fit::Key, ["Season won"]);
    Some(table.with(Fit::Extra, ["Season lost", "Total pins"]).rows(places.lines.iter().map(row)).pruned())
}

/// `First and third quarter`, `Its division`
fn first_in(season: &Season, team: TeamId, won: &[Part]) -> String {
    let has_a_division = season.teams.get(&team).is_some_and(|team| team.division.is_some());
    let name = |part: &Part| {
        part.name.clone().unwrap_or(if has_a_division { "its division" } else { "the season" }.to_owned())
    };
    words::capitalized(&words::list(won.iter().map(name)))
}

/// Nothing until they are seeded.
pub fn playoff_blocks(season: &Season, title: &Title, week: Week) -> Vec<Block> {
    let Some(playoffs) = &title.playoffs else { return Vec::new() };
    let drawn = |tree: Tree| Block::cards_of(CardsKind::Brackets, "Playoffs", 1, [as_tree(season, playoffs, tree)]);
    let rounds = match playoffs.format {
        _ if playoffs.rounds.is_empty() => None,
        PlayoffFormat::Stepladder if playoffs.seeds.len() > TALLEST_LADDER_DRAWN => as_list(season, playoffs).block(),
        PlayoffFormat::Stepladder => drawn(Tree::Stepladder),
        PlayoffFormat::Bracket | PlayoffFormat::Together => drawn(Tree::Bracket),
    };
    let has_extra_frames = playoffs.roll_offs().flat_map(|it| &it.nights).any(|it| it.won_in_extra_frames().is_some());
    let note = Block::note(has_extra_frames.then(|| "+ won the extra frames.".to_owned()));
    // Once it is over, the final standings say how each team came in.
    let seeds = if title.champion.is_some() && rounds.is_some() { None } else { seeds(season, playoffs, week).block() };
    [rounds, seeds, note].into_iter().flatten().collect()
}

fn seeds(season: &Season, playoffs: &Playoffs, week: Week) -> Table {
    let row = |(number, seed): (usize, &Seed)| {
        let team = seed.line.team;
        cells![
            Cell::explained(number, Figure::Title(week)),
            Cell::numbered(season, team).strong_if(playoffs.champion() == Some(team)),
            first_in(season, team, &seed.parts_won),
            Cell::explained(seed.line.record.won, Figure::SeasonPoints(team, week)),
            playoffs.together.as_ref().map(|roll_off| score(roll_off, team))
        ]
    };
    let table = Table::titled("Playoff teams").with(Fit::Number, ["Seed"]).with(Fit::Text, ["Team", "First in"]);
    table.with(Fit::Number, ["Season won", "Roll-off"]).rows((1..).zip(&playoffs.seeds).map(row)).pruned()
}

/// Its points or pins on each night of a roll-off.
fn score(roll_off: &RollOff, team: TeamId) -> Cell {
    let scores = roll_off.nights.iter().filter_map(|night| {
        let mark = if night.won_in_extra_frames() == Some(team) { "+" } else { "" };
        Some(Cell::from(night.score_of(team)?.value).marked("", mark))
    });
    scores.reduce(|all, next| format!("{}, {}", all.text, next.text).into()).unwrap_or_default()
}

/// A name with its seed, and a score.
fn entrant_cells(season: &Season, playoffs: &Playoffs, meeting: &Meeting, entrant: Entrant) -> [Cell; 2] {
    match entrant {
        Entrant::Team(team) => {
            let name = Cell::team(season, team).marked(&format!("({}) ", words::or_blank(playoffs.seed_of(team))), "");
            let has_won = meeting.roll_off.as_ref().and_then(RollOff::winner) == Some(team);
            [name, meeting.roll_off.as_ref().map(|it| score(it, team)).into()].map(|cell| cell.strong_if(has_won))
        }
        Entrant::Bye => ["Bye".into(), Cell::default()],
        Entrant::ToCome => Default::default(),
    }
}

fn as_tree(season: &Season, playoffs: &Playoffs, tree: Tree) -> Table {
    let seeds = playoffs.seeds.len();
    let height = if tree == Tree::Stepladder { seeds } else { seeds.next_power_of_two() };
    let mut rows = vec![vec![Cell::default(); 2 * playoffs.rounds.len() + 1]; height];
    let mut table = Table { tree, ..Table::titled("") };
    for (index, round) in playoffs.rounds.iter().enumerate() {
        table = table.with(Fit::Text, [words::capitalized(&round.name)]).with(Fit::Number, [""]);
        let entrants = round.meetings.iter().flat_map(|meeting| meeting.entrants.map(|entrant| (meeting, entrant)));
        let (first_row, step) = if tree == Tree::Stepladder { (seeds - 2 - index, 1) } else { (0, 1 << index) };
        for (row, (meeting, entrant)) in rows.iter_mut().skip(first_row).step_by(step).zip(entrants) {
            row[2 * index..2 * index + 2].clone_from_slice(&entrant_cells(season, playoffs, meeting, entrant));
        }
    }
    rows[0][2 * playoffs.rounds.len()] = playoffs.champion().map(|it| Cell::team(season, it).strong_if(true)).into();
    table.with(Fit::Text, ["Winner"]).rows(rows)
}

fn as_list(season: &Season, playoffs: &Playoffs) -> Table {
    let mut rows = Vec::new();
    for round in &playoffs.rounds {
        for meeting in &round.meetings {
            let entrants = meeting.entrants.map(|entrant| entrant_cells(season, playoffs, meeting, entrant));
            rows.push([cells![words::capitalized(&round.name)], entrants.concat()].concat());
        }
    }
    let table = Table::titled("Playoffs").with(Fit::Short, [""]).with(Fit::Text, ["Team"]).with(Fit::Number, ["Won"]);
    table.with(Fit::Text, ["Challenger"]).with(Fit::Number, ["Won"]).rows(rows)
}

pub fn final_json(tally: &Tally<'_>, week: Week) -> Option<Vec<Value>> {
    let place =
        |line: &Standing| json!({ "place": line.place, "team": tally.season().team_name(line.team), "id": line.team });
    Some(tally.final_places(week)?.lines.iter().map(place).collect())
}

pub fn playoffs_json(season: &Season, playoffs: &Playoffs) -> Value {
    let name = |team: TeamId| season.team_name(team);
    let seed = |(number, seed): (usize, &Seed)| json!({ "seed": number, "team": name(seed.line.team), "id": seed.line.team, "wild_card": seed.parts_won.is_empty() });
    let meeting = |meeting: &Meeting| {
        let teams = meeting.entrants.map(|it| if let Entrant::Team(team) = it { Some(name(team)) } else { None });
        json!({ "teams": teams, "winner": meeting.winner().map(name) })
    };
    let rounds = playoffs
        .rounds
        .iter()
        .map(|round| json!({ "round": round.name, "matches": round.meetings.iter().map(meeting).collect::<Vec<_>>() }));
    json!({
        "format": playoffs.format,
        "seeds": (1..).zip(&playoffs.seeds).map(seed).collect::<Vec<_>>(),
        "rounds": rounds.collect::<Vec<_>>(),
    })
}

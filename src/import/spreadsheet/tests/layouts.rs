//! Each way of laying out the same two weeks gives the figures of the plain table.

use super::*;

#[track_caller]
fn assert_plain(sheet: &str) {
    let mut read = begun(DOUBLES).0;
    take(&mut read, sheet);
    assert_eq!(results(&read), results(&season(DOUBLES, PLAIN)), "{sheet}");
    assert_eq!(take(&mut read, sheet).0.edits, [], "a second import of\n{sheet}");
}

/// One team's night of the plain table.
struct Block {
    week: u16,
    lane: u16,
    team: &'static str,
    number: u16,
    /// Each is `bowler,average,game 1,game 2`.
    bowlers: [&'static str; 2],
}

impl Block {
    fn pair(&self) -> String {
        format!("{}-{}", Lane(self.lane).pair(), Lane(self.lane).pair().partner())
    }

    fn opponent(&self) -> &'static str {
        let is_opposite = |other: &Block| other.week == self.week && Lane(other.lane).partner() == Lane(self.lane);
        blocks().into_iter().find(is_opposite).map_or("BYE", |other| other.team)
    }

    /// The bowlers' rows, each after the same cells.
    fn rows(&self, before: &str) -> String {
        self.bowlers.map(|bowler| format!("{before}{bowler}\n")).concat()
    }
}

fn blocks() -> Vec<Block> {
    let rows: Vec<Vec<&str>> = PLAIN.lines().skip(1).map(|row| row.splitn(4, ',').collect()).collect();
    let block = |rows: &[Vec<&'static str>]| Block {
        week: rows[0][0].parse().unwrap(),
        lane: rows[0][1].parse().unwrap(),
        team: rows[0][2],
        number: 5 + ["Owls", "Cats", "Dogs"].iter().position(|team| *team == rows[0][2]).unwrap() as u16,
        bowlers: [rows[0][3], rows[1][3]],
    };
    rows.chunks(2).map(block).collect()
}

fn sheet(top: &str, block: impl Fn(&Block) -> String) -> String {
    format!("{top}\n{}", blocks().iter().map(block).collect::<String>())
}

const REST: &str = "Bowler,Avg,Game 1,Game 2";

#[test]
fn lanes_may_be_pairs() {
    for (heading, between) in [("Lanes", "-"), ("Lane", " & "), ("Lanes", "/"), ("Lane pair", " – ")] {
        let top = format!("Week,{heading},Team,{REST}");
        assert_plain(&sheet(&top, |it| {
            it.rows(&format!("{},{},{},", it.week, it.pair().replace('-', between), it.team))
        }));
    }
    let as_a_date = |it: &Block| format!("2026-{}", it.pair());
    assert_plain(&sheet(&format!("Week,Lanes,Team,{REST}"), |it| {
        it.rows(&format!("{},{},{},", it.week, as_a_date(it), it.team))
    }));
    assert_plain(&sheet(&format!("Week,Lanes,Team,{REST}"), |it| {
        let merged = if it.lane % 2 == 1 { format!("{},{}", it.week, it.pair()) } else { ",".to_owned() };
        format!("{merged},{},{}\n,,,{}\n", it.team, it.bowlers[0], it.bowlers[1])
    }));
}

#[test]
fn an_opponent_or_a_match_stands_for_lanes() {
    let with = |heading: &str, cell: &dyn Fn(&Block) -> String| {
        sheet(&format!("Week,Team,{heading},{REST}"), |it| it.rows(&format!("{},{},{},", it.week, it.team, cell(it))))
    };
    assert_plain(&with("Opponent", &|it| it.opponent().to_owned()));
    assert_plain(&with("Vs.", &|it| {
        if it.lane == 1 { it.opponent().to_lowercase() } else { "bye".repeat((it.lane == 3).into()) }
    }));
    assert_plain(&with("Match", &|it| it.lane.div_ceil(2).to_string()));
    assert_plain(&with("Opp,Lanes", &|it| format!("{},{}", it.opponent(), it.pair())));
}

#[test]
fn a_team_called_bye_is_no_team() {
    for bye in ["BYE,,,,", "(Bye),,,V,V", "Bye,Bye,,0,0", "BYE,Vacant,,120,120"] {
        assert_plain(&format!("{PLAIN}1,4,{bye}\n2,4,{bye}\n"));
    }
}

#[test]
fn a_teams_number_may_stand_beside_its_name() {
    for headings in ["Team #,Team Name", "Team,Team Name", "Team No.,Team", "Team Number,Team"] {
        let top = format!("Week,Lane,{headings},{REST}");
        let sheet = sheet(&top, |it| it.rows(&format!("{},{},{},{},", it.week, it.lane, it.number, it.team)));
        assert_plain(&sheet);
        let season = season(DOUBLES, &sheet);
        assert_eq!(season.teams[&season.team("Cats")].number, TeamNumber(6), "{headings}");
    }
}

#[test]
fn a_team_may_be_a_heading_over_its_bowlers() {
    let sums = |before: &str| {
        ["Scratch,,316,356", "Hdcp,,99,99", "Total w/ hdcp,,415,455", "Points won,,1,0"]
            .map(|sum| format!("{before}{sum}\n"))
            .concat()
    };
    let top = format!("Week,Lane,{REST}");
    assert_plain(&sheet(&top, |it| format!("{},{},{}\n{}{}\n", it.week, it.lane, it.team, it.rows(",,"), sums(",,"))));
    assert_plain(&sheet(&top, |it| format!("{},{},{}\n{}", it.week, it.lane, it.team, it.rows(",,"))));
    assert_plain(&sheet(&top, |it| format!("{},,{} vs {}\n{}", it.week, it.team, it.opponent(), it.rows(",,"))));
    assert_plain(&sheet(&format!("{top},Remarks"), |it| {
        format!("{},{},{},Avg,Game 1,Game 2,checked\n{}", it.week, it.lane, it.team, it.rows(",,"))
    }));
    assert_plain(&sheet(&format!("Week,Lane,Team #,{REST}"), |it| {
        format!("{},{},{},{}\n{}", it.week, it.lane, it.number, it.team, it.rows(",,,"))
    }));
    assert_plain(&sheet(&top, |it| format!("{}\n{}", it.team, it.rows(&format!("{},{},", it.week, it.lane)))));
    assert_plain(&sheet(&top, |it| {
        format!(",,Team {} - {}\n{}", it.number, it.team, it.rows(&format!("{},{},", it.week, it.lane)))
    }));
    assert_plain(&sheet(&format!("Week,Lane,Team,{REST}"), |it| {
        format!("{},{},{}\n{}{}", it.week, it.lane, it.team, it.rows(",,,"), sums(",,,"))
    }));
    assert_plain(&sheet(&format!("Week,Lane,Team,{REST}"), |it| {
        format!(",,{}\n{}", it.team, it.rows(&format!("{},{},,", it.week, it.lane)))
    }));
}

#[test]
fn weeks_lanes_and_teams_may_be_captions_with_the_headings_repeated() {
    let week = |it: &Block| {
        if it.lane == 1 { format!("Week {} - 9/{}/2026\n", it.week, 8 + 7 * it.week) } else { String::new() }
    };
    assert_plain(&sheet(REST, |it| format!("{}{} (Lane {})\n{}", week(it), it.team, it.lane, it.rows(""))));
    assert_plain(&sheet("Tuesday Doubles", |it| {
        format!("\n{}Team:,{},Lane:,{}\n{REST}\n{}", week(it), it.team, it.lane, it.rows(""))
    }));
    assert_plain(&sheet("", |it| {
        format!("\nWeek {}, Lanes {}\n{},Avg,Game 1,Game 2\n{}", it.week, it.pair(), it.team, it.rows(""))
    }));
    assert_plain(&sheet("", |it| {
        let top = if it.lane == 1 { format!("\n{}Lane,Team,Name,Avg,1,2,Total\n", week(it)) } else { String::new() };
        top + &it.rows(&format!("{},{},", it.lane, it.team))
    }));
}

/// `row` gives a team's rows; the even lane's go to the right of the odd lane's.
fn side_by_side(top: &str, between: &str, rows: impl Fn(&Block) -> String) -> String {
    let blocks = blocks();
    let pair = |pair: &[Block]| -> String {
        let (left, right) = (rows(&pair[0]), pair.get(1).map(&rows).unwrap_or_default());
        let mut right = right.lines();
        left.lines().map(|left| format!("{left}{between}{}\n", right.next().unwrap_or_default())).collect()
    };
    format!(
        "{top}\n{}",
        blocks.chunk_by(|one, next| next.lane == one.lane + 1 && next.lane % 2 == 0).map(pair).collect::<String>()
    )
}

#[test]
fn two_teams_may_be_side_by_side() {
    let left = |it: &Block, cells: String| if it.lane % 2 == 1 { cells } else { String::new() };
    let week = |it: &Block| left(it, format!("{},", it.week));
    let own_lanes = |it: &Block| it.rows(&format!("{}{},{},", week(it), it.lane, it.team));
    assert_plain(&side_by_side(&format!("Week,Lane,Team,{REST},Lane,Team,{REST}"), ",", own_lanes));
    assert_plain(&side_by_side(&format!("Week,Lane,Team,{REST},Total,,Lane,Team,{REST},Total"), ",,,", own_lanes));
    let no_lanes = |it: &Block| it.rows(&format!("{}{},", week(it), it.team));
    assert_plain(&side_by_side(&format!("Week,Team,{REST},Team,{REST}"), ",", no_lanes));
    let sides = |side: &str| ["Team", "Bowler", "Avg", "G1", "G2"].map(|heading| format!("{side} {heading}")).join(",");
    assert_plain(&side_by_side(&format!("Week,{},{}", sides("Home"), sides("Away")), ",", no_lanes));
    let one_pair = |it: &Block| it.rows(&format!("{}{},", left(it, format!("{},{},", it.week, it.pair())), it.team));
    assert_plain(&side_by_side(&format!("Week,Lanes,Team,{REST},Team,{REST}"), ",", one_pair));
    assert_plain(&side_by_side(&format!("Week,{REST},,{REST}"), ",,", |it| {
        let gap = left(it, ",".to_owned());
        format!("{}{},,,\n{}{gap}Total,,300,300\n", week(it), it.team, it.rows(&gap))
    }));
}

#[test]
fn recap_sheets_may_be_copied_out_side_by_side() {
    let week = |it: &Block| if it.lane == 1 { format!("Week {}", it.week) } else { String::new() };
    let padded = |text: String| {
        text.lines().map(|line| format!("{line}{}\n", ",".repeat(3 - line.matches(',').count()))).collect()
    };
    assert_plain(&side_by_side("", ",,", |it| {
        padded(format!("{}\n{},,Lane {}\n{REST}\n{}Total,,300,300", week(it), it.team, it.lane, it.rows("")))
    }));
    assert_plain(&side_by_side("", ",,", |it| {
        padded(format!("{}\n{},Avg,Game 1,Game 2\n{}", week(it), it.team, it.rows("")))
    }));
}

#[test]
fn a_teams_bowlers_may_all_be_on_its_row() {
    let top = "Week,Lane,Team,Bowler 1,Avg 1,G1,G2,Bowler 2,Avg 2,G1,G2";
    assert_plain(&sheet(top, |it| format!("{},{},{},{}\n", it.week, it.lane, it.team, it.bowlers.join(","))));
    let named_above = season(
        DOUBLES,
        ",,Ann,,,Al,,,Total\nWeek,Team,G1,G2,Series,G1,G2,Series,G1,G2\n1,Cats,176,195,371,140,161,301,316,356",
    );
    assert_eq!(
        results(&named_above),
        results(&season(DOUBLES, "Week,Team,Bowler,G1,G2\n1,Cats,Ann,176,195\n1,Cats,Al,140,161"))
    );
}

#[test]
fn a_bowler_called_blind_is_the_regular_who_is_missing() {
    assert_plain(&PLAIN.replace("Al,168,A,A", "Blind,,158,158"));
}

#[test]
fn standings_beside_or_below_the_scores_only_check_them() {
    let standings = ["Team,Won,Lost", "Cats,6,0", "Dogs,0,6", "Strangers,1,1"];
    let beside = PLAIN
        .lines()
        .zip(standings.into_iter().chain(std::iter::repeat("")))
        .map(|(row, more)| format!("{row},,{more}\n"));
    for sheet in [
        beside.collect(),
        format!("{PLAIN}\nStandings\n{}", standings.join("\n")),
        format!("{}\n\n{PLAIN}", standings.join("\n")),
    ] {
        assert_plain(&sheet);
        let differences = Tally::of(&season(DOUBLES, &sheet)).differences_from_totals();
        assert!(differences.iter().any(|difference| difference.contains("Dogs")), "{differences:?}");
    }
}

#[test]
fn weeks_across_may_each_have_a_lane() {
    assert_plain(
        ",,,Week 1,,,Week 2,,\nTeam,Bowler,Avg,Lane,G1,G2,Lane,G1,G2
Cats,Ann,160,1,176,195,2,182,145\n,Al,168,,140,161,,A,A
Dogs,Bob,143,2,176,154,3,118,113\n,Bea,180,,167,158,,180,211
Owls,Cy,191,3,183,159,1,187,216\n,Vacant,,,120,120,,120,120",
    );
}

#[test]
fn a_form_may_list_bowlers_who_sat_out() {
    let mut read = begun(DOUBLES).0;
    take(&mut read, &PLAIN.replace("1,1,Cats,Al,", "1,1,Cats,Amy,150,,\n1,1,Cats,Al,"));
    assert_eq!(read.result(1, "Cats").total_pins(), season(DOUBLES, PLAIN).result(1, "Cats").total_pins());
    assert_eq!(read.place_of(read.bowler("Amy"), Week(1)), Some(Place::Team(read.team("Cats"))));
}

#[test]
fn an_idle_singles_bowler_is_not_taken_for_a_team() {
    let season = season(RULES, "Week,Lane,Bowler,G1,G2\n1,1,Ann,,\n1,2,Bo,150,150\n1,3,Cy,,\n1,4,Di,140,140");
    assert_eq!(season.teams.values().map(|team| &*team.name).collect::<Vec<_>>(), ["Ann", "Bo", "Cy", "Di"]);
}

#[test]
fn a_roster_may_name_each_team_once() {
    let rosters = [
        "Team,Bowler,Avg\nCats,Ann,160\n,Al,168\nDogs,Bob,143\n,Bea,180",
        "Team,Bowler\nCats\n,Ann\n,Al\nDogs\n,Bob\n,Bea\nSubs\n,Sue",
        "Team,Bowler\nCats\nDogs,Bob\nDogs,Bea\n,Sue",
        "Bowler,Avg\nCats\nAnn,160\nAl,168\n\nDogs\nBob,143\nBea,180",
    ];
    for roster in rosters {
        let season = season(DOUBLES, roster);
        let on_dogs = season.roster(Place::Team(season.team("Dogs")), Week(1));
        assert_eq!(on_dogs, [season.bowler("Bob"), season.bowler("Bea")], "{roster}");
        assert_eq!(season.teams.len(), 2, "{roster}");
    }
}

#[test]
fn a_schedule_may_give_home_and_away() {
    let season = season(DOUBLES, "Week,Lanes,Home,Away\n1,3-4,Cats,Dogs\n,5-6,Owls,BYE\n2,3-4,Owls,Cats");
    let matches = season.matches(season.night(1));
    assert_eq!(matches[0].lane, Some(Lane(3)));
    assert_eq!(matches[0].opponent_of(season.team("Cats")), Some(season.team("Dogs")));
    assert_eq!(matches[1].teams().collect::<Vec<_>>(), [season.team("Owls")]);
}

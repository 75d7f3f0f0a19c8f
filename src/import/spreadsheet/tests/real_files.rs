//! What real leagues' files hold that a tidy one does not.

use super::*;
use crate::import::spreadsheet::Choices;
use crate::jobs::export::export;

fn team_names(season: &Season) -> Vec<&str> {
    season.teams.values().map(|team| &*team.name).collect()
}

fn under_headings(teams: &[&str], after: &str) -> String {
    let block = |(nth, team)| format!("1,{team}\n1,Ann {nth},150,160\n1,Al {nth},151,161\n{after}");
    format!("Week,Bowler,G1,G2\n{}", teams.iter().enumerate().map(block).collect::<String>())
}

#[test]
fn a_team_named_like_a_caption_keeps_its_name() {
    let odd = ["Lane 7 Legends", "Us vs Them", "Week 1 Wonders", "Total Chaos", "Dream Team 2", "Team Average"];
    for (name, after) in odd.into_iter().flat_map(|name| ["", "\n", ",Total,301,321\n"].map(|after| (name, after))) {
        for teams in [[name, "Cats", "Dogs"], ["Cats", name, "Dogs"], ["Cats", "Dogs", name]] {
            assert_eq!(team_names(&season(DOUBLES, &under_headings(&teams, after))), teams, "{after:?}");
        }
    }
    assert_eq!(team_names(&season(DOUBLES, &under_headings(&odd, ""))), odd);
}

#[test]
fn a_label_is_read_when_the_other_teams_have_it_too() {
    let on_lanes = season(DOUBLES, &under_headings(&["Cats Lane 3", "Lane 7 Legends (Lane 4)"], ""));
    assert_eq!(team_names(&on_lanes), ["Cats", "Lane 7 Legends"]);
    assert_eq!(on_lanes.sides.values().map(|side| side.lane).collect::<Vec<_>>(), [Some(Lane(3)), Some(Lane(4))]);
    let versus = season(
        DOUBLES,
        &under_headings(&["Cats vs Dogs", "Dogs vs Cats", "Us vs Them vs Owls", "Owls vs Us vs Them"], ""),
    );
    assert_eq!(team_names(&versus), ["Cats", "Dogs", "Us vs Them", "Owls"]);
}

#[test]
fn a_label_in_a_name_gives_way_to_the_rows_own() {
    let on_lanes = season(DOUBLES, &under_headings(&["Cats Lane 3", "Lane 7 Legends Lane 4"], ""));
    assert_eq!(team_names(&on_lanes), ["Cats", "Lane 7 Legends"]);
    assert_eq!(
        team_names(&season(DOUBLES, &under_headings(&["Owls vs Team 9", "Team 9 vs Owls"], ""))),
        ["Owls", "Team 9"]
    );
}

#[test]
fn each_team_may_head_its_own_headings_with_no_empty_row_between() {
    let read = season(
        DOUBLES,
        "Week 1\nCats\nBowler,G1,G2\nAnn,150,150\nAl,140,140\nDogs\nBowler,G1,G2\nBob,130,130\nBea,120,120",
    );
    assert_eq!(team_names(&read), ["Cats", "Dogs"]);
}

#[test]
fn a_caption_over_each_weeks_first_team_does_not_make_the_others_bowlers() {
    let week = |week: u16| format!("Week {week} results\nCats\nAnn,150,150\nAl,140,140\nDogs\nBob,130,130\n");
    let read = season(DOUBLES, &format!("Bowler,G1,G2\n{}{}", week(1), week(2)));
    assert_eq!((team_names(&read), read.latest_week()), (vec!["Cats", "Dogs"], Week(2)));
}

#[test]
fn a_worksheet_that_fits_nothing_is_passed_over_unless_it_is_needed() {
    let scoreboard = "Team 1,Status,Score,vs,Team 2,Status,Score\nAnn,Here,155,,Bob,Here,149";
    let findings = |file: &[Worksheet]| import_with(&mut begun(DOUBLES).0, file, Choices::default()).1;
    let helped = findings(&[worksheet("Tonight", scoreboard), worksheet("Scores", PLAIN)]);
    assert_eq!(helped.bad_rows, []);
    assert!(helped.doubts[0].starts_with("The worksheet “Tonight” was passed over."), "{helped:?}");
    assert_ne!(findings(&[worksheet("Week 3", scoreboard), worksheet("Scores", PLAIN)]).bad_rows, []);
    assert_ne!(findings(&[worksheet("Tonight", scoreboard), worksheet("Names", "Team,Bowler\nCats,Ann")]).bad_rows, []);
}

#[test]
fn each_game_may_name_its_opponent() {
    let sheet = "Week,Bowler,Game 1,Game 1 Opp,Game 2,Game 2 Opp\n1,A,1,B,5,C\n1,B,2,A,7,D\n1,C,3,D,6,A\n1,D,4,C,8,B";
    let mut read = season(&format!("{RULES}\nseason.opponents = 'each-game'"), sheet);
    let opponents: Vec<_> = read.result(1, "A").games.iter().map(|game| game.opponent).collect();
    assert_eq!(opponents, [Some(read.team("B")), Some(read.team("C"))]);
    assert_eq!(take(&mut read, sheet).0.edits, []);
    assert!(faults(sheet)[0].contains("the rules keep one opponent all night"), "{:?}", faults(sheet));
    let their_scores = season(RULES, "Week,Team,Bowler,Game 1,Game 1 Opp\n1,Cats,Ann,150,187");
    assert_eq!(team_names(&their_scores), ["Cats"]);
}

#[test]
fn scores_of_a_bowler_who_was_not_present_are_absent_scores() {
    let sheet = "Week,Team,Bowler,Present,G1,G2\n1,Cats,Ann,FALSE,140,140\n1,Dogs,Bo,TRUE,150,160\n2,Dogs,Bo,FALSE,,";
    assert_same(sheet, "Week,Team,Bowler,G1,G2\n1,Cats,Ann,A,A\n1,Dogs,Bo,150,160\n2,Dogs,Bo,,");
}

#[test]
fn r1_is_a_round_over_scores_and_a_roll_over_pins() {
    assert_same(CLEAN.replace("Game ", "R"), CLEAN);
    let rolls: String = (1..=20).map(|roll| format!(",R{roll}")).collect();
    assert_same(format!("Week,Team,Name{rolls}\n1,Cats,Ann{}", ",9,0".repeat(10)), "Week,Team,Name,G1\n1,Cats,Ann,90");
}

#[test]
fn bls_letters_say_what_a_score_counts_for() {
    let sheet =
        "Week,Team,Bowler,G1,G2\n1,Cats,Ann,i160,d120\n1,Cats,Pat,x150,p140\n1,Dogs,Bo,s130,y120\n2,Dogs,Bo,170,x180";
    let mut read = begun(RULES).0;
    take(&mut read, sheet);
    let entered = read.games.values().filter(|game| game.outcome.is_in());
    let mut games: Vec<_> = entered.map(|it| (it.outcome.to_cell(), it.role == Role::Pacer, it.in_average)).collect();
    games.sort();
    let expected = [
        ("130", false, true),
        ("140", true, false),
        ("150", true, true),
        ("160", false, false),
        ("170", false, true),
        ("180", true, true),
        ("V", false, true),
        ("V", false, true),
    ];
    assert_eq!(games, expected.map(|(cell, is_pacer, in_average)| (cell.to_owned(), is_pacer, in_average)));
    assert_eq!(results(&read)[..2], ["Ann 0 in 0", "Bo 480 in 3"]);
    assert!(results(&read).contains(&"Pat 150 in 1".to_owned()));
    let high_games = Tally::of(&read).bowler_lines(Week(2)).into_iter().filter_map(|line| line.high_game);
    assert_eq!(high_games.collect::<Vec<_>>(), [170]);
    assert_eq!(read.result(2, "Dogs").games.iter().map(|game| game.scratch).sum::<Pins>(), 170);
    assert_eq!(take(&mut read, sheet).0.edits, []);
}

#[test]
fn a_split_may_be_marked_after_its_ball() {
    let card = |text: &str| text.parse::<crate::scoring::Scorecard>().map(|card| card.to_string());
    assert_eq!(card("X 8S1 7s/ 72 X X X X X X8S1").unwrap(), "X (8)1 (7)/ 72 X X X X X X(8)1");
    assert_eq!(card("8S 1 10").unwrap(), "(8)1 X");
    assert_eq!(card("72S81").unwrap(), "72 (8)1");
    assert!(card("81S").is_err());
}

#[test]
fn a_file_that_cannot_come_in_is_told_why() {
    for heading in ["Series", "Total"] {
        let refused = faults(&format!("Week,Team,Bowler,{heading}\n1,Cats,Ann,480"));
        assert!(refused[0].contains("gives each series but not its games"), "{refused:?}");
    }
    assert!(faults("Ann Lee,1,W,171\nBo Diaz,1,M,bk188")[0].contains("no heading row"));
    let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, b"\xff\xd8\xff\xe0\0\x10JFIF\0").unwrap();
    assert!(read_worksheets(file.path(), None).unwrap_err().cause.contains("is a picture"));
}

#[test]
fn an_export_leaves_alone_a_file_that_it_did_not_write() {
    let folder = tempfile::tempdir().unwrap();
    let [scores, payments] = ["season.csv", "season.payments.csv"].map(|name| folder.path().join(name));
    let (unpaid, mut paid) = (season(RULES, CLEAN), season(RULES, CLEAN));
    take(&mut paid, "Week,Bowler,Amount\n1,Bo Diaz,21");
    for (own, season) in [("Who,Paid\nBo,twenty", &unpaid), ("Week,Bowler,Amount\n1,Bo Diaz,20", &paid)] {
        std::fs::write(&payments, own).unwrap();
        assert!(export(season, &scores, None).unwrap_err().cause.contains("is not from an export"));
        assert_eq!((std::fs::read_to_string(&payments).unwrap(), scores.exists()), (own.to_owned(), false));
    }
    std::fs::remove_file(&payments).unwrap();
    for season in [&paid, &paid, &unpaid, &unpaid] {
        export(season, &scores, None).unwrap();
    }
    assert_eq!(std::fs::read(&payments).unwrap(), b"");
}

#[test]
fn an_export_keeps_the_scoring_that_each_game_was_bowled_under() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = "Week,Team,Bowler,G1,G2\n1,Cats,Ann,9- 9/ 9- 9- 9- 9- 9- 9- 9- 9-,150";
    let mut changed = season(RULES, sheet);
    changed.edit(|draft| draft.set_rules(format!("{RULES}\nscoring = 'no-tap-9'").parse()?));
    let file = export(&changed, &folder.path().join("season.csv"), None).unwrap().remove(0);
    let mut copy = begun(&changed.rules().to_toml()).0;
    assert_eq!(read_into(&mut copy, &file, &ReadOptions::default()).1.bad_rows, []);
    let outcomes = |season: &Season| season.games.values().map(|game| game.outcome.clone()).collect::<Vec<_>>();
    assert_eq!(outcomes(&copy), outcomes(&changed));
}

#[test]
fn an_older_export_knows_a_bowler_who_has_been_renamed() {
    let folder = tempfile::tempdir().unwrap();
    let mut book = season(DOUBLES, PLAIN);
    take(&mut book, "Team,Bowler,Bowler ID\nDogs,Bob,12-345\nCats,Amy,");
    take(&mut book, "Week,Bowler,Amount\n1,Ann,21\n1,Al,21\n1,Amy,21\n1,Bob,21");
    let file = export(&book, &folder.path().join("season.xlsx"), None).unwrap().remove(0);
    for (old, new) in [("Ann", "Mrs Park"), ("Amy", "Amelia Quill"), ("Bob", "Robert Diaz")] {
        let bowler = book.bowler(old);
        let renamed = Bowler { name: new.parse().unwrap(), ..book.bowlers[&bowler].clone() };
        book.edit(|draft| draft.update_bowler(renamed.clone(), draft.member(bowler)));
    }
    let (change, findings) = read_into(&mut book, &file, &ReadOptions::default());
    assert_eq!((findings.bad_rows, change.edits), (Vec::new(), Vec::new()));
    assert!(
        findings.doubts.iter().any(|doubt| doubt.starts_with("Ann was taken to be Mrs Park")),
        "{:?}",
        findings.doubts
    );
}

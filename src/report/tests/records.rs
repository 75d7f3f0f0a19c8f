//! The record book and the banquet book, over a league's seasons.

use crate::book::{Book, Direction};
use crate::jobs::reports::ReportRequest;
use crate::jobs::{check, next_season, records};
use crate::league::*;
use crate::report::{Block, Document, Format, Kind, Pages};
use crate::tally::Tally;
use crate::testing::*;
use serde_json::{Value, json};

const RULES: &str = "lineup = 1\ngames = 3\nhandicap.method = 'none'\n";
const HEADING: &str = "Week,Lane,Team,Bowler,Class,G1,G2,G3\n";
/// Ann's Cats win it.
const FIRST_SEASON: &str = "1,1,Cats,Ann,women,300,200,210\n1,2,Dogs,Bo,men,150,160,170
    2,1,Cats,Ann,women,180,180,180\n2,2,Dogs,Bo,men,170,170,171";

struct TwoSeasons {
    _folder: tempfile::TempDir,
    book: Book,
    first: SeasonId,
    second: SeasonId,
}

fn two_seasons(rules: &str, first_rows: &str, second_rows: &str) -> TwoSeasons {
    let weeks = if rules.contains("season.weeks") { "" } else { "season.weeks = 2\n" };
    let (first, change) = season_and_change(&format!("{RULES}{weeks}{rules}"), &format!("{HEADING}{first_rows}"));
    let (_folder, path) = book(&change);
    let mut book = Book::open(&path).unwrap();
    let (mut second, begun) =
        next_season::begin(&first, "2027".parse().unwrap(), "2027-09-07".parse().unwrap(), &[]).unwrap();
    book.apply(&begun.then(import(&mut second, format!("{HEADING}{second_rows}")).0)).unwrap();
    TwoSeasons { _folder, book, first: first.id(), second: second.id() }
}

impl TwoSeasons {
    fn document(&self, kind: Kind, week: u16) -> Document {
        let tally = Tally::owning(self.book.load(self.second).unwrap());
        ReportRequest::new(kind, Week(week)).document(&self.book, &tally).unwrap()
    }

    fn records(&self) -> Value {
        self.document(Kind::Records, 2).json
    }

    fn text(&self, kind: Kind, week: u16) -> String {
        let text = String::from_utf8(Format::Text.render(&self.document(kind, week)).unwrap().bytes).unwrap();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn edit(&mut self, season: SeasonId, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) {
        let change = self.book.load(season).unwrap().edit(edit);
        self.book.apply(&change).unwrap();
    }

    /// `Ann 300 2026`, for each leader.
    fn leaders(&self, high: &str, class: Option<&str>) -> Vec<String> {
        let records = self.records();
        let lists = records["highs"].as_array().unwrap().iter();
        let leaders = lists.filter(|it| it["high"] == high && it["class"] == json!(class));
        let said = |it: &Value| format!("{} {} {}", it["name"], it["pins"], it["season"]).replace('"', "");
        leaders.flat_map(|it| it["leaders"].as_array().unwrap()).map(said).collect()
    }
}

const SECOND_WEEK_1: &str = "1,1,Cats,Ann,women,150,150,150\n1,2,Dogs,Bo,men,190,160,170\n";

#[test]
fn the_record_book_has_each_seasons_champion_the_best_ever_and_careers() {
    let league = two_seasons("", FIRST_SEASON, SECOND_WEEK_1);
    let records = league.records();
    assert_eq!(records["since"], "2026");
    assert_eq!(
        (&records["seasons"][0]["champion"], &records["seasons"][0]["bowlers"]),
        (&json!("Cats"), &json!(["Ann"]))
    );
    assert_eq!(records["seasons"][1]["champion"], Value::Null);
    assert_eq!(league.leaders("scratch-game", Some("women")), ["Ann 300 2026", "Ann 150 2027"]);
    assert_eq!(league.leaders("scratch-series", Some("men")), ["Bo 520 2027", "Bo 511 2026"]);
    assert_eq!(league.leaders("average", Some("men")), ["Bo 165 2026"], "his 173 is of an unfinished season");
    let ann = &records["careers"][0];
    let figures = ["seasons", "games", "pins", "best_average", "titles", "perfect_games", "big_series"];
    assert_eq!(figures.map(|figure| ann[figure].as_i64().unwrap()), [2, 9, 1700, 208, 1, 1, 1]);
}

#[test]
fn one_prize_each_hides_no_record() {
    let league = two_seasons("highs.one_prize_each = true", FIRST_SEASON, "");
    assert_eq!(league.leaders("scratch-game", Some("women")), ["Ann 300 2026"]);
}

#[test]
fn a_bowler_with_no_class_is_in_a_list_of_everyone() {
    let league = two_seasons("", &FIRST_SEASON.replace(",men,", ",,"), "");
    assert_eq!(league.leaders("scratch-game", None), ["Ann 300 2026", "Bo 171 2026"]);
    assert_eq!(two_seasons("", FIRST_SEASON, "").leaders("scratch-game", None), [""; 0]);
}

#[test]
fn a_named_champion_replaces_the_one_worked_out_and_can_be_of_a_year_before_the_book() {
    let mut league = two_seasons("", FIRST_SEASON, "");
    let (first, second, name) = (league.first, league.second, |text: &str| text.parse::<Name>().unwrap());
    league.edit(second, |draft| draft.state_champion(Some(first), name("2026"), name("dogs"), Vec::new()));
    league
        .edit(second, |draft| draft.state_champion(None, name("1998–99"), name("Owls"), vec![name("Bo"), name("Di")]));
    let records = league.records();
    let seasons: Vec<_> =
        records["seasons"].as_array().unwrap().iter().map(|it| json!([it["season"], it["bowlers"]])).collect();
    assert_eq!(json!(seasons), json!([["1998–99", ["Bo", "Di"]], ["2026", ["Bo"]], ["2027", []]]));
    assert_eq!([&records["careers"][0]["titles"], &records["careers"][1]["titles"]], [0, 2]);
    assert_eq!(records["since"], "2026");

    let mut season = league.book.load(second).unwrap();
    assert!(season.change(|draft| draft.state_champion(None, name("last year"), name("Owls"), Vec::new())).is_err());
    league.edit(second, |draft| draft.take_back_champion(Some(first), &name("2026")));
    assert_eq!(league.records()["seasons"][1]["champion"], "Cats");
}

#[test]
fn a_kept_summary_gives_way_to_a_correction_and_to_its_undo() {
    let mut league = two_seasons("", FIRST_SEASON, "");
    let (first, worked_out) = (league.first, league.records());
    records::keep_summaries(&mut league.book);
    assert!(league.book.has_summary(first).unwrap());
    assert_eq!(league.records(), worked_out);

    league.edit(first, |draft| draft.enter(draft.at(1, "Cats", 1, 1), Outcome::Total(250, Default::default())));
    records::keep_summaries(&mut league.book);
    assert_eq!(league.leaders("scratch-game", Some("women")), ["Ann 250 2026"]);
    league.book.step(Direction::Undo).unwrap();
    assert_eq!(league.records(), worked_out);
}

#[test]
fn checking_the_book_finds_a_summary_that_a_change_by_hand_has_left_behind() {
    let mut league = two_seasons("", FIRST_SEASON, "");
    records::keep_summaries(&mut league.book);
    assert_eq!(check::check(&league.book, |_, _| {}).unwrap().damage, [""; 0]);
    let by_hand = rusqlite::Connection::open(league.book.path()).unwrap();
    by_hand.execute("UPDATE game SET total = 299 WHERE total = 300", []).unwrap();
    assert!(check::check(&league.book, |_, _| {}).unwrap().damage[0].contains("out of date"));
}

#[test]
fn a_record_leads_the_honors_of_the_week_that_broke_it_and_no_other() {
    let week_2 = "2,1,Cats,Ann,women,300,100,100\n2,2,Dogs,Bo,men,180,180,180";
    let league = two_seasons("", FIRST_SEASON, &format!("{SECOND_WEEK_1}{week_2}"));
    let [first, second] = [1, 2].map(|week| league.text(Kind::Standings, week));
    assert!(first.contains("Bo League record since 2026: scratch game, men, 190 (was 171)"), "{first}");
    assert!(second.contains("- Bo League record since 2026: scratch series, men, 540 (was 520)"), "{second}");
    assert_eq!(second.matches("League record").count(), 1, "180 is under his 190, and her 300 only ties");
}

#[test]
fn a_five_hundredth_game_counts_the_totals_that_stand_in_for_scores() {
    let mut league = two_seasons("", "1,1,Cats,Ann,women,100,100,100\n1,2,Dogs,Bo,men,200,200,200", SECOND_WEEK_1);
    let first = league.first;
    let mut season = league.book.load(first).unwrap();
    let totals = "Week,Team,Bowler,Pins,Games\n2,Cats,Ann,60000,497\n2,Dogs,Bo,60000,496";
    league.book.apply(&import(&mut season, totals).0).unwrap();
    let sheet = league.text(Kind::Standings, 1);
    assert!(sheet.contains("Ann 500th game in the league since 2026"), "{sheet}");
    assert!(!sheet.contains("Bo 500th"), "{sheet}");
    assert!(league.text(Kind::Records, 1).contains("Some games of 2026 are known only as totals"));
}

#[test]
fn the_banquet_book_has_the_champions_their_prize_and_every_bowler_but_no_section_that_is_left_out() {
    let rules = "fees.prize_fund = '10'\nprizes.places = ['30', '10']";
    let week_2 = "2,1,Cats,Sue,women,100,100,100\n2,2,Dogs,Bo,men,180,180,180";
    let mut league = two_seasons(rules, FIRST_SEASON, &format!("{SECOND_WEEK_1}{week_2}"));
    let text = league.text(Kind::BanquetBook, 2);
    for wanted in
        ["League champions: Dogs Bo", "Prize money", "Scratch series, men Bo 540 511", "2026 Cats Ann", "Sue 3 300 100"]
    {
        assert!(text.contains(wanted), "no {wanted:?} in {text}");
    }
    assert!(matches!(league.document(Kind::BanquetBook, 2).blocks[0], Block::Cover(_)));
    let before_the_end = league.text(Kind::BanquetBook, 1);
    assert!(!before_the_end.contains("League champions") && !before_the_end.contains("Prize money"));

    let pages = |league: &TwoSeasons| Pages::of(&league.document(Kind::BanquetBook, 2)).unwrap().count();
    let (whole, second) = (pages(&league), league.second);
    league.edit(second, |draft| {
        draft.set_sheet_style(SheetStyle { banquet_leaves_out: [BanquetSection::Cover].into(), ..Default::default() })
    });
    assert_eq!(pages(&league), whole - 1);
}

#[test]
fn a_high_that_an_earlier_season_only_states_is_the_one_to_beat() {
    let first: String = (1..=7).map(|week| format!("{week},1,Cats,Ann,women,150,160,170\n")).collect();
    let mut league = two_seasons("season.weeks = 8", &first, "1,1,Cats,Ann,women,210,180,170");
    let honors = |league: &TwoSeasons| {
        [(Kind::Standings, "first 200"), (Kind::Standings, "personal best series"), (Kind::Awards, "first 200")]
            .map(|(kind, honor)| league.text(kind, 1).to_lowercase().contains(honor))
    };
    assert_eq!(honors(&league), [true; 3]);

    let mut first = league.book.load(league.first).unwrap();
    let (stated, findings) =
        import(&mut first, "Week,Team,Bowler,Pins,Games,High Game,High Series\n8,Cats,Ann,3960,24,245,600");
    assert_eq!(findings.bad_rows, []);
    league.book.apply(&stated).unwrap();
    assert_eq!(honors(&league), [false; 3]);
}

//! What is read from a sheet, and what is said of a PDF that is not one.

use super::paper::{At, Paper};
use super::{Layout, RULES, made_up, read_sheet, sheet, usual_league};
use crate::import::bls::read::UnreadableReport;
use crate::import::bls::{BlsReport, limits};
use crate::league::{Place, TeamNumber, Week};
use crate::tally::Tally;
use proptest::prelude::*;
use std::io::Write;

#[test]
fn the_heading_gives_the_league_its_center_time_and_officers() {
    let sheet = sheet(&usual_league(), 5, Layout::WITH_GAMES);
    let details = &sheet.details;
    let officers: Vec<String> = details.officers.iter().map(|it| format!("{}: {}", it.office, it.name)).collect();
    assert_eq!(sheet.league.as_deref(), Some("Tuesday Trios 2026-27"));
    assert_eq!(details.center.as_deref(), Some("Maple Lanes"));
    assert_eq!(details.start_time.unwrap().to_string(), "18:30:00");
    assert_eq!(details.certification.as_deref(), Some("40417"));
    assert_eq!(officers, ["President: Ann Lee", "Vice President: Cy Moss"]);
    assert_eq!(sheet.weeks_in_season, Some(12));
}

#[test]
fn every_layout_gives_the_same_teams_and_bowlers() {
    let season = usual_league();
    let tally = Tally::of(&season);
    for (name, layout) in
        [("games", Layout::WITH_GAMES), ("two columns", Layout::TWO_COLUMNS), ("other words", Layout::OTHER_WORDS)]
    {
        let sheet = sheet(&season, 5, layout);
        assert_eq!(sheet.week, Week(5), "{name}: the week bowled");
        assert_eq!(sheet.unread, [""; 0], "{name}");
        assert_eq!(sheet.teams.len(), 6, "{name}");
        for line in tally.standings(Week(5)).lines {
            let team = &season.teams[&line.team];
            let printed = sheet.team(team.number).unwrap();
            assert_eq!(printed.name, team.name, "{name}");
            assert_eq!(printed.won, Some(line.record.won), "{name}: {}'s points", team.name);
            assert_eq!(printed.scratch_pins, Some(line.scratch_pins), "{name}: {}'s pins", team.name);
            assert_eq!(printed.division, if layout.has_divisions { team.division.clone() } else { None }, "{name}");
            let roster: Vec<&str> =
                season.roster(Place::Team(team.id), Week(5)).iter().map(|it| season.bowler_name(*it)).collect();
            assert_eq!(
                sheet.roster(team.number).filter_map(|it| it.name.as_deref()).collect::<Vec<_>>(),
                roster,
                "{name}"
            );
        }
        let people: Vec<_> = sheet.bowlers.iter().filter(|line| line.name.is_some()).collect();
        assert_eq!(people.len(), 20, "{name}: 18 regulars and 2 substitutes");
        for printed in people {
            let who = printed.name.as_deref().unwrap();
            let average = tally.average_through(season.bowler(who), Week(5));
            assert_eq!(printed.pins, average.pins, "{name}: {who}'s pins");
            assert_eq!(printed.games, average.games, "{name}: {who}'s games");
            assert_eq!(printed.is_captain, who == "Ann Lee", "{name}: whether {who} is a captain");
        }
    }
}

#[test]
fn a_heading_that_names_the_coming_week_is_told_by_the_games_bowled() {
    let season = usual_league();
    let mut pdf = Layout::TWO_COLUMNS.lay_out(&season, 4);
    pdf.strike_out("Wk0");
    assert_eq!(read_sheet(pdf.pdf()).week, Week(4));
}

#[test]
fn lane_dates_run_into_the_new_year() {
    let dates = sheet(&usual_league(), 4, Layout::TWO_COLUMNS).dates;
    assert_eq!(dates[&Week(6)].to_string(), "2027-01-05");
}

#[test]
fn a_bye_is_not_a_team() {
    let sheet = sheet(&made_up(RULES, 5, 3), 3, Layout::WITH_GAMES);
    assert_eq!(sheet.teams.len(), 5, "teams");
    assert_eq!(sheet.results.len(), 5, "results");
    assert_eq!(sheet.coming_lanes[&Week(4)].len(), 5, "lanes");
    assert_eq!(sheet.unread, [""; 0]);
}

#[test]
fn a_line_called_vacant_is_not_a_person() {
    let sheet = sheet(&usual_league(), 5, Layout::WITH_GAMES);
    let vacancies = sheet.bowlers.iter().filter(|line| line.name.is_none());
    assert_eq!(vacancies.map(|line| line.scores.len()).collect::<Vec<_>>(), [3]);
}

#[test]
fn the_week_is_told_by_the_points_once_everyone_has_missed_a_night() {
    assert_eq!(sheet(&made_up(RULES, 4, 9), 9, Layout::WITH_GAMES).week, Week(9));
}

#[test]
fn of_several_reports_in_one_file_only_the_first_is_read_and_that_is_said() {
    let season = usual_league();
    let mut paper = Layout::WITH_GAMES.lay_out(&season, 4);
    let next = paper.pages() + 1;
    paper.append(Layout::WITH_GAMES.lay_out(&season, 5));
    let both = read_sheet(paper.pdf());
    assert_eq!(both.bowlers, sheet(&season, 4, Layout::WITH_GAMES).bowlers);
    assert_eq!(both.unread, [format!("page {next} and those after it, which are another report")]);
}

fn altered(layout: Layout, alter: impl FnOnce(&mut Paper)) -> [crate::import::bls::PrintedSheet; 2] {
    let mut paper = layout.lay_out(&usual_league(), 5);
    let whole = read_sheet(paper.pdf());
    alter(&mut paper);
    [read_sheet(paper.pdf()), whole]
}

#[test]
fn a_page_off_center_or_with_its_titles_at_the_left_reads_the_same() {
    let [shifted, whole] = altered(Layout::WITH_GAMES, |paper| paper.rearrange(|_, at| at.shifted(-18.0)));
    assert_eq!(shifted, whole);
    let titles = [
        "Team Standings",
        "Lane Assignments",
        "Season High Scores",
        "Team Rosters",
        "Temporary Substitutes",
        "Upcoming Birthdays",
    ];
    let to_the_left = |text: &str, at| if titles.contains(&text) { At::Left(32.0) } else { at };
    assert_eq!(altered(Layout::WITH_GAMES, |paper| paper.rearrange(to_the_left))[0], whole);
}

#[test]
fn pages_out_of_order_read_the_same() {
    let [reversed, whole] = altered(Layout::WITH_GAMES, Paper::reverse_pages);
    assert_eq!(reversed, whole);
}

#[test]
fn headings_that_all_but_touch_or_stand_beside_their_figures_read_the_same() {
    let [moved, whole] = altered(Layout::TEAM_HANDICAPS, |paper| {
        paper.rearrange(|text, at| match text {
            "Pins +" => at.shifted(7.0),
            "Team" => at.shifted(-6.0),
            "Pins" => at.shifted(-8.0),
            "Gms" => at.shifted(-32.0),
            _ => at,
        });
        paper.reword("Pins +", "Pins plus all");
    });
    assert_eq!(moved, whole);
}

#[test]
fn a_team_with_a_blank_name_is_called_by_its_number() {
    let [blank, whole] = altered(Layout::WITH_GAMES, |paper| {
        paper.reword("Alley Cats", "");
        paper.reword("1 - Alley Cats", "1 -");
    });
    assert_eq!(&*blank.team(TeamNumber(1)).unwrap().name, "Team 1");
    assert_eq!(blank.unread, [""; 0]);
    assert_eq!((blank.results.len(), blank.result_of(TeamNumber(1))), (6, whole.result_of(TeamNumber(1))));
    assert_eq!(blank.bowlers, whole.bowlers);
}

#[test]
fn a_team_that_is_missing_from_the_standings_is_noticed_and_keeps_its_roster() {
    let [lacking, whole] = altered(Layout::WITH_GAMES, |paper| paper.lose_line("Alley Cats"));
    assert_eq!(lacking.unread, ["the standings of Alley Cats"]);
    assert_eq!(lacking.team(TeamNumber(1)).unwrap().won, None);
    assert_eq!(lacking.bowlers, whole.bowlers);
}

#[test]
fn a_high_goes_to_its_bowler_without_their_initial_and_a_strangers_is_noticed() {
    let whole = sheet(&usual_league(), 5, Layout::WITH_GAMES);
    let has_a_high = |name: &&str| name.starts_with("Bob J.");
    let leader = whole
        .bowlers
        .iter()
        .filter(|it| it.highs.game.is_some())
        .filter_map(|it| it.name.as_deref())
        .find(has_a_high)
        .unwrap();
    let in_the_highs =
        |new: &str| altered(Layout::WITH_GAMES, |paper| paper.reword_all_but_the_last(leader, new))[0].clone();
    assert_eq!(in_the_highs(&leader.replace(" J.", "")), whole);
    assert_eq!(Vec::from_iter(in_the_highs("Gus Gone").unlisted_leaders), ["Gus Gone"]);
}

#[test]
fn an_officers_lane_is_no_part_of_their_name() {
    let officers = "President: Ann Lee (555) 010-0199   Vice President: Cy Moss";
    let [sheet, _] = altered(Layout::WITH_GAMES, |paper| paper.reword(officers, "President: Ida Marsh is on Lane 31"));
    assert_eq!(&*sheet.details.officers[0].name, "Ida Marsh");
}

#[test]
fn a_league_whose_name_is_a_picture_does_not_take_its_centers() {
    let [sheet, _] = altered(Layout::WITH_GAMES, |paper| paper.reword(Layout::WITH_GAMES.league, ""));
    assert_eq!((sheet.league, sheet.details.center.as_deref()), (None, Some("Maple Lanes")));
    assert_eq!(sheet.printed_at.unwrap().to_string(), "2027-06-01 19:19:00");
}

fn page_saying(text: &str, pages: usize) -> Paper {
    let mut paper = Paper::default();
    for _ in 0..pages {
        paper.new_page();
        paper.put(At::Left(20.0), 10.0, text);
    }
    paper
}

fn refusal(pdf: Vec<u8>) -> UnreadableReport {
    BlsReport::read(pdf).unwrap_err()
}

#[test]
fn a_picture_of_a_sheet_is_called_a_scan() {
    let mut paper = page_saying("Scanned with a phone", 2);
    paper.has_picture = true;
    assert_eq!(refusal(paper.pdf()), UnreadableReport::Scanned);
}

#[test]
fn another_kind_of_pdf_is_called_foreign() {
    assert_eq!(
        refusal(page_saying("Minutes of the meeting", 1).pdf()),
        UnreadableReport::Foreign("table of team standings")
    );
}

#[test]
fn a_pdf_that_needs_a_password_is_called_locked() {
    let (pdf, key) = (page_saying("Team Standings", 1).pdf(), "5a".repeat(32));
    let lock = format!("/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >> ");
    let root = pdf.windows(5).rposition(|word| word == b"/Root").unwrap();
    assert_eq!(refusal([&pdf[..root], lock.as_bytes(), &pdf[root..]].concat()), UnreadableReport::Locked);
}

#[test]
fn a_download_cut_short_is_called_damaged() {
    let pdf = Layout::WITH_GAMES.print(&usual_league(), 5);
    for length in [0, 9, pdf.len() / 10, pdf.len() / 2] {
        assert_eq!(refusal(pdf[..length].to_vec()), UnreadableReport::Damaged, "after {length} bytes");
    }
}

#[test]
fn a_sheet_without_its_last_page_is_refused() {
    let mut paper = Layout::WITH_GAMES.lay_out(&usual_league(), 5);
    let printed = paper.pages();
    paper.tear_off_a_page();
    assert_eq!(refusal(paper.pdf()), UnreadableReport::PagesMissing { found: printed - 1, printed });
}

#[test]
fn a_pdf_past_a_limit_is_refused_by_that_limit() {
    assert_eq!(refusal(page_saying("A", limits::PAGES + 1).pdf()), UnreadableReport::TooManyPages(limits::PAGES + 1));
    assert_eq!(refusal(vec![b' '; limits::FILE_BYTES as usize + 1]), UnreadableReport::TooLarge);
}

#[test]
fn a_small_pdf_that_unpacks_to_a_vast_one_is_refused() {
    // After a full flush the packed bytes stand alone, so one piece can be repeated.
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let piece = |packer: &mut flate2::write::ZlibEncoder<Vec<u8>>| {
        packer.write_all(&vec![b' '; 1 << 20]).and_then(|()| packer.flush()).unwrap();
        std::mem::take(packer.get_mut())
    };
    let (first, more) = (piece(&mut packer), piece(&mut packer));
    let packed = [first, more.repeat((limits::UNPACKED_BYTES >> 20) as usize)].concat();
    let start = format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
         3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R>> endobj\n4 0 obj <</Filter/FlateDecode/Length {}>> stream\n",
        packed.len()
    );
    let pdf = [start.as_bytes(), &packed, b"\nendstream endobj\ntrailer <</Root 1 0 R>>"].concat();
    assert_eq!(refusal(pdf), UnreadableReport::TooMuchInside);
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    /// Whatever is read must also get through solving and entering, or be refused.
    #[test]
    fn a_sheet_with_cells_lost_or_garbled_never_panics(
        garbled in prop::collection::vec((0..700_usize, prop::sample::select(&["", "0", "9999999", "-5", "½", "Name", "1-2", "7 - X", "bk999", "v0", "BYE"][..])), 1..60),
    ) {
        thread_local!(static SHEET: Paper = Layout::WITH_GAMES.lay_out(&usual_league(), 5));
        let mut paper = SHEET.with(Paper::clone);
        garbled.into_iter().for_each(|(index, text)| paper.replace(index, text));
        if let Ok(sheet) = BlsReport::read(paper.pdf()) {
            let teams = if let BlsReport::Standings(sheet) = &sheet { sheet.teams.len() } else { 0 };
            let sheets = [sheet];
            if let Ok(rules) = crate::import::bls::solve(&sheets, None, None).rules.checked() {
                let (mut season, _) = crate::testing::begun(&rules.to_toml());
                let entered = season.change(|draft| crate::import::bls::enter(draft, &sheets).map(|_| String::new()));
                prop_assert_eq!(season.teams.len(), entered.map_or(0, |_| teams));
            }
        }
    }
}

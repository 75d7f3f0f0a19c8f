//! The website, the calendars and the e-mail.

use super::*;
use crate::tally::corrections::Snapshot;
use crate::tally::explain::Figure;
use std::collections::BTreeMap;

fn published(season: &Season) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let keep = |name: &str, bytes: &[u8]| {
        files.insert(name.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        Ok::<_, Refusal>(())
    };
    with_subject(season, |subject| site(subject, "1", keep)).unwrap();
    files
}

#[test]
fn every_link_of_the_website_leads_to_a_page_and_place_of_its_own() {
    let files = published(&awkward_league());
    assert_eq!(files.len(), 5 + 1 + 1 + 3 * 4, "the menu's pages, the PDF, a week, and each bowler, team and calendar");
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let links = text.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
        for link in links.filter(|link| *link != "data:,") {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let page = files
                .get(if file.is_empty() { name.as_str() } else { file })
                .unwrap_or_else(|| panic!("{link} in {name}"));
            assert!(place.is_empty() || page.contains(&format!("id=\"{place}\"")), "{link} in {name}");
        }
        for target in text.split("popovertarget=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(text.contains(&format!("<aside popover id=\"{target}\"")), "{target} in {name}");
        }
        assert!(is_own_text(text), "{name}");
        assert!(!text.contains("<b>"), "{name} has a name as markup");
    }
}

#[test]
fn the_website_has_no_contact_details_or_money() {
    for (name, text) in published(&awkward_league()).iter().filter(|(name, _)| !name.ends_with(".pdf")) {
        assert!(!text.contains("555-0100"), "{name}");
        assert!(!text.contains("21.37"), "{name}");
    }
}

#[test]
fn a_bowlers_page_has_the_leagues_average_its_handicap_and_nothing_bowled_ahead() {
    let mut season = doubles("", "2,2026-09-15,1,Cats,Ann Young,150,287,288,yes,");
    import(&mut season, "Team,Bowler,Carried Pins,Carried Games\nCats,Ann Young,404,2");
    let files = published(&season);
    // 336 + 404 pins in 4 games.
    assert!(
        files[&format!("bowler-{}.html", season.bowler("Ann Young"))]
            .contains("Handicap 31: 90% of (220 − 185), fraction dropped.")
    );
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(!text.contains("287"), "{name}");
    }
}

#[test]
fn the_site_keeps_the_sections_that_the_paper_leaves_out() {
    let mut season = doubles("", "");
    season.edit(|draft| draft.set_sheet_style(SheetStyle { sections: vec![SheetSection::Note], ..Default::default() }));
    assert!(published(&season)["index.html"].contains("<h2>Rosters</h2>"));
}

#[test]
fn an_event_has_a_length_and_keeps_its_identity_when_renamed_or_moved() {
    let (mut season, _) = planned("season.weeks = 3", 2);
    let values = |season: &Season, key: &str| -> Vec<String> {
        let calendar = team_calendar(season, season.team("T1"), "1").unwrap();
        calendar
            .lines()
            .skip_while(|line| *line != "BEGIN:VEVENT")
            .filter_map(|line| line.strip_prefix(key))
            .map(str::to_owned)
            .collect()
    };
    assert_eq!(values(&season, "DTSTART")[0], ";VALUE=DATE:20260908");
    assert_eq!(values(&season, "DTEND")[0], ";VALUE=DATE:20260909");
    let (identities, first) = (values(&season, "UID:"), season.night(1));

    season.league.name = "Renamed".parse().unwrap();
    season.edit(|draft| draft.set_date(first, "2026-09-09".parse().unwrap()));
    season.edit(|draft| draft.set_details(Details { start_time: "18:30:00".parse().ok(), ..Default::default() }));
    season.setup.sheet.time_zone = "New York".parse().ok();
    assert_eq!(values(&season, "DTSTART")[0], ";TZID=America/New_York:20260909T183000");
    assert_eq!(values(&season, "DTEND")[0], ";TZID=America/New_York:20260909T205400", "twelve games of twelve minutes");
    assert_eq!(values(&season, "UID:"), identities);
}

#[test]
fn the_mail_goes_to_each_address_once_and_says_who_has_none() {
    let mail = with_subject(&doubles("", ""), Mail::of);
    assert_eq!(mail.subject, "Test League: standings after week 1");
    assert_eq!(mail.addresses(), "cy@example.org, ANN@example.org");
    assert_eq!(mail.left_out().unwrap(), "No e-mail address: Bo Abel Jr.");
}

#[test]
fn what_was_typed_adds_no_header_or_markup_to_the_mail() {
    let mut season = awkward_league();
    for bowler in season.bowlers.values_mut() {
        bowler.email = format!("b{}@example.org\r\nX-Typed: yes", bowler.id);
    }
    let mail = with_subject(&season, Mail::of);
    assert_eq!(mail.recipients.len(), 4);
    assert!(!mail.html.contains("<b>"));
    assert!(!String::from_utf8(mail.draft("sheet.pdf", b"%PDF")).unwrap().contains("X-Typed"));
}

#[test]
fn the_draft_leaves_its_date_and_id_to_the_mail_program() {
    let draft = String::from_utf8(with_subject(&doubles("", ""), Mail::of).draft("sheet.pdf", b"%PDF")).unwrap();
    let headers = draft.lines().take_while(|line| !line.is_empty()).filter(|line| !line.starts_with(['\t', ' ']));
    let names: Vec<&str> = headers.filter_map(|line| line.split(':').next()).collect();
    assert_eq!(names, ["X-Unsent", "X-Uniform-Type-Identifier", "MIME-Version", "Subject", "Bcc", "Content-Type"]);
}

#[test]
fn a_calendar_defines_its_zone_escapes_its_name_and_has_its_books_own_ids() {
    let (mut season, _) = planned("season.weeks = 12", 2);
    season.league.name = "Elks, Owls; Co".parse().unwrap();
    season.setup.details.start_time = "18:30:00".parse().ok();
    season.setup.sheet.time_zone = "New York".parse().ok();
    let [one, other] = ["1", "2"].map(|book| team_calendar(&season, season.team("T1"), book).unwrap());
    assert!(one.contains("NAME;VALUE=TEXT:Elks\\, Owls\\; Co: T1\r\n"), "{one}");
    let clocks_go_back = "BEGIN:STANDARD\r\nDTSTART:20261101T020000\r\nTZOFFSETFROM:-0400\r\nTZOFFSETTO:-0500\r\n";
    assert!(one.contains(clocks_go_back), "{one}");
    assert!(one.lines().filter(|line| line.starts_with("UID")).all(|id| !other.contains(id)));
}

#[test]
fn a_calendar_is_offered_only_if_it_has_events_and_by_subscription_once_the_site_has_an_address() {
    let undated = published(&season("lineup = 1\ngames = 1", "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,2,B,Bo,160"));
    assert!(undated.iter().all(|(name, text)| !name.ends_with(".ics") && !text.contains(".ics")));
    let mut season = doubles("", "");
    season.setup.sheet.website = "example.org/tue".parse().ok();
    assert!(published(&season)["team-no-1.html"].contains("href=\"webcal://example.org/tue/team-no-1.ics\""));
}

#[test]
fn a_bowler_who_joins_next_week_is_on_the_rosters() {
    let mut season = doubles("", "");
    import(&mut season, "Week,Lane,Team,Bowler,Entering Average,G1,G2\n2,2,Dogs,Di New,139,,");
    assert_eq!(season.place_of(season.bowler("Di New"), Week(1)), None);
    assert_has_line(&lines(&season, Kind::Standings), "Di New bk139 72 0 0");
    let files = published(&season);
    assert!(files["team-no-2.html"].contains("Di New"));
    let own = &files[&format!("bowler-{}.html", season.bowler("Di New"))];
    assert!(own.contains("From week 2") && !own.contains("Not in this season"));
}

#[test]
fn a_teams_page_has_the_position_round_as_things_stand() {
    let (season, _) = planned("season.weeks = 2\nseason.position_rounds = [1]", 4);
    assert_has_line(&lines(&season, Kind::Standings), "1–2 #1 T1 v #2 T2");
    let page = lines(&season, Kind::Team);
    assert_has_line(&page, "Next match Week 1 · Tue 8 Sep 2026 · lanes 1–2");
    assert_has_line(&page, "Against #2 T2 (position round, as things stand)");
}

#[test]
fn a_teams_page_has_the_lanes_of_every_game_when_opponents_change() {
    let (season, _) = planned("season.weeks = 2\nseason.opponents = 'each-game'", 6);
    let pairs =
        [1, 2, 3].map(|game| season.lane_in_game(season.night(1), season.team("T1"), game).unwrap().pair_label());
    let next = format!("Next match Week 1 · Tue 8 Sep 2026 · lanes {}", pairs.join(", "));
    assert_has_line(&lines(&season, Kind::Team), &next);
}

#[test]
fn no_reason_that_the_secretary_typed_is_public() {
    let mut season = doubles("", "");
    let figures = serde_json::to_string(&Snapshot::with_facts(&Tally::of(&season), Week(1))).unwrap();
    season.edit(|draft| draft.issue_sheet(Week(1), figures));
    let (ann, cats, two) = (season.bowler("Ann Young"), season.team("Cats"), Points::from_thousandths(2000));
    season.edit(|draft| draft.fix_average(ann, Week(1), Some(120), "SECRET surgery"));
    season.edit(|draft| draft.fix_average(ann, Week(2), Some(120), "SECRET surgery"));
    season.edit(|draft| draft.adjust_points(cats, Week(1), two, Points::ZERO, "SECRET quarrel"));

    let (files, mail) = (published(&season), with_subject(&season, Mail::of));
    assert!(files["index.html"].contains("points adjusted by 2") && files["index.html"].contains("Corrections"));
    assert!(files["week-1.html"].contains("120 was fixed by the secretary for week 1."));
    let sheet = lines(&season, Kind::Standings).join(" ");
    for text in files.values().chain([&mail.text, &mail.html, &sheet]) {
        assert!(!text.contains("SECRET"), "{text}");
    }
    let for_the_secretary = Tally::of(&season).explain(Figure::NextHandicap(ann, Week(1)));
    assert!(for_the_secretary.lines.concat().contains("SECRET surgery"));
}

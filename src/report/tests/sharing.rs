//! The website, the calendars and the e-mail.

use super::*;
use std::collections::BTreeMap;

fn published(season: &Season) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let keep = |name: &str, bytes: &[u8]| {
        files.insert(name.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        Ok::<_, Refusal>(())
    };
    with_subject(season, |subject| site(subject, keep)).unwrap();
    files
}

#[test]
fn every_link_of_the_website_leads_to_a_page_and_place_of_its_own() {
    let files = published(&awkward_league());
    assert_eq!(files.len(), 4 + 1 + 1 + 3 * 4, "the menu's pages, the PDF, a week, and each bowler, team and calendar");
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let links = text.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
        for link in links.filter(|link| *link != "data:,") {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let page = files
                .get(if file.is_empty() { name.as_str() } else { file })
                .unwrap_or_else(|| panic!("{link} in {name}"));
            assert!(place.is_empty() || page.contains(&format!("id=\"{place}\"")), "{link} in {name}");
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
    assert!(files[&format!("bowler-{}.html", season.bowler("Ann Young"))].contains("90% of (220 − 185) = 31"));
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
        let calendar = team_calendar(season, season.team("T1"));
        calendar.lines().filter_map(|line| line.strip_prefix(key)).map(str::to_owned).collect()
    };
    assert_eq!(values(&season, "DTSTART")[0], ";VALUE=DATE:20260908");
    assert_eq!(values(&season, "DTEND")[0], ";VALUE=DATE:20260909");
    let (identities, first) = (values(&season, "UID:"), season.night(1));

    season.league.name = "Renamed".parse().unwrap();
    season.edit(|draft| draft.set_date(first, "2026-09-09".parse().unwrap()));
    season.edit(|draft| draft.set_details(Details { start_time: "18:30:00".parse().ok(), ..Default::default() }));
    assert_eq!(values(&season, "DTSTART")[0], ":20260909T183000");
    assert_eq!(values(&season, "DTEND")[0], ":20260909T205400", "twelve games of twelve minutes");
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
    assert!(!String::from_utf8(mail.draft("sheet.pdf", b"%PDF").unwrap()).unwrap().contains("X-Typed"));
}

//! Recaps, recap sheets, and the papers for the season.

use super::*;

#[test]
fn a_bowler_who_changes_spot_has_one_line_and_a_part_game_has_its_sign() {
    let rows = "Week,Lane,Team,Bowler,Entering Average,G1,G2\n1,1,Cats,Ann,165,170,98 in 6\n1,1,Cats,Bo,150,140,150";
    let mut season = season("lineup = 2\ngames = 2\nhandicap.method = 'none'", rows);
    let at = season.at(1, "Cats", 1, 2);
    season.edit(|draft| draft.swap_spots_from(at, Spot(2)));
    let recap = lines(&season, Kind::Recap);
    assert_has_line(&recap, "Cats · bye");
    assert_has_line(&recap, "Ann 165 170 i160 330");
    assert_has_line(&recap, "Bo 150 140 150 290");
}

#[test]
fn recap_sheets_are_a_page_to_a_pair_with_all_that_captains_need() {
    let (mut season, _) = planned("lineup = 2\ngames = 2", 5);
    import(&mut season, "Team,Bowler,Entering Average\nT1,Reserve,200");
    let (at, night) = (season.at(1, "T2", 1, 1), season.night(1));
    season.edit(|draft| draft.set_timing(night, &[at.team], Timing::BowledAhead));
    season.edit(|draft| draft.enter(at, Outcome::Total(171, Default::default())));

    assert_eq!(Pages::of(&document(&season, Kind::RecapSheets)).unwrap().count(), 3);
    let sheets = lines(&season, Kind::RecapSheets);
    assert_has_line(&sheets, "Reserve bk200 18 190");
    assert_has_line(&sheets, "T2 B1 bk150 63 140 p171 171");
    assert_eq!(sheets.iter().filter(|line| *line == "Sub:").count(), 2 * 5);
    assert!(sheets.join(" ").contains("must bowl 280 scratch"), "two averages of 150, less 10 each");
    assert!(sheets.join(" ").contains("scores 120 with a handicap of 90"));
}

#[test]
fn the_largest_lineups_get_a_page_for_each_team() {
    let pages = |lineup: u8| {
        let (season, _) = planned(&format!("lineup = {lineup}"), 2);
        Pages::of(&document(&season, Kind::RecapSheets)).unwrap().count()
    };
    assert_eq!(pages(8), 1);
    assert_eq!(pages(12), 2);
}

#[test]
fn lists_are_in_order_of_surname() {
    for kind in [Kind::Averages, Kind::FinalAverages] {
        let text = lines(&doubles("", "2,2026-09-15,1,Cats,Bo Abel Jr.,180,100,100,,"), kind).join("\n");
        let places = ["Bo Abel", "Cy de Mille", "Ann Young"].map(|name| text.find(name).unwrap());
        assert!(places.is_sorted(), "{text}");
    }
}

#[test]
fn the_schedule_shows_nights_off_and_each_part() {
    let (mut season, _) = planned("season.weeks = 4\nseason.parts = [2, 2]", 2);
    for (week, date) in [(4, "2026-10-07"), (3, "2026-09-29")] {
        let night = season.night(week);
        season.edit(|draft| draft.set_date(night, date.parse().unwrap()));
    }
    assert_eq!(document(&season, Kind::Schedule).json["nights_off"], serde_json::json!(["2026-09-22"]));
    let schedule = lines(&season, Kind::Schedule);
    assert_has_line(&schedule, "– 22 Sep No bowling");
    assert_has_line(&schedule, "Second half, weeks 3–4: teams by pair of lanes");
}

#[test]
fn the_contact_list_is_by_team() {
    let contacts = lines(&doubles("", ""), Kind::Contacts);
    assert_has_line(&contacts, "#1 Cats");
    assert_has_line(&contacts, "Ann Young ann@example.org");
}

#[test]
fn a_bowler_who_also_subs_for_another_team_is_on_one_label_and_one_envelope() {
    let sheet =
        "Week,Lane,Team,Bowler,Sub,G1\n1,1,Cats,Ann,,150\n1,2,Dogs,Bo,,150\n2,1,Cats,Ann,,150\n2,2,Dogs,Ann,yes,150";
    let mut season = season("lineup = 1\ngames = 1\nfees.lineage = '20'", sheet);
    let ann = Account::Bowler(season.bowler("Ann"));
    season.edit(|draft| draft.set_dues(ann, Week(2), Cents(6000)));
    let has_her_money =
        |kind: Kind| lines(&season, kind).into_iter().filter(|line| line.contains("$60.00")).collect::<Vec<_>>();
    assert_eq!(has_her_money(Kind::PayEnvelopes), ["2 $60.00 $60.00"]);
    assert_eq!(has_her_money(Kind::Labels), ["Ann $60.00", "Total $60.00"]);
}

#[test]
fn only_memberships_paid_to_this_league_are_sent_to_the_association() {
    let roster = "Team,Bowler,Bowler ID,Address,Membership Paid\nA,Ann Lee,11-1,1 Elm St,yes\nA,Bo Diaz,,,yes\n\
                  B,Cy Park,11-3,,elsewhere\nB,Dee Ito,,,no";
    let mut season = season("lineup = 2", roster);
    season.edit(|draft| draft.set_details(Details { membership_fee: Some(Cents(2550)), ..Details::default() }));
    let lines = lines(&season, Kind::Memberships);
    assert_has_line(&lines, "Send 51.00: 2 memberships at 25.50.");
    assert_has_line(&lines, "Of 4 bowlers: 2 with a card's number, 2 paid here, 1 paid elsewhere and 1 not paid.");
    assert_has_line(&lines, "Ann Lee 11-1 A 1 Elm St");
    assert_has_line(&lines, "Dee Ito none B");
}

//! Made-up names for generated leagues, put together from common parts. They stand for nobody.

const WOMEN: [&str; 24] = [
    "Alma", "Bea", "Carla", "Dana", "Elena", "Fay", "Gwen", "Hana", "Inès", "June", "Kim", "Lena", "Mara", "Nina",
    "Olga", "Pia", "Rita", "Sara", "Tess", "Uma", "Vera", "Wanda", "Yuki", "Zoë",
];
const MEN: [&str; 24] = [
    "Abe", "Bruno", "Carl", "Dev", "Emil", "Felix", "Gus", "Hugo", "Ivan", "José", "Kofi", "Leo", "Milo", "Ned",
    "Omar", "Pete", "Raj", "Sam", "Theo", "Vic", "Walt", "Xavi", "Yusuf", "Zane",
];
const SURNAMES: [&str; 41] = [
    "Abbott", "Baker", "Castro", "Diaz", "Ellis", "Fischer", "Grant", "Hale", "Ito", "Jensen", "Kowalski", "Lund",
    "Moreau", "Novak", "Okafor", "Park", "Quinn", "Rossi", "Singh", "Tran", "Ueda", "Vega", "Walsh", "Young", "Zeller",
    "Adler", "Brooks", "Chen", "Doyle", "Evans", "Flores", "Gupta", "Hughes", "Ivers", "Jordan", "Klein", "Lopez",
    "Müller", "Nolan", "Ortiz", "Price",
];
const TEAMS: [&str; 24] = [
    "Pin Pals",
    "Split Happens",
    "Gutter Gang",
    "Spare Parts",
    "Lucky Strikes",
    "Alley Cats",
    "Turkey Club",
    "Ten Back",
    "Pocket Aces",
    "King Pins",
    "Rolling Thunder",
    "Lane Rangers",
    "Sleepers",
    "Big Fours",
    "High Rollers",
    "Head Pins",
    "Foul Liners",
    "Sandbaggers",
    "Wood Choppers",
    "Brooklyn Side",
    "Dry Boards",
    "Anchor Crew",
    "Deadwood",
    "Late Hooks",
];
const LEAGUES: [&str; 5] =
    ["Tuesday Mixed", "Wednesday Classic", "Thursday Doubles", "Friday Social", "Saturday Early"];

/// Names from a list, and then the list again with a number.
fn nth(name: String, round: usize) -> String {
    if round == 0 { name } else { format!("{name} {}", round + 1) }
}

pub fn league(index: usize) -> String {
    format!("{} (demo)", nth(LEAGUES[index % LEAGUES.len()].to_owned(), index / LEAGUES.len()))
}

pub fn team(index: usize) -> String {
    nth(TEAMS[index % TEAMS.len()].to_owned(), index / TEAMS.len())
}

/// A name and its class. The lists' lengths share no factor, so every pairing comes up before one repeats.
pub fn bowler(index: usize) -> (String, &'static str) {
    let (given, class) = if index.is_multiple_of(2) { (WOMEN, "women") } else { (MEN, "men") };
    let name = format!("{} {}", given[index / 2 * 7 % given.len()], SURNAMES[index * 17 % SURNAMES.len()]);
    (nth(name, index / (2 * given.len() * SURNAMES.len())), class)
}

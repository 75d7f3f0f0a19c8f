//! What a column holds, going by the one or two lines of its heading.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintedColumn {
    Name,
    TeamName,
    TeamNumber,
    Lane,
    Sex,
    /// Of a line in a Bowler History.
    Week,
    Date,
    Won,
    Lost,
    Unearned,
    SeasonWon,
    SeasonLost,
    LastWeekWon,
    ScratchPins,
    TotalPins,
    Games,
    Average,
    /// Pins over games, even while a book average holds.
    TrueAverage,
    BookAverage,
    Handicap,
    HighGame,
    HighSeries,
    HighHandicapGame,
    HighHandicapSeries,
    /// One of last week's.
    Game(u8),
    Total,
    HandicapTotal,
    Other,
}

impl PrintedColumn {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::TeamName)
    }

    /// `above` is whatever stands over `heading`, as `Scratch` does over `Pins`.
    pub fn headed(above: &str, heading: &str) -> Self {
        if let Some(game) = game_number(above, heading) {
            return Self::Game(game);
        }
        let words = Words::of(&format!("{above} {heading}"));
        let last = Words::of(heading).0.pop().unwrap_or_default();
        let is_handicap = words.has(&["hdcp"]);
        match last.as_str() {
            _ if words.has(&["%", "raise", "drop", "1", "improved", "behind", "back"]) => Self::Other,
            "name" if words.has(&["team"]) => Self::TeamName,
            "name" | "bowler" => Self::Name,
            "#" | "no" if words.has(&["id", "card", "usbc", "bowler"]) => Self::Other,
            "date" => Self::Date,
            "lane" | "lanes" => Self::Lane,
            "#" if words.has(&["lane"]) => Self::Lane,
            "#" | "no" | "team" => Self::TeamNumber,
            "sex" | "gender" => Self::Sex,
            _ if words.has(&["unearned"]) => Self::Unearned,
            "won" | "lost" | "points" => Self::of_points(&words, last == "lost"),
            "avg" if words.has(&["book", "entering"]) => Self::BookAverage,
            "avg" if words.has(&["true", "real", "actual"]) => Self::TrueAverage,
            "avg" if is_handicap || words.has(&["high", "last", "over"]) => Self::Other,
            "avg" => Self::Average,
            "book" | "entering" => Self::BookAverage,
            "games" if !words.has(&["high", "last"]) => Self::Games,
            _ if words.has(&["last"]) && last != "total" => Self::Other,
            "game" | "10" | "hg" | "hsg" if !is_handicap => Self::HighGame,
            "game" | "10" | "hhg" => Self::HighHandicapGame,
            "series" | "20" | "30" | "40" | "hs" | "hss" if !is_handicap => Self::HighSeries,
            "series" | "20" | "30" | "40" | "hhs" => Self::HighHandicapSeries,
            _ if words.has(&["pins"]) && is_handicap => Self::TotalPins,
            "pins" if !words.has(&["over", "against"]) => Self::ScratchPins,
            "total" if is_handicap => Self::HandicapTotal,
            "total" => Self::Total,
            "hdcp" if words.has(&["total"]) => Self::TotalPins,
            "hdcp" => Self::Handicap,
            _ => Self::Other,
        }
    }

    fn of_points(words: &Words, is_lost: bool) -> Self {
        let is_season = words.has(&["ytd", "season", "overall"]);
        match (is_lost, is_season) {
            // Games won, and points in earlier parts, are not the record that teams are ranked by.
            _ if words.has(&["games", "game", "1st", "first", "previous", "prev", "bonus"]) => Self::Other,
            (false, _) if words.has(&["last", "week"]) => Self::LastWeekWon,
            _ if words.has(&["last", "week"]) => Self::Other,
            (false, false) => Self::Won,
            (true, false) => Self::Lost,
            (false, true) => Self::SeasonWon,
            (true, true) => Self::SeasonLost,
        }
    }
}

/// `-2-`, `Gm2`, or a `2` under `Game`.
fn game_number(above: &str, heading: &str) -> Option<u8> {
    let heading = heading.to_lowercase().replace(' ', "");
    let between_dashes = heading.strip_prefix('-').and_then(|rest| rest.strip_suffix('-'));
    let after_a_word = || ["game", "gm", "g"].iter().find_map(|word| heading.strip_prefix(word));
    let under_a_word =
        || Words::of(above).has(&["game", "games"]).then_some(heading.as_str()).filter(|it| it.len() == 1);
    let number = between_dashes.or_else(after_a_word).or_else(under_a_word)?.parse().ok()?;
    (1..=crate::league::limits::GAMES_A_NIGHT).contains(&number).then_some(number)
}

/// A heading's words, each in one spelling.
struct Words(Vec<String>);

impl Words {
    fn of(heading: &str) -> Self {
        let lower = heading.to_lowercase().replace(['\'', '’'], "").replace('%', " % ").replace('#', " # ");
        let lower = lower.replace("y-t-d", "ytd").replace("year-to-date", "ytd").replace("year to date", "ytd");
        let lower = lower.replace("un-earned", "unearned");
        let words = lower.split(|c: char| !c.is_alphanumeric() && !"%#".contains(c)).filter(|word| !word.is_empty());
        let spelled = words.map(|word| match word {
            "ave" | "average" | "avg" => "avg",
            "hcp" | "hdc" | "hcap" | "hndcp" | "handicap" => "hdcp",
            "gms" | "gams" => "games",
            "gm" => "game",
            "sers" | "ser" => "series",
            "hi" => "high",
            "pts" => "points",
            "wins" | "w" => "won",
            "losses" | "loss" | "l" => "lost",
            "pct" | "percent" => "%",
            "ent" | "enter" | "entry" => "entering",
            "bk" => "book",
            "pinfall" => "pins",
            "tot" | "totals" => "total",
            "wk" | "weeks" => "week",
            "tm" => "team",
            other => other,
        });
        Self(spelled.map(str::to_owned).collect())
    }

    fn has(&self, any: &[&str]) -> bool {
        self.0.iter().any(|word| any.contains(&word.as_str()))
    }
}

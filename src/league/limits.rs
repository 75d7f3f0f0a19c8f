//! The most that Lanebook takes of anything. Each is well above what a real league needs.

pub const TEAMS: usize = 200;
pub const TEAM_NUMBER: u16 = 999;
pub const WEEKS: u16 = 520;
pub const LINEUP: u8 = 12;
pub const GAMES_A_NIGHT: u8 = 12;
pub const LANE: u16 = 999;
/// Leaves a lane for each team of the largest league.
pub const FIRST_LANE: u16 = LANE - TEAMS as u16;
pub const NAME_CHARACTERS: usize = 80;
pub const NOTE_CHARACTERS: usize = 2_000;
pub const CARRIED_GAMES: i32 = 10_000;
pub const TEAM_PINS: i32 = 9_999_999;
pub const LOGO_BYTES: usize = 1 << 20;
pub const CHAMPION_BOWLERS: usize = 30;
pub const POTS: usize = 20;
/// In one side pot on one night.
pub const ENTRIES: usize = 2_000;
pub const ENTRIES_A_BOWLER: u16 = 250;
pub const POT_AMOUNT: super::Cents = super::Cents(100_000_000);

//! One file or folder a screen. Each draws what it is shown, and returns actions.

mod bowler;
mod bowlers;
mod changes;
mod import;
mod money;
mod new_league;
mod practice;
mod recap_reading;
mod reports;
mod roster;
mod rules;
mod schedule;
mod scores;
mod standings;
mod team;
mod teams;
mod this_week;
mod welcome;

pub use bowler::BowlerPage;
pub use bowlers::Bowlers;
pub use changes::Changes;
pub use import::ImportPage;
pub use money::Money;
pub use new_league::NewLeaguePage;
pub use practice::Practice;
pub use recap_reading::RecapReading;
pub use reports::Reports;
pub use roster::RosterScreen;
pub use rules::RulesScreen;
pub use schedule::Schedule;
pub use scores::Scores;
pub use standings::Standings;
pub use team::TeamPage;
pub use teams::Teams;
pub use this_week::ThisWeek;
pub use welcome::Welcome;

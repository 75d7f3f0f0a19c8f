//! Recording facts whole, as an import or the demo has them, with the checks that typing them gets.

use crate::league::*;

impl Draft<'_> {
    pub fn record_member(&mut self, member: Member) -> Result<(), Refusal> {
        member.check()?;
        self.put(member);
        Ok(())
    }

    pub fn record_game(&mut self, game: Game) -> Result<(), Refusal> {
        self.side(game.at.session, game.at.team)?;
        if !self.rules().has_room_for(game.at) {
            refuse!("The night has no game {} in spot {}.", game.at.number, game.at.spot.0);
        }
        if game.bowler.is_none() && !game.outcome.is_blank() && !game.outcome.is_vacant() {
            refuse!("A score needs a bowler.");
        }
        self.put(game);
        Ok(())
    }
}

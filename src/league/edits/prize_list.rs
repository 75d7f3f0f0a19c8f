//! Drawing up the prize list: proposals, their prizes, and the vote.

use super::Edited;
use crate::league::rules::{Prize, PrizeList, PrizeProposal, PrizeRow};
use crate::league::{Cents, Draft, Refusal, refuse};

/// A column of the prize worksheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WhichList {
    InForce,
    Proposal(String),
}

impl PrizeList {
    fn proposal_called(&mut self, name: &str) -> Result<&mut PrizeProposal, Refusal> {
        let proposal = self.proposals.iter_mut().find(|proposal| proposal.name == name);
        proposal.ok_or_else(|| Refusal::new(format!("There is no longer a proposal called {name}.")))
    }
}

impl Draft<'_> {
    fn change_prizes(&mut self, change: impl FnOnce(&mut PrizeList) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut rules = self.rules().clone();
        change(&mut rules.prizes)?;
        self.set_rules(rules).map(drop)
    }

    /// A list in force that is changed by hand is no longer the one that was voted for.
    pub fn set_prize(&mut self, list: &WhichList, row: PrizeRow, prize: Prize) -> Edited {
        self.change_prizes(|prizes| {
            match list {
                WhichList::Proposal(name) => prizes.proposal_called(name)?.set(row, prize),
                WhichList::InForce => {
                    let mut changed = prizes.in_force();
                    changed.set(row, prize);
                    if changed != prizes.in_force() {
                        prizes.put_in_force(changed, None);
                    }
                }
            }
            Ok(())
        })?;
        let list = if let WhichList::Proposal(name) = list { name } else { "The prize list" };
        let prize = if let Prize::Amount(amount) = prize { self.money(amount) } else { prize.to_string() };
        Ok(format!("{list}. {row}: {prize}"))
    }

    pub fn add_proposal(&mut self, proposal: PrizeProposal) -> Edited {
        let sentence = format!("Added the prize proposal {}", proposal.name);
        self.change_prizes(|prizes| {
            prizes.proposals.push(proposal);
            Ok(())
        })?;
        Ok(sentence)
    }

    pub fn remove_proposal(&mut self, name: &str) -> Edited {
        self.change_prizes(|prizes| {
            prizes.proposals.retain(|proposal| proposal.name != name);
            Ok(())
        })?;
        Ok(format!("Removed the prize proposal {name}"))
    }

    /// `fund` is the forecast that the league had before it.
    pub fn adopt_proposal(&mut self, name: &str, fund: Cents) -> Edited {
        self.change_prizes(|prizes| {
            let adopted = prizes.proposal_called(name)?.clone();
            if adopted.prizes().is_empty() {
                refuse!("{name} has no prizes yet.");
            }
            prizes.put_in_force(adopted, Some(fund));
            Ok(())
        })?;
        Ok(format!("Adopted {name} as the prize list, on a fund of {}", self.money(fund)))
    }
}

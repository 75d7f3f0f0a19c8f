//! One line of a center's schedule, however it is spaced: `3  9/22  1-2  10- 3  5 v bye`.

use crate::league::{Refusal, refuse, words};
use std::collections::BTreeSet;

/// A pair of lanes: the number of the team on each, or none for the bye.
pub(super) type Pair = [Option<u16>; 2];

/// The numbers that a row can hold.
pub(super) struct Numbers {
    pub teams: BTreeSet<u16>,
    /// Those that stand for the bye.
    pub byes: BTreeSet<u16>,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Number(u16),
    Bye,
    Versus,
    Word(String),
}

/// A line's tokens, each with where it starts.
pub(super) struct ScheduleRow<'a> {
    text: &'a str,
    tokens: Vec<(usize, Token)>,
}

/// One or two teams, and the index of their first token.
struct NumberGroup {
    start: usize,
    seats: Vec<Token>,
}

impl<'a> ScheduleRow<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut tokens = Vec::new();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            let run = |is_like: fn(char) -> bool| &rest[..rest.find(|next| !is_like(next)).unwrap_or(rest.len())];
            let piece = match first {
                _ if first.is_ascii_digit() => run(|next| next.is_ascii_digit()),
                _ if first.is_alphabetic() => run(char::is_alphabetic),
                _ => &rest[..first.len_utf8()],
            };
            let token = match piece.to_lowercase().as_str() {
                "-" | "‐" | "‑" | "–" | "—" | "−" | "v" | "vs" | "x" => Some(Token::Versus),
                "bye" | "b" | "blind" => Some(Token::Bye),
                digits if first.is_ascii_digit() => Some(Token::Number(digits.parse().unwrap_or(u16::MAX))),
                word => first.is_alphabetic().then(|| Token::Word(word.to_owned())),
            };
            tokens.extend(token.map(|token| (start, token)));
            start += piece.len();
        }
        Self { text, tokens }
    }

    pub fn has_word(&self, is_it: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().any(|(_, token)| matches!(token, Token::Word(word) if is_it(word)))
    }

    pub fn has_numbers(&self) -> bool {
        self.tokens.iter().any(|(_, token)| matches!(token, Token::Number(_)))
    }

    /// Every two numbers joined by a dash.
    pub fn joined_numbers(&self) -> Vec<[u16; 2]> {
        let joined = |group: &NumberGroup| match group.seats[..] {
            [Token::Number(one), Token::Number(other)] => Some([one, other]),
            _ => None,
        };
        self.groups().iter().rev().filter_map(joined).collect()
    }

    /// From the end of the line back to the first word, since a week and a date come before the matches.
    fn groups(&self) -> Vec<NumberGroup> {
        let tokens: Vec<&Token> = self.tokens.iter().map(|(_, token)| token).collect();
        let is_seat = |token: &Token| matches!(token, Token::Number(_) | Token::Bye);
        let mut rest = &tokens[..tokens.iter().rposition(|token| is_seat(token)).map_or(0, |last| last + 1)];
        let has_dashes = tokens.contains(&&Token::Versus);
        let mut groups = Vec::new();
        loop {
            let (before, seats) = match rest {
                [before @ .., one, Token::Versus, other] if is_seat(one) && is_seat(other) => {
                    (before, vec![*one, *other])
                }
                [before @ .., one @ Token::Number(_), other @ Token::Bye]
                | [before @ .., one @ Token::Bye, other @ Token::Number(_)]
                    if has_dashes && before.last() != Some(&&Token::Versus) =>
                {
                    (before, vec![*one, *other])
                }
                [before @ .., one] if is_seat(one) => (before, vec![*one]),
                _ => return groups,
            };
            groups.push(NumberGroup { start: before.len(), seats: seats.into_iter().cloned().collect() });
            rest = before;
        }
    }

    /// What stands before the matches, and the matches from the lowest lanes up. Every team must be there once.
    pub fn matches(&self, numbers: &Numbers) -> Result<(&'a str, Vec<Pair>), Refusal> {
        let groups = self.groups();
        let is_paired = groups.iter().take(2).any(|group| group.seats.len() == 2);
        let mut missing = numbers.teams.clone();
        let mut taken: Vec<Vec<Option<u16>>> = Vec::new();
        let mut start = self.tokens.len();
        for (index, group) in groups.iter().enumerate() {
            let seats = group.seats.iter().map(|seat| numbers.seat(seat)).collect::<Result<Vec<_>, _>>();
            let is_lone = group.seats.len() == 1;
            let leads_the_pairs = is_paired && is_lone && groups[index..].iter().all(|group| group.seats.len() == 1);
            let completes_a_pair = !is_paired && taken.len() % 2 == 1 && seats == Ok(vec![None]);
            let is_new = |seats: &Vec<Option<u16>>| seats.iter().flatten().all(|number| missing.contains(number));
            let is_only_the_bye_left =
                missing.len() == 1 && numbers.teams.len() % 2 == 1 && !seats.as_ref().is_ok_and(is_new);
            if leads_the_pairs || is_only_the_bye_left || (missing.is_empty() && !completes_a_pair) {
                break;
            }
            let seats = seats?;
            if let Some(twice) = seats.iter().flatten().find(|number| !missing.remove(number)) {
                refuse!("Team {twice} is there twice.");
            }
            taken.push(seats);
            start = group.start;
        }
        taken.reverse();
        if !is_paired {
            taken = taken.concat().chunks(2).map(<[_]>::to_vec).collect();
        }
        let mut pairs: Vec<Pair> = taken.iter().map(|seats| [seats[0], seats.get(1).copied().flatten()]).collect();
        let has_a_bye = pairs.iter().any(|pair| pair.contains(&None));
        match missing.first() {
            None => {}
            Some(left_out) if missing.len() == 1 && !has_a_bye && !pairs.is_empty() => {
                pairs.push([Some(*left_out), None])
            }
            Some(_) if missing.len() == 1 => refuse!("Team {} is missing.", words::list(missing)),
            Some(_) => refuse!("Teams {} are missing.", words::list(missing)),
        }
        Ok((self.tokens.get(start).map_or(self.text, |(at, _)| &self.text[..*at]), pairs))
    }
}

impl Numbers {
    fn seat(&self, token: &Token) -> Result<Option<u16>, Refusal> {
        match token {
            Token::Number(number) if self.teams.contains(number) => Ok(Some(*number)),
            Token::Number(number) if !self.byes.contains(number) => refuse!("There is no team {number}."),
            _ => Ok(None),
        }
    }
}

//! A form about the scores of one pair of lanes.

use crate::app::action::{Action, Form, Link};
use crate::app::open_book::Request;
use crate::league::{Match, Season, TeamId};

pub fn other_lanes(season: &Season, pair: Match) -> Form {
    let intro = "The scores move line for line, with any substitutes. Whatever those teams have comes here.";
    let mut form = Form::new("These scores belong to other lanes", intro);
    let elsewhere = |other: Match| {
        let trades: Vec<[TeamId; 2]> = pair.teams().zip(other.teams()).map(<[TeamId; 2]>::from).collect();
        ((other, trades), season.match_label(other))
    };
    let others = season.matches(pair.session).into_iter().filter(|other| *other != pair);
    let alike = others.filter(|other| other.right.is_some() == pair.right.is_some()).map(elsewhere);
    let turned =
        pair.right.map(|right| ((pair, vec![[pair.left, right]]), "These lanes, the other way round".to_owned()));
    let to = form.choice("They belong to", alike.chain(turned), 0);
    form.does("Move them", move |answers| {
        let (other, trades) = answers.chosen(&to)?;
        let trade = Request::edit(move |draft| draft.trade_scores(pair.session, &trades));
        Ok(Action::InTurn(vec![trade.into(), Link::Match(other).into()]))
    })
}

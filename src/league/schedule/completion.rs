//! Finishing a round robin that another schedule began.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{SeedableRng, rngs::ChaCha8Rng};

/// The early rounds can leave a ring of three or five teams that no round can pair, so it may take several tries.
const TRIES: usize = 200;
const STEPS_A_TEAM: usize = 100;

/// Rounds in which each team meets each of its `opponents` once, if any are found. The same league always gets
/// the same ones.
pub fn rounds_covering(opponents: &[Vec<usize>]) -> Option<Vec<Vec<[usize; 2]>>> {
    let count = opponents.first()?.len();
    if opponents.iter().any(|left| left.len() != count) {
        return None;
    }
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    (0..TRIES).find_map(|_| {
        let mut left = opponents.to_vec();
        (0..count).map(|_| take_round(&mut left, &mut rng)).collect()
    })
}

/// A team with no match takes an opponent at random, whose own opponent must then look again.
fn take_round(left: &mut [Vec<usize>], rng: &mut ChaCha8Rng) -> Option<Vec<[usize; 2]>> {
    let mut meets: Vec<Option<usize>> = vec![None; left.len()];
    let mut waiting: Vec<usize> = (0..left.len()).collect();
    for _ in 0..STEPS_A_TEAM * left.len() {
        waiting.shuffle(rng);
        let Some(team) = waiting.pop() else { break };
        let opponent = *left[team].choose(rng)?;
        match meets[opponent].replace(team) {
            Some(dropped) => {
                meets[dropped] = None;
                waiting.push(dropped);
            }
            None => waiting.retain(|other| *other != opponent),
        }
        meets[team] = Some(opponent);
    }
    let meets: Vec<usize> = meets.into_iter().collect::<Option<_>>()?;
    for (opponents, met) in left.iter_mut().zip(&meets) {
        opponents.retain(|other| other != met);
    }
    Some(meets.into_iter().enumerate().filter(|(team, met)| team < met).map(<[usize; 2]>::from).collect())
}

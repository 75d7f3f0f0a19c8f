//! Dividing money so that the parts add up to the whole.

use crate::league::Cents;

/// `total` in proportion to `weights`, or evenly if there are none, the odd cents to the first.
pub(super) fn share_out(total: Cents, weights: &[i64]) -> Vec<Cents> {
    share_out_in(Cents(1), total, weights)
}

pub(super) fn share_evenly(total: Cents, ways: usize) -> Vec<Cents> {
    share_out(total, &vec![1; ways])
}

/// As [`share_out`], in whole `unit`s. The first share also takes whatever is less than one.
pub(super) fn share_out_in(unit: Cents, total: Cents, weights: &[i64]) -> Vec<Cents> {
    let is_even = weights.iter().all(|weight| *weight <= 0);
    let weights: Vec<i128> =
        weights.iter().map(|weight| if is_even { 1 } else { i128::from(*weight).max(0) }).collect();
    let sum: i128 = weights.iter().sum();
    let share = |weight: &i128| Cents((i128::from(total.0) * weight / sum) as i64).rounded_down(unit);
    let mut shares: Vec<Cents> = weights.iter().map(share).collect();
    let mut left = total - shares.iter().copied().sum();
    let mut change = left - left.rounded_down(unit);
    left -= change;
    for (share, _) in shares.iter_mut().zip(&weights).filter(|(_, weight)| **weight > 0) {
        let odd_unit = left.min(unit);
        *share += odd_unit + std::mem::take(&mut change);
        left -= odd_unit;
    }
    shares
}

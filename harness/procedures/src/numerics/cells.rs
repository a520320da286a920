//! What tests of fit do where cells expect few observations.

/// Groups neighbouring cells from the left until each group expects `least`. A short last group joins the one
/// before. Gives the number of cells in each group, and the count that it expects.
pub fn pooled(expected: impl IntoIterator<Item = f64>, least: f64) -> Vec<(usize, f64)> {
    let mut groups: Vec<(usize, f64)> = Vec::new();
    for count in expected {
        match groups.last_mut() {
            Some(open) if open.1 < least => *open = (open.0 + 1, open.1 + count),
            _ => groups.push((1, count)),
        }
    }
    if let [.., before, last] = &mut groups[..]
        && last.1 < least
    {
        *before = (before.0 + last.0, before.1 + last.1);
        groups.pop();
    }
    groups
}

/// Williams's divisor of the statistic G, from the counts that its cells expect.
pub fn williams(expected: impl IntoIterator<Item = f64>) -> f64 {
    let (mut reciprocals, mut total, mut freedom) = (0.0, 0.0, -1.0);
    for count in expected {
        (reciprocals, total, freedom) = (reciprocals + 1.0 / count, total + count, freedom + 1.0);
    }
    1.0 + (reciprocals - 1.0 / total) / (6.0 * freedom)
}

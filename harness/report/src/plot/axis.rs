//! An axis: its scale, its range and its ticks.

/// More named ticks than this would overlap, so only every so many are written.
const MOST_NAMES: usize = 16;

/// A text makes a linear axis.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub(super) label: String,
    log: bool,
    whole: bool,
    names: Vec<(f64, String)>,
}

impl<T: Into<String>> From<T> for Axis {
    fn from(label: T) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

impl Axis {
    /// Values of zero or less are left out; bars and error bars that reach them stop at the edge.
    pub fn log(label: impl Into<String>) -> Self {
        Self { log: true, ..label.into().into() }
    }

    /// Ticks at whole numbers only.
    pub fn counts(label: impl Into<String>) -> Self {
        Self { whole: true, ..label.into().into() }
    }

    /// Ticks at these places only, in rising order: categories or dates.
    pub fn named(label: impl Into<String>, ticks: impl IntoIterator<Item = (f64, impl ToString)>) -> Self {
        let names = ticks.into_iter().map(|(at, name)| (at, name.to_string())).collect();
        Self { names, ..label.into().into() }
    }

    /// Names at 0, 1, 2 and so on.
    pub fn categories(label: impl Into<String>, names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::named(label, (0..).map(f64::from).zip(names))
    }

    fn scaled(&self, value: f64) -> f64 {
        if self.log && value.is_finite() { value.max(0.0).log10() } else { value }
    }

    pub(super) fn over(&self, values: impl Iterator<Item = f64>) -> Span<'_> {
        let values = values.chain(self.names.iter().map(|name| name.0));
        let finite: Vec<f64> = values.map(|value| self.scaled(value)).filter(|at| at.is_finite()).collect();
        let low = finite.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let high = finite.iter().copied().reduce(f64::max).unwrap_or(0.0);
        let margin = match self.names.len() {
            _ if high - low <= high.abs() * 1e-12 => low.abs().max(1.0) / 2.0,
            0 => (high - low) * 0.03,
            names => (high - low) * (0.5 / names as f64).max(0.03),
        };
        let starts_at_zero = low == 0.0 && !self.log && self.names.is_empty();
        Span { axis: self, low: if starts_at_zero { low } else { low - margin }, high: high + margin }
    }
}

/// An axis with the range that it shows, in scaled units.
pub(super) struct Span<'a> {
    axis: &'a Axis,
    low: f64,
    high: f64,
}

impl Span<'_> {
    pub(super) fn is_named(&self) -> bool {
        !self.axis.names.is_empty()
    }

    pub(super) fn holds(&self, value: f64) -> bool {
        self.axis.scaled(value).is_finite()
    }

    /// In percent of the axis.
    pub(super) fn place(&self, value: f64) -> f64 {
        let share = ((self.axis.scaled(value) - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        (share * 1e4).round() / 100.0
    }

    /// Places and labels.
    pub(super) fn ticks(&self) -> Vec<(f64, String)> {
        let names = &self.axis.names;
        let ticks = match self.high - self.low {
            _ if self.is_named() => names.iter().step_by(names.len().div_ceil(MOST_NAMES)).cloned().collect(),
            _ if !self.axis.log => round_values(self.low, self.high, f64::from(self.axis.whole)),
            ..1.0 => round_values(10f64.powf(self.low), 10f64.powf(self.high), 0.0),
            decades => self.powers_of_ten(if decades < 2.5 { &[1, 2, 5] } else { &[1] }),
        };
        ticks.into_iter().map(|(value, label)| (self.place(value), label)).collect()
    }

    fn powers_of_ten(&self, factors: &[u8]) -> Vec<(f64, String)> {
        let step = ((self.high - self.low) / 8.0).ceil() as i32;
        let powers = (self.low.floor() as i32..=self.high.ceil() as i32).filter(|power| power % step == 0);
        let tick = |power: i32, factor: u8| {
            let value = f64::from(factor) * 10f64.powi(power);
            match power {
                -3..=4 => (value, format!("{value:.*}", (-power).max(0) as usize)),
                _ => (value, format!("{factor}e{power}")),
            }
        };
        let ticks = powers.flat_map(|power| factors.iter().map(move |&factor| tick(power, factor)));
        ticks.filter(|(value, _)| (self.low..=self.high).contains(&value.log10())).collect()
    }
}

/// Multiples of 1, 2 or 5 times a power of ten.
fn round_values(low: f64, high: f64, least_step: f64) -> Vec<(f64, String)> {
    let rough = ((high - low) / 8.0).max(least_step);
    let power = 10f64.powf(rough.log10().floor());
    let step = power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
    let size = low.abs().max(high.abs());
    let decimals = |step: f64| (-(step.log10() + 1e-9).floor()).max(0.0) as usize;
    let label = |value: f64| match size {
        _ if value == 0.0 => "0".into(),
        1e-3..1e6 => format!("{value:.*}", decimals(step)),
        _ => format!("{value:.*e}", decimals(step / 10f64.powf(size.log10().floor()))),
    };
    let values = (0..=8).map(|index| ((low / step).ceil() + f64::from(index)) * step);
    values.filter(|&value| value <= high).map(|value| (value, label(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis, low: f64, high: f64) -> String {
        let ticks = axis.over([low, high].into_iter()).ticks();
        ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_at_every_size() {
        assert_eq!(labels(&"x".into(), -0.1, 0.1), "-0.10 -0.05 0 0.05 0.10");
        assert_eq!(labels(&"x".into(), 0.0, 3e30), "0 5.0e29 1.0e30 1.5e30 2.0e30 2.5e30 3.0e30");
        assert_eq!(labels(&Axis::log("x"), 1e-5, 10.0), "1e-5 1e-4 0.001 0.01 0.1 1 10");
        assert_eq!(labels(&Axis::log("x"), 1.0, 50.0), "1 2 5 10 20 50");
        assert_eq!(labels(&Axis::named("x", [(0.0, "a"), (1.0, "b")]), 0.0, 1.0), "a b");
    }
}

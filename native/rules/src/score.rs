//! Mutation-CRAP, C² × (1 − MS)³ + C, in exact fractions.

use std::str::FromStr;

use num_rational::Ratio;

/// A score or a limit. Comparison is exact and cannot overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(Ratio<u128>);

impl Score {
    /// The score of a method. With nothing counted it is the floor, C.
    pub fn of(complexity: u32, detected: u32, counted: u32) -> Self {
        let c = u128::from(complexity);
        if counted == 0 {
            return Self(c.into());
        }
        let missed = Ratio::new(u128::from(counted.saturating_sub(detected)), u128::from(counted));
        let whole = missed.denom().pow(3);
        // Saturation needs more branches and mutants than a class file can hold.
        let risk = (c * c).saturating_mul(missed.numer().pow(3));
        Self(Ratio::new_raw(risk.saturating_add(c.saturating_mul(whole)), whole))
    }

    pub fn whole(value: u32) -> Self {
        Self(u128::from(value).into())
    }

    pub(crate) fn plus(self, whole: u32) -> Self {
        Self(self.0 + u128::from(whole))
    }

    pub fn to_f64(self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }
}

/// Not a decimal number of at most nine digits on either side of the point.
#[derive(Debug, PartialEq, Eq)]
pub struct NotADecimal;

impl FromStr for Score {
    type Err = NotADecimal;
    fn from_str(text: &str) -> Result<Self, NotADecimal> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = |part: &str| part.len() <= 9 && part.bytes().all(|byte| byte.is_ascii_digit());
        if !digits(whole) || !digits(fraction) {
            return Err(NotADecimal);
        }
        let scaled = format!("{whole}{fraction}").parse().map_err(|_| NotADecimal)?;
        Ok(Self(Ratio::new(scaled, 10u128.pow(fraction.len() as u32))))
    }
}

/// The fewest detections among `counted` mutants that keep a method within `limit`; `None` if C alone exceeds it.
pub fn detections_needed(complexity: u32, counted: u32, limit: Score) -> Option<u32> {
    (0..=counted).find(|&detected| Score::of(complexity, detected, counted) <= limit)
}

/// Two, or as many more decimals as it takes to show on which side of `limit` each of the `scores` lies.
pub(crate) fn decimals(scores: &[f64], limit: f64) -> usize {
    let shown = |text: String| text.parse::<f64>().unwrap_or(f64::NAN);
    let tells_apart = |&decimals: &usize| {
        let shown_limit = shown(limit_with(limit, decimals));
        scores
            .iter()
            .all(|score| shown(format!("{score:.decimals$}")).total_cmp(&shown_limit) == score.total_cmp(&limit))
    };
    (2..17).find(tells_apart).unwrap_or(17)
}

/// A limit as the user wrote it. A recorded score has no such form, and is rounded to `decimals`.
pub(crate) fn limit_with(limit: f64, decimals: usize) -> String {
    let exact = limit.to_string();
    if exact.split_once('.').is_some_and(|(_, fraction)| fraction.len() > 9) {
        format!("{limit:.decimals$}")
    } else {
        exact
    }
}

/// A score with two decimals, or with as many more as it takes to tell it from `limit`.
pub fn show(score: f64, limit: f64) -> String {
    format!("{score:.*}", decimals(&[score], limit))
}

/// A limit with no needless decimals. Beside a method's score, use [`crate::report::Method::shown_limit`].
pub fn show_limit(limit: f64) -> String {
    limit_with(limit, 2)
}

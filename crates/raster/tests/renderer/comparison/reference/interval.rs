//! Numbers and decisions that rounding leaves open.

use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

/// Every value from `low` to `high`.
#[derive(Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

pub type Color = [Interval; 4];

pub const fn exactly(value: f64) -> Interval {
    Interval { low: value, high: value }
}

impl Interval {
    pub const UNIT: Self = Self { low: 0.0, high: 1.0 };
    /// Finite, so that arithmetic on it gives no NaN.
    const HUGE: Self = Self { low: -1e30, high: 1e30 };

    pub fn middle(self) -> f64 {
        (self.low + self.high) / 2.0
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn contains(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn give_or_take(self, error: f64) -> Self {
        Self { low: self.low - error, high: self.high + error }
    }

    pub fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// `function` must be monotonic.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        exactly(function(self.low)).or(exactly(function(self.high)))
    }

    pub fn clamp(self, least: f64, greatest: f64) -> Self {
        self.map(|value| value.max(least).min(greatest))
    }

    pub fn saturate(self) -> Self {
        self.clamp(0.0, 1.0)
    }

    pub fn min(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.min(other.high) }
    }

    pub fn max(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    pub fn abs(self) -> Self {
        self.max(self * -1.0).max(exactly(0.0))
    }

    pub fn complement(self) -> Self {
        exactly(1.0) - self
    }

    /// `self (1 - share) + other share`
    pub fn mix(self, other: Self, share: Self) -> Self {
        let at = |share: f64| self * (1.0 - share) + other * share;
        at(share.low).or(at(share.high))
    }

    pub fn is_less(self, other: impl Into<Self>) -> Truth {
        let other = other.into();
        Truth { may_hold: self.low < other.high, may_fail: self.high >= other.low }
    }

    pub fn is_greater(self, other: impl Into<Self>) -> Truth {
        other.into().is_less(self)
    }

    pub fn compare(self, how: ferrogl_raster::Compare, other: Self) -> Truth {
        use ferrogl_raster::Compare::*;
        let (less, greater) = (self.is_less(other), self.is_greater(other));
        match how {
            Never => false.into(),
            Less => less,
            Equal => less.not().and(greater.not()),
            LessEqual => greater.not(),
            Greater => greater,
            NotEqual => less.not().and(greater.not()).not(),
            GreaterEqual => less.not(),
            Always => true.into(),
        }
    }
}

impl From<f64> for Interval {
    fn from(value: f64) -> Self {
        exactly(value)
    }
}

impl From<f32> for Interval {
    fn from(value: f32) -> Self {
        exactly(value.into())
    }
}

impl<T: Into<Self>> Add<T> for Interval {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        Self { low: self.low + other.low, high: self.high + other.high }
    }
}

impl<T: Into<Self>> Sub<T> for Interval {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        let other = other.into();
        Self { low: self.low - other.high, high: self.high - other.low }
    }
}

impl<T: Into<Self>> Mul<T> for Interval {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        self.map(|value| value * other.low).or(self.map(|value| value * other.high))
    }
}

impl<T: Into<Self>> Div<T> for Interval {
    type Output = Self;

    fn div(self, other: T) -> Self {
        let other = other.into();
        if other.contains(0.0) {
            return Self::HUGE;
        }
        self.map(|value| value / other.low).or(self.map(|value| value / other.high))
    }
}

impl fmt::Debug for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { write!(f, "{}", self.low) } else { write!(f, "{}..={}", self.low, self.high) }
    }
}

/// Yes, no, or either.
#[derive(Clone, Copy, Debug)]
pub struct Truth {
    pub may_hold: bool,
    pub may_fail: bool,
}

impl Truth {
    pub const EITHER: Self = Self { may_hold: true, may_fail: true };

    pub fn and(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        Self { may_hold: self.may_hold && other.may_hold, may_fail: self.may_fail || other.may_fail }
    }

    pub fn not(self) -> Self {
        Self { may_hold: self.may_fail, may_fail: self.may_hold }
    }

    pub fn all(truths: impl IntoIterator<Item = Self>) -> Self {
        truths.into_iter().fold(true.into(), Self::and)
    }

    /// One if it holds, else zero.
    pub fn count(self) -> Interval {
        Interval { low: f64::from(!self.may_fail), high: f64::from(self.may_hold) }
    }
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        Self { may_hold: holds, may_fail: !holds }
    }
}

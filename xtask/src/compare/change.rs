//! One figure in two runs.

/// A time with nothing beside it to cancel the machine's drift must move by this factor.
pub(super) const LOOSE_MARGIN: f64 = 1.5;

pub(super) struct Change {
    pub list: String,
    pub name: String,
    /// Old and new.
    pub shown: [String; 2],
    /// New over old.
    pub ratio: Option<f64>,
    /// `None` within the noise.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Better,
    Worse,
}

impl Verdict {
    pub(super) fn of(improved: bool) -> Self {
        if improved { Self::Better } else { Self::Worse }
    }
}

impl Change {
    /// For a figure that is better low.
    pub(super) fn of_ratio(list: &str, name: String, ratio: f64, marked: bool) -> Self {
        Self {
            list: list.to_owned(),
            name,
            shown: Default::default(),
            ratio: Some(ratio),
            verdict: marked.then(|| Verdict::of(ratio < 1.0)),
        }
    }
}

/// Whether `ratio` is further from 1 than `margin`, either way.
pub(super) fn beyond(ratio: f64, margin: f64) -> bool {
    ratio.max(1.0 / ratio) > margin
}

//! Results, however they are spelled.

/// The standard form of a `Result` tag's value.
pub(super) fn of_tag(value: &str) -> &'static str {
    ["1-0", "0-1", "1/2-1/2"].into_iter().find(|&known| known == value).unwrap_or("*")
}

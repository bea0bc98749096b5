//! What a game is called, from its tags.

use super::Tags;

/// The few facts that stand above a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// `White – Black`, or else the chapter or event, or else nothing.
    pub title: String,
    /// The event, site, round and date, as far as they are known and not the title.
    pub details: String,
    /// `1–0`, `0–1` or `½–½`.
    pub result: Option<&'static str>,
}

impl Heading {
    /// The heading of a game with these tags.
    ///
    /// ```
    /// use plyboard::game::{Heading, Tags};
    ///
    /// let mut tags = Tags::default();
    /// tags.set("White", "Morphy");
    /// tags.set("Date", "1858.11.??");
    /// let heading = Heading::new(&tags);
    /// assert_eq!((&*heading.title, &*heading.details), ("Morphy – ?", "November 1858"));
    /// ```
    pub fn new(tags: &Tags) -> Self {
        let mut event = tags.known("Event");
        let title = match (tags.known("White"), tags.known("Black")) {
            (None, None) => tags.known("ChapterName").or_else(|| event.take()).unwrap_or_default().to_owned(),
            (white, black) => [white.unwrap_or("?"), black.unwrap_or("?")].join(" – "),
        };
        let site = tags
            .known("Site")
            .filter(|&site| !site.contains("://") && !event.is_some_and(|event| event.contains(site)));
        let round = tags.known("Round").map(|round| format!("Round {round}"));
        let date = tags.known("Date").or_else(|| tags.known("UTCDate")).map(spoken_date);
        let details = [event, site, round.as_deref(), date.as_deref()];
        let result = match tags.get("Result") {
            Some("1-0") => Some("1–0"),
            Some("0-1") => Some("0–1"),
            Some("1/2-1/2") => Some("½–½"),
            _ => None,
        };
        Self { title, details: Vec::from_iter(details.into_iter().flatten()).join(" · "), result }
    }
}

/// `2024.03.09` as `9 March 2024`. A date in any other form stays as it is.
fn spoken_date(date: &str) -> String {
    const MONTHS: &str = "January February March April May June July August September October November December";
    let month = |number: &str| MONTHS.split(' ').nth(number.parse::<usize>().ok()?.checked_sub(1)?);
    match Vec::from_iter(date.split('.'))[..] {
        [year, number, day] if year.len() == 4 => match (month(number), day.parse::<usize>()) {
            (Some(month), Ok(day)) => format!("{day} {month} {year}"),
            (Some(month), Err(_)) => format!("{month} {year}"),
            (None, Err(_)) => year.to_owned(),
            (None, Ok(_)) => date.to_owned(),
        },
        _ => date.to_owned(),
    }
}

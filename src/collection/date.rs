//! Dates as tags hold them and people type them.

use std::ops::RangeInclusive;

/// The first and last day that a date may mean, each as the number `YYYYMMDD`. A missing month or day may be any.
///
/// The year comes first, or last where dots part the fields; `03/04/2021` could be March or April, and is not read.
///
/// ```
/// use plyboard::collection::date;
///
/// assert_eq!(date::days("2021-03-15"), Some(20210315..=20210315));
/// assert_eq!(date::days("15.3.2021"), date::days("2021.03.15"));
/// assert_eq!(date::days("1851.??.??"), Some(18510101..=18511231));
/// assert_eq!(date::days("03/04/2021"), None);
/// assert_eq!(date::days("2021-13"), None);
/// ```
pub fn days(text: &str) -> Option<RangeInclusive<u32>> {
    let text = text.trim();
    read(text.split(['.', '-', '/', ' '])).or_else(|| read(text.rsplit('.')))
}

fn read<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<RangeInclusive<u32>> {
    let year: u32 = fields.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let (mut first, mut last) = (year, year);
    for most in [12, 31] {
        let (low, high) = match fields.next().unwrap_or_default().trim_matches('?').trim_start_matches('0') {
            "" => (1, most),
            digits => digits.parse().ok().filter(|&number| number <= most).map(|number| (number, number))?,
        };
        (first, last) = (first * 100 + low, last * 100 + high);
    }
    Some(first..=last)
}

//! Scrolling a list that is taller than a browser lets an element be.

use std::ops::Range;

/// The tallest that the scrolled element gets, in pixels. Firefox stops at 17.9 million, Chromium at 33.5.
const TALLEST: i64 = 16_000_000;

/// Rows beyond each edge of the view, so that they are there before they are scrolled to.
const SPARE_ROWS: i64 = 12;

/// A view of some rows. In a very long list, a pixel of scrolling moves the rows by more than one.
///
/// ```
/// use plyboard::collection::Viewport;
///
/// let mut view = Viewport { rows: 5_000_000, height: 440, scrolled: 0 };
/// view.scrolled = view.scrolled_to_show(4_999_999);
/// assert_eq!(view.scrolled + view.height, view.extent());
/// assert_eq!(view.top_of(4_999_999) + Viewport::ROW, view.extent());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// How many rows there are.
    pub rows: i64,
    /// The height of the view.
    pub height: i64,
    /// How far the element is scrolled.
    pub scrolled: i64,
}

impl Viewport {
    /// The height of a row.
    pub const ROW: i64 = 44;

    /// The height of the scrolled element.
    pub fn extent(self) -> i64 {
        (self.rows * Self::ROW).min(TALLEST)
    }

    /// Whether the rows move faster than the element.
    pub fn is_scaled(self) -> bool {
        self.rows * Self::ROW > TALLEST
    }

    /// The rows to have at hand.
    pub fn wanted(self) -> Range<u32> {
        let first = (self.passed() / Self::ROW - SPARE_ROWS).max(0);
        first as u32..(first + self.height / Self::ROW + 2 * SPARE_ROWS) as u32
    }

    /// Where a row stands in the scrolled element.
    pub fn top_of(self, row: u32) -> i64 {
        i64::from(row) * Self::ROW - self.passed() + self.scrolled
    }

    /// How far to scroll for the rows to move by `pixels`.
    pub fn scrolling_for(self, pixels: i64) -> i64 {
        let (element, list) = self.ranges();
        pixels * element / list
    }

    /// The nearest place to scroll to from which a row is seen whole.
    pub fn scrolled_to_show(self, row: u32) -> i64 {
        let (top, (element, list)) = (i64::from(row) * Self::ROW, self.ranges());
        let least = ((top + Self::ROW - self.height) * element + list - 1) / list;
        self.scrolled.max(least).min(self.scrolling_for(top))
    }

    /// How much of the list lies above the view.
    fn passed(self) -> i64 {
        let (element, list) = self.ranges();
        self.scrolled * list / element
    }

    /// How far the element and the list can each scroll.
    fn ranges(self) -> (i64, i64) {
        ((self.extent() - self.height).max(1), (self.rows * Self::ROW - self.height).max(1))
    }
}

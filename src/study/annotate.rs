//! Changes to a move's prose, glyphs and arrows that leave the rest of its annotation as it was.

use super::{prose, telemetry};
use crate::game::{
    Annotation,
    comment::{self, Part},
    glyph,
    shape::Shape,
};

/// Where a comment stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Before the move.
    Before,
    /// After the move, where most are.
    After,
    /// After the variation that the move opens.
    Trailing,
}

impl Place {
    fn comments(self, annotation: &mut Annotation) -> &mut Vec<String> {
        match self {
            Self::Before => &mut annotation.before,
            Self::After => &mut annotation.after,
            Self::Trailing => &mut annotation.trailing,
        }
    }
}

/// The prose in one place, as a text to edit.
pub fn text(annotation: &Annotation, place: Place) -> String {
    place.comments(&mut annotation.clone()).iter().flat_map(|comment| prose(comment)).collect::<Vec<_>>().join("\n\n")
}

/// Replaces the prose in one place. Commands and engine telemetry stay.
///
/// ```
/// use plyboard::game::Annotation;
/// use plyboard::study::annotate::{Place, with_text};
///
/// let old = Annotation { after: vec!["Slow [%clk 0:01:00]".into()], ..Annotation::default() };
/// assert_eq!(with_text(&old, Place::After, "Too slow").after, ["Too slow [%clk 0:01:00]"]);
/// ```
pub fn with_text(annotation: &Annotation, place: Place, text: &str) -> Annotation {
    let mut new = annotation.clone();
    let comments = place.comments(&mut new);
    let mut pieces = vec![text.trim()];
    pieces.extend(comments.iter().flat_map(|comment| comment::parts(comment)).filter_map(|part| match part {
        Part::Command { raw, .. } => Some(raw),
        Part::Prose(_) => None,
    }));
    let written = pieces.join(" ");
    let all = comments.iter().filter_map(|comment| telemetry(comment)).chain([written.trim()]);
    *comments = all.filter(|comment| !comment.is_empty()).map(String::from).collect();
    new
}

/// Sets a glyph, in place of any other verdict of its kind, or takes it off if it is there.
pub fn toggle_glyph(annotation: &Annotation, glyph: u8) -> Annotation {
    let kind = |glyph| (glyph::OF_MOVE.contains(&glyph), (10..=21).contains(&glyph));
    let rival = |other| other == glyph || (kind(other) == kind(glyph) && kind(glyph) != (false, false));
    let mut new = annotation.clone();
    new.glyphs.retain(|&other| !rival(other));
    if !annotation.glyphs.contains(&glyph) {
        // The verdict on the move is printed first, against the move.
        new.glyphs.insert(if kind(glyph).0 { 0 } else { new.glyphs.len() }, glyph);
    }
    new
}

/// Draws a shape, in place of one in another colour, or rubs it out if it is there.
pub fn toggle_shape(annotation: &Annotation, shape: Shape) -> Annotation {
    let mut shapes = Shape::all_in(&annotation.after);
    let drawn = shapes.contains(&shape);
    shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
    shapes.extend((!drawn).then_some(shape));
    with_shapes(annotation, &shapes)
}

/// Replaces all arrows and circles.
pub fn with_shapes(annotation: &Annotation, shapes: &[Shape]) -> Annotation {
    let mut new = annotation.clone();
    for (name, circles) in [(Shape::CIRCLES, true), (Shape::ARROWS, false)] {
        let items: Vec<_> = shapes.iter().filter(|shape| shape.is_circle() == circles).map(Shape::to_string).collect();
        set_command(&mut new.after, name, &items.join(","));
    }
    new
}

/// Takes out every command of that name, and adds one at the end unless `value` is empty.
fn set_command(comments: &mut Vec<String>, name: &str, value: &str) {
    comments.retain_mut(|comment| {
        let others = comment::parts(comment).filter_map(|part| match part {
            Part::Command { name: found, .. } if found == name => None,
            Part::Prose(raw) | Part::Command { raw, .. } => Some(raw),
        });
        *comment = others.collect::<String>().trim().into();
        !comment.is_empty()
    });
    if !value.is_empty() {
        let last = comments.pop().unwrap_or_default();
        comments.push(format!("{last} [%{name} {value}]").trim_start().into());
    }
}

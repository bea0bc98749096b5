//! Changes to prose, glyphs, arrows, tags and lines that leave everything else as it was.

use super::{
    Evaluation,
    figures::{Figures, PROSE},
    prose, telemetry, timeline,
};
use crate::{
    game::{
        Annotation, Game, NodeId, Tags,
        comment::{self, Part, set_command},
        edit::{Action, Edit},
        glyph,
        shape::Shape,
    },
    pgn,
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
    let mut pieces = if telemetry(text).is_some() { vec![PROSE, text.trim()] } else { vec![text.trim()] };
    pieces.extend(comments.iter().flat_map(|comment| comment::parts(comment)).filter_map(|part| match part {
        Part::Command { raw: PROSE, .. } | Part::Prose(_) => None,
        Part::Command { raw, .. } => Some(raw),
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
    let mut shapes = Vec::from_iter(Shape::each_in(&annotation.after));
    let drawn = shapes.contains(&shape);
    shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
    if !drawn {
        shapes.push(shape);
    }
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

/// Whether a tag says how the game is set up. The moves depend on it, so it cannot be edited.
pub fn is_setup_tag(name: &str) -> bool {
    ["FEN", "SetUp", "Variant"].iter().any(|fixed| fixed.eq_ignore_ascii_case(name))
}

/// Sets a tag, or removes it where the value is blank. A result is stored in its standard spelling.
///
/// # Errors
///
/// A sentence that says why PGN cannot hold this tag.
pub fn with_tag(tags: &Tags, name: &str, value: &str) -> Result<Tags, &'static str> {
    let (name, mut value) = (name.trim(), value.trim());
    if !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || name.contains(|c: char| !c.is_ascii_alphanumeric() && c != '_')
    {
        return Err("A tag's name starts with a letter, and has only letters, digits and underscores.");
    }
    if is_setup_tag(name) {
        return Err("The moves depend on this tag. Use Edit position to start from another position.");
    }
    if name.eq_ignore_ascii_case("Result") && !value.is_empty() {
        value = pgn::read_result(value).ok_or("A result is 1-0, 0-1, 1/2-1/2 or *.")?;
    }
    let mut new = tags.clone();
    if value.is_empty() {
        new.remove(name)
    } else {
        new.set(name, value)
    }
    Ok(new)
}

/// Promotes or deletes a line. ChessBase's `[%evp]` describes whatever line is the main one, so before another takes
/// that place, each of its evaluations becomes an `[%eval]` on the move that it belongs to.
pub fn rearrange(game: &Game, node: NodeId, action: Action) -> Edit {
    let nesting = game.ancestors(node).filter(|&id| game.opens_variation(id)).count();
    let changes_main_line =
        matches!((&action, nesting), (Action::Delete, 0) | (Action::Promote, 1) | (Action::MakeMain, 1..));
    let profile = timeline::profile(game);
    let mut edits = Vec::new();
    if changes_main_line && !profile.is_empty() {
        let mut evaluations = profile.into_iter().peekable();
        edits.extend(game.line(NodeId::ROOT).map(|id| {
            let evaluation = evaluations.next_if(|&(judged, _)| judged == id).map(|(_, evaluation)| evaluation);
            Edit { node: id, action: Action::Annotate(without_profile(game, id, evaluation)) }
        }));
    }
    edits.push(Edit { node, action });
    Edit { node, action: Action::Together(edits) }
}

fn without_profile(game: &Game, id: NodeId, evaluation: Option<Evaluation>) -> Annotation {
    let mut new = game[id].annotation().clone();
    set_command(&mut new.before, timeline::PROFILE, "");
    set_command(&mut new.after, timeline::PROFILE, "");
    let stated = Figures::read(&new.after, game.number(id).mover).evaluation;
    if let Some(evaluation) = evaluation
        && stated.is_none()
    {
        set_command(&mut new.after, "eval", &evaluation.to_string().replace('−', "-").replace('+', ""));
    }
    new
}

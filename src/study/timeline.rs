//! The evaluation and the clocks at every move of a game, worked out once.

use shakmaty::{ByColor, Color, san::Suffix};

use super::{Clock, Evaluation, Millis, clock::TimeControl, figures::Figures};
use crate::game::{Game, NodeId, comment};

/// ChessBase's command that lists the evaluations of the whole main line.
pub(super) const PROFILE: &str = "evp";

/// The figures at one node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// The verdict on the position.
    pub evaluation: Option<Evaluation>,
    /// Each player's clock.
    pub clocks: ByColor<Option<Clock>>,
    /// How long the move took.
    pub spent: Option<Millis>,
}

/// The [`Moment`] of every node, so that a step only looks one up.
///
/// ```
/// use plyboard::{pgn, study::Timeline};
///
/// let game = pgn::read("1. e4 {+0.31/18 1.2s} e5 {-0.25/17 3s}").game;
/// let reply = Timeline::of(&game).at(game.main_line().last().unwrap());
/// assert_eq!(reply.evaluation.unwrap().to_string(), "+0.25");
/// assert_eq!(reply.clocks.black.unwrap().to_string(), "0:03 used");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    moments: Vec<Moment>,
    /// Whether any position has an evaluation.
    pub evaluated: bool,
    /// Whether any move has a time.
    pub timed: bool,
    /// Whether any comment holds [`super::telemetry`].
    pub has_telemetry: bool,
}

impl Timeline {
    /// Reads every comment of a game.
    pub fn of(game: &Game) -> Self {
        let ids = || (0..game.node_count()).filter_map(|index| game.node_id(index));
        let mut stated = vec![Figures::default(); game.node_count()];
        for id in ids().filter(|&id| !game[id].annotation().after.is_empty()) {
            stated[id.index()] = Figures::read(&game[id].annotation().after, game.number(id).mover);
        }
        for (id, evaluation) in profile(game) {
            stated[id.index()].evaluation.get_or_insert(evaluation);
        }
        let evaluated = stated.iter().any(|stated| stated.evaluation.is_some());
        let timed = stated[1..].iter().any(|stated| stated.left.or(stated.spent).is_some());
        let has_telemetry = stated.iter().any(|stated| stated.has_telemetry);
        let mut timeline = Self { moments: Vec::new(), evaluated, timed, has_telemetry };
        if evaluated || timed {
            let rises = game
                .main_line()
                .filter_map(|id| readings(game, &stated, id).and_then(|(had, left)| left.0.checked_sub(had.0)));
            let control = TimeControl::read(game.tags.get("TimeControl").unwrap_or_default(), rises);
            let clocks = ByColor::new_with(|side| first_clock(game, &stated, &control, side));
            timeline.moments.push(Moment { evaluation: stated[0].evaluation, clocks, spent: None });
            // A node's id is higher than its parent's.
            for id in ids().skip(1) {
                timeline.moments.push(timeline.following(game, &stated, &control, id));
            }
        }
        timeline
    }

    /// The figures at a node.
    pub fn at(&self, id: NodeId) -> Moment {
        self.moments.get(id.index()).copied().unwrap_or_default()
    }

    /// The moment of a move, given that of the node before it.
    fn following(&self, game: &Game, stated: &[Figures], control: &TimeControl, id: NodeId) -> Moment {
        let (node, mover) = (&game[id], game.number(id).mover);
        let Figures { evaluation, left, spent, .. } = stated[id.index()];
        let gain = control.gain(node.depth.div_ceil(2));
        let mut clocks = self.at(node.parent.unwrap_or_default()).clocks;
        clocks[mover] = match (left, spent, clocks[mover]) {
            (Some(left), ..) => Some(Clock::Left(left)),
            (None, Some(spent), Some(Clock::Left(had))) => {
                Some(Clock::Left(Millis(had.0.saturating_add(gain).saturating_sub(spent.0))))
            }
            (None, Some(spent), Some(Clock::Used(used))) => Some(Clock::Used(Millis(used.0.saturating_add(spent.0)))),
            (.., unchanged) => unchanged,
        };
        let drop = readings(game, stated, id).and_then(|(had, left)| had.0.saturating_add(gain).checked_sub(left.0));
        let mate = (self.evaluated && node.san.suffix == Some(Suffix::Checkmate)).then_some(Evaluation::Mate(mover, 0));
        Moment { evaluation: mate.or(evaluation), clocks, spent: spent.or(drop.map(Millis)) }
    }
}

/// The mover's clock before and after a move. A first move has no such pair: sites differ on whether it is timed.
fn readings(game: &Game, stated: &[Figures], id: NodeId) -> Option<(Millis, Millis)> {
    let left = stated[id.index()].left?;
    Some((stated[game.ancestors(id).nth(2)?.index()].left?, left))
}

/// A player's clock before the game. The tag is not believed where the first reading is far above it, as when
/// `90+30` means minutes.
fn first_clock(game: &Game, stated: &[Figures], control: &TimeControl, side: Color) -> Option<Clock> {
    let mut own = game.main_line().filter(|&id| game.number(id).mover == side).map(|id| stated[id.index()]);
    let first = own.find(|stated| stated.left.or(stated.spent).is_some())?;
    let believable = |base: &Millis| first.left.is_none_or(|left| left.0 / 2 <= base.0.saturating_add(control.gain(1)));
    control.base().filter(believable).map(Clock::Left).or(first.left.is_none().then_some(Clock::Used(Millis(0))))
}

/// The evaluations in `[%evp first,last,...]`, which has one for each half-move of the main line from `first` on.
pub(super) fn profile(game: &Game) -> Vec<(NodeId, Evaluation)> {
    let first_move = game[NodeId::ROOT].next.map_or(&[][..], |id| &game[id].annotation().before);
    let lists = [&game[NodeId::ROOT].annotation().after, first_move];
    let mut profiles = lists.into_iter().flat_map(|comments| comment::commands(comments, PROFILE));
    let mut numbers = profiles.find(|profile| profile.contains(',')).unwrap_or_default().split(',');
    let first = numbers.next().and_then(|first| super::scaled(first, 0)).unwrap_or(0);
    let pairs = game.line(NodeId::ROOT).skip(first as usize).zip(numbers.skip(1));
    pairs.filter_map(|(id, score)| Some((id, Evaluation::from_chessbase(score)?))).collect()
}

//! Looking for a position in games. Move counters play no part, so transpositions are found.

use std::ops::ControlFlow;

use shakmaty::{Chess, Color, Move, MoveList, Position, Rank, san::SanPlus};

use super::entry::Entry;
use crate::{
    fen,
    game::{Game, NodeId},
    pgn, rules,
};

/// The position that a FEN gives, if a game can reach it.
pub fn position_of(text: &str) -> Option<Chess> {
    let reading = fen::read(text);
    rules::playable(&reading.setup, reading.mode)
}

/// The first node of the main line at which the position with this FEN stands.
pub fn first_reaching(game: &Game, fen: &str) -> Option<NodeId> {
    let (wanted, mut position) = (position_of(fen)?, game.first_position()?);
    game.line(NodeId::ROOT).find(|&node| {
        if node != NodeId::ROOT {
            rules::play(&mut position, game[node].played);
        }
        position == wanted
    })
}

/// A position that is looked for.
pub struct Target {
    position: Chess,
    moves: MoveList,
}

impl Target {
    pub fn new(fen: &str) -> Option<Self> {
        let position = position_of(fen)?;
        Some(Self { moves: position.legal_moves(), position })
    }

    /// How many ways there are to go on: each legal move, a null move, and none.
    pub fn continuations(&self) -> u16 {
        self.moves.len() as u16 + 2
    }

    pub fn continuation(&self, next_move: u16) -> String {
        match self.moves.get(usize::from(next_move)) {
            Some(&played) => SanPlus::from_move(self.position.clone(), played).to_string(),
            None if next_move == self.next_move(None) => "--".into(),
            None => "End".into(),
        }
    }

    fn next_move(&self, played: Option<Move>) -> u16 {
        self.moves.iter().position(|&legal| Some(legal) == played).unwrap_or(self.moves.len()) as u16
    }

    /// How the game's main line goes on from where it first reaches the position.
    pub fn find(&self, Entry { text, is_position }: &Entry) -> Option<u16> {
        let end = self.continuations() - 1;
        if *is_position {
            return (position_of(text)? == self.position).then_some(end);
        }
        let mut next_move = None;
        pgn::replay(text, &mut |_, position, next| {
            if *position == self.position {
                next_move = Some(next.map_or(end, |played| self.next_move(played)));
            }
            if next_move.is_none() && self.may_follow(position) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        next_move
    }

    /// Captured pieces never return, nor do pawns to their first squares; so most games are given up early.
    fn may_follow(&self, position: &Chess) -> bool {
        let (now, wanted) = (position.board(), self.position.board());
        Color::ALL.into_iter().all(|side| {
            let unmoved = wanted.by_piece(side.pawn()) & side.relative_rank(Rank::Second);
            unmoved.is_subset(now.by_piece(side.pawn())) && wanted.by_color(side).count() <= now.by_color(side).count()
        })
    }
}

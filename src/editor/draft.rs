//! One state of the editor, whose rights always fit its board.

use std::num::NonZeroU32;

use shakmaty::{Bitboard, Board, CastlingMode, Color, EnPassantMode, Piece, Setup, Square};

use crate::diagram::Diagram;
use crate::fen::castling::{self, WINGS};
use crate::fen::{self, Reading, en_passant, explain::Verdict, legality};
use crate::game::Game;

/// A change to a [`Draft`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a piece on a square, or empties it.
    Put(Square, Option<Piece>),
    /// Moves whatever stands on the first square to the second.
    Move(Square, Square),
    /// Takes every piece off. The side to move stays.
    Clear,
    /// Replaces the whole position.
    Load(Setup, CastlingMode),
    /// Moves every piece.
    Transform(Transform),
    /// Sets the side to move.
    Turn(Color),
    /// Wants or waives the right with that index in [`WINGS`].
    Castling(usize, bool),
    /// Sets the en passant square, if it is possible.
    EnPassant(Option<Square>),
    /// Sets the half-move clock.
    Halfmoves(u32),
    /// Sets the move number, which is at least 1.
    Fullmoves(u32),
    /// Switches between the castling of standard chess and of Chess960.
    Mode(CastlingMode),
}

/// A way to move every piece at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// The a-file becomes the h-file.
    MirrorFiles,
    /// The same position with the sides exchanged: colours, ranks, rights and the move.
    SwapColors,
    /// Half a turn, for a board that was entered upside down.
    Rotate,
    /// So many files towards h, and ranks towards 8. Pieces fall off the edge.
    Shift(i32, i32),
}

impl Transform {
    fn square(self, square: Square) -> Option<Square> {
        Some(match self {
            Self::MirrorFiles => square.flip_horizontal(),
            Self::SwapColors => square.flip_vertical(),
            Self::Rotate => square.rotate_180(),
            Self::Shift(files, ranks) => {
                Square::from_coords(square.file().offset(files)?, square.rank().offset(ranks)?)
            }
        })
    }
}

/// A position that may be illegal, but never has a castling right or en passant square that its board cannot have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    setup: Setup,
    mode: CastlingMode,
    /// The rights, in the order of [`WINGS`], that are off even with king and rook at home. The others follow the board.
    waived: [bool; 4],
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Setup::initial(), CastlingMode::Standard)
    }
}

impl Draft {
    /// Starts from `setup`, less any right that its board cannot have.
    pub fn new(setup: Setup, mode: CastlingMode) -> Self {
        let waived = WINGS.map(|(color, side)| {
            let rooks = castling::rooks(&setup.board, color, side, mode);
            rooks.any() && !rooks.intersects(setup.castling_rights)
        });
        Self { setup, mode, waived }.settled()
    }

    /// The position.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether castling is standard or Chess960.
    pub fn mode(&self) -> CastlingMode {
        self.mode
    }

    /// The position as a FEN.
    pub fn fen(&self) -> String {
        fen::write(&self.setup)
    }

    /// The position as a game without moves, whose PGN has `FEN` and `SetUp` tags even for the usual start.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.setup.clone(), self.mode);
        game.tags.set("SetUp", "1");
        game.tags.set("FEN", self.fen());
        game
    }

    /// How the position stands.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&Reading::new(self.setup.clone(), self.mode))
    }

    /// The position as a picture, with a king that is in check marked.
    pub fn diagram(&self) -> Diagram {
        let Setup { board, turn, .. } = &self.setup;
        let check = board.king_of(*turn).filter(|_| legality::checkers(board, *turn).any());
        Diagram { check, ..Diagram::new(board.clone(), *turn) }
    }

    /// Whether the right with that index in [`WINGS`] is held, or `None` where the board does not allow it.
    pub fn castling(&self, wing: usize) -> Option<bool> {
        let (color, side) = WINGS[wing];
        castling::rooks(&self.setup.board, color, side, self.mode).any().then_some(!self.waived[wing])
    }

    /// The squares that the last move can have passed over. With [`EnPassantMode::Legal`], only the chosen one and
    /// those on which a pawn can capture.
    pub fn en_passant_squares(&self, wanted: EnPassantMode) -> Bitboard {
        let is_offered = |ep_square| {
            let setup = Setup { ep_square, ..self.setup.clone() };
            let is_wanted = wanted == EnPassantMode::Always || setup == self.setup;
            !legality::is_check_impossible(&setup) && (is_wanted || en_passant::can_be_taken(&setup, self.mode))
        };
        let squares = en_passant::possible(&self.setup.board, self.setup.turn).into_iter();
        squares.filter(|&square| is_offered(Some(square))).collect()
    }

    /// The draft after `edit`.
    pub fn edited(&self, edit: Edit) -> Self {
        let mut draft = self.clone();
        let setup = &mut draft.setup;
        match edit {
            Edit::Put(square, Some(piece)) => setup.board.set_piece_at(square, piece),
            Edit::Put(square, None) => setup.board.discard_piece_at(square),
            Edit::Move(from, to) => {
                if let Some(piece) = setup.board.remove_piece_at(from) {
                    setup.board.set_piece_at(to, piece);
                }
            }
            Edit::Clear => return Self::new(Setup { turn: setup.turn, ..Setup::empty() }, self.mode),
            Edit::Load(setup, mode) => return Self::new(setup, mode),
            Edit::Transform(transform) => draft.transform(transform),
            Edit::Turn(turn) => setup.turn = turn,
            Edit::Castling(wing, is_wanted) => draft.waived[wing] = !is_wanted,
            Edit::EnPassant(square) => setup.ep_square = square,
            Edit::Halfmoves(count) => setup.halfmoves = count,
            Edit::Fullmoves(number) => setup.fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN),
            Edit::Mode(mode) => draft.mode = mode,
        }
        draft.settled()
    }

    fn transform(&mut self, transform: Transform) {
        let setup = &mut self.setup;
        let swaps = transform == Transform::SwapColors;
        let moved =
            |(square, piece): (Square, Piece)| Some((transform.square(square)?, piece.role.of(piece.color ^ swaps)));
        setup.board = setup.board.iter().filter_map(moved).collect::<Board>();
        setup.castling_rights = setup.castling_rights.into_iter().filter_map(|rook| transform.square(rook)).collect();
        setup.ep_square = setup.ep_square.and_then(|square| transform.square(square));
        setup.turn ^= swaps;
        let [white_king, white_queen, black_king, black_queen] = self.waived;
        self.waived = match transform {
            Transform::SwapColors => [black_king, black_queen, white_king, white_queen],
            Transform::MirrorFiles | Transform::Rotate => [white_queen, white_king, black_queen, black_king],
            Transform::Shift(..) => self.waived,
        };
    }

    /// Brings the rights in step with the board. In Chess960 an inner rook keeps a right that it has.
    fn settled(mut self) -> Self {
        let wanted = WINGS.into_iter().zip(self.waived).filter(|(_, is_waived)| !is_waived);
        let rights = wanted.filter_map(|((color, side), _)| {
            let rooks = castling::rooks(&self.setup.board, color, side, self.mode);
            (rooks & self.setup.castling_rights).first().or(castling::outermost(rooks, side))
        });
        self.setup.castling_rights = rights.collect();
        self.setup.ep_square =
            self.setup.ep_square.filter(|&square| self.en_passant_squares(EnPassantMode::Always).contains(square));
        self
    }

    /// Five flags, for Chess960 and each waived right, then the FEN.
    pub(super) fn save(&self) -> String {
        let flags = [self.mode.is_chess960()].into_iter().chain(self.waived).map(|flag| if flag { '1' } else { '0' });
        format!("{} {}", String::from_iter(flags), self.fen())
    }

    pub(super) fn restore(line: &str) -> Option<Self> {
        let (flags, text) = line.split_once(' ')?;
        let [is_chess960, waived @ ..] = <[u8; 5]>::try_from(flags.as_bytes()).ok()?.map(|flag| flag == b'1');
        let reading = fen::read_as(text, CastlingMode::from_chess960(is_chess960));
        (!reading.has_error()).then(|| Self { setup: reading.setup, mode: reading.mode, waived }.settled())
    }
}

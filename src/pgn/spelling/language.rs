//! The piece letters of the languages that chess is written in.

use shakmaty::{
    Role, Square,
    san::{San, SanPlus},
};

use super::notation::{Normal, RUSSIAN_KING, Written, is_figurine};

/// The order of the letters in [`LANGUAGES`], and of the figurines in Unicode.
const ROLES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// The letters for king, queen, rook, bishop and knight. Cyrillic ones have their Latin look-alikes beside them.
const LANGUAGES: [(&str, &str); 16] = [
    ("English", "K Q R B N"),
    ("German or Scandinavian", "K D T L S"),
    ("Spanish or Italian", "R D T A C"),
    ("French", "R D T F C"),
    ("Portuguese", "R D T B C"),
    ("Dutch", "K D T L P"),
    ("Polish", "K H W G S"),
    ("Czech or Slovak", "K D V S J"),
    ("Hungarian", "K V B F H"),
    ("Romanian", "R D T N C"),
    ("Finnish", "K D T L R"),
    ("Icelandic", "K D H B R"),
    ("Russian or Ukrainian", "Ҝ Ф ЛТ СC КK"),
    ("Bulgarian", "Ц Д Т О К"),
    ("Greek", "Ρ Β Π Α Ι"),
    ("Turkish", "Ş V K F A"),
];

/// A set of piece letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    letters: &'static str,
    /// Whether a letter that could be a file's, as in `bc4`, could also be a piece's.
    pub lower_case: bool,
}

impl Language {
    pub const ENGLISH: Self = Self { name: LANGUAGES[0].0, letters: LANGUAGES[0].1, lower_case: true };

    /// The languages in which a game with these piece letters could mean something else than in English.
    pub fn rivals(used: &[char]) -> Vec<Self> {
        let lower_case = used.iter().any(|&letter| capital(letter) != letter);
        let mut found = vec![Self::ENGLISH];
        for (name, letters) in LANGUAGES {
            let language = Self { name, letters, lower_case };
            let agrees = |other: &Self| used.iter().all(|&letter| language.role(letter) == other.role(letter));
            // Latin look-alikes alone do not make a game Russian.
            if !found.iter().any(agrees) && (letters.is_ascii() || language.has_own_letter(used)) {
                found.push(language);
            }
        }
        found.split_off(1)
    }

    pub fn is_english(self) -> bool {
        self.letters == Self::ENGLISH.letters
    }

    /// Whether it is so seldom met that it gives way to any language that reads as far.
    pub fn is_rare(self) -> bool {
        LANGUAGES[13..].iter().any(|&(name, _)| name == self.name)
    }

    /// Whether one of these letters is a piece's here and not in English.
    pub fn has_own_letter(self, used: &[char]) -> bool {
        let is_piece = |language: Self, letter| language.role(letter).is_some_and(|role| role != Role::Pawn);
        used.iter().any(|&letter| is_piece(self, letter) && !is_piece(Self::ENGLISH, letter))
    }

    /// The piece that a letter of either case, or a figurine, stands for.
    pub fn role(self, letter: char) -> Option<Role> {
        if is_figurine(letter) {
            return Some(ROLES[(letter as usize - '♔' as usize) % ROLES.len()]);
        }
        let letter = capital(letter);
        let index = self.letters.split(' ').position(|letters| letters.contains(letter));
        index.map(|index| ROLES[index]).or(matches!(letter, 'P' | 'П').then_some(Role::Pawn))
    }

    /// The letter of a piece.
    pub fn letter(self, role: Role) -> String {
        let letters = self.letters.split(' ').zip(ROLES).find(|&(_, known)| known == role);
        match letters.and_then(|(letters, _)| letters.chars().next()) {
            Some(RUSSIAN_KING) => "Кр".into(),
            letter => letter.into_iter().collect(),
        }
    }

    /// A move in this language's letters.
    pub fn spell(self, san: SanPlus) -> String {
        let translate = |letter: char| match Role::from_char(letter).filter(|_| letter.is_ascii_uppercase()) {
            Some(role) => self.letter(role),
            None => letter.into(),
        };
        san.to_string().chars().map(translate).collect()
    }

    /// The standard spelling of a move, or `None` if it has a letter that is not this language's. What only the
    /// position can tell, such as the piece in `g1f3` or the rank in `ed`, is filled in with a pawn or the first rank.
    pub fn respell(self, written: Written) -> Option<San> {
        match written {
            Written::Normal(normal) => self.respell_normal(normal),
            Written::Castle(side) => Some(San::Castle(side.unwrap_or(shakmaty::CastlingSide::KingSide))),
            Written::Null => Some(San::Null),
            Written::Drop | Written::Descriptive => None,
        }
    }

    fn respell_normal(self, normal: Normal) -> Option<San> {
        let role = normal.piece_letter().map_or(Some(Role::Pawn), |letter| self.role(letter))?;
        let promotion = match normal.promotion {
            Some(letter) => Some(self.role(letter).or(Self::ENGLISH.role(letter))?),
            None => None,
        };
        let to = Square::from_coords(normal.to_file, normal.to_rank.unwrap_or(shakmaty::Rank::First));
        let file = normal.file.or(normal.letter_as_file());
        Some(San::Normal { role, file, rank: normal.rank, capture: normal.capture, to, promotion })
    }
}

/// The capital of a Latin or Cyrillic letter.
pub fn capital(letter: char) -> char {
    match letter {
        'а'..='я' => char::from_u32(letter as u32 - 0x20).unwrap_or(letter),
        _ => letter.to_ascii_uppercase(),
    }
}

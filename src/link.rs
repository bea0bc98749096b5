//! Addresses that carry a game or a position. `docs/links.md` describes the format.
//!
//! ```
//! use plyboard::link::{self, Content, View};
//!
//! let fragment = link::to_position("8/8/8/8/8/1k6/8/K6R w - - 0 1", View::default());
//! let read = link::read(&format!("https://example.org/{fragment}")).unwrap().unwrap();
//! assert_eq!(read.content, Content::Text("8/8/8/8/8/1k6/8/K6R w - - 0 1".into()));
//! assert!(link::read(&fragment[..20]).unwrap().is_err());
//! ```

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use shakmaty::{CastlingMode, Color};

use crate::{
    fen,
    game::{Game, NodeId},
    pgn::{self, Keep, MAX_GAME_BYTES},
    problem::{Kind, Problem},
};

/// The longest message that the strictest of the common chat applications takes, in characters.
const CHAT_LIMIT: usize = 2_000;

const VERSION: usize = 1;
const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// What an address asks the page to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game or position.
    pub content: Content,
    /// How to show it.
    pub view: View,
}

/// Where a link's game or position is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// In the link, as PGN or FEN.
    Text(String),
    /// In the file at this address, which is yet to be checked against the page's origin.
    File(String),
}

/// How a game is shown at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The current move, as a [`Game::ordinal`].
    pub ordinal: usize,
    /// The side at the bottom, where the link names one.
    pub orientation: Option<Color>,
}

impl View {
    /// The view as fields of an address, each after its `&`.
    pub fn fields(self) -> String {
        let ordinal = if self.ordinal > 0 { format!("&move={}", self.ordinal) } else { String::new() };
        ordinal + &self.orientation.map(|orientation| format!("&color={orientation}")).unwrap_or_default()
    }

    /// Reads what [`Self::fields`] writes.
    pub fn read(fields: &str) -> Self {
        Fields::new(fields).view()
    }
}

/// What a new link must carry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The FEN says it all.
    Position,
    /// It takes this PGN.
    Game(String),
}

impl Subject {
    /// What to put in a link to `game` at `node`, whose position is `fen`, or to that position only.
    pub fn of(game: &Game, node: NodeId, fen: &str, orientation: Color, position_only: bool) -> (Self, View) {
        let view = |ordinal, usual| View { ordinal, orientation: Some(orientation).filter(|&side| side != usual) };
        let has_heading = game.tags.iter().any(|(name, _)| !["FEN", "SetUp"].contains(&name));
        if !position_only && (has_heading || game.walk().next().is_some()) {
            return (Self::Game(pgn::write(game, Keep::ALL)), view(game.ordinal(node), game.tags.orientation()));
        }
        // A FEN does not always tell Chess960 from chess, and then only a tag can.
        let reading = fen::read_as(fen, game.mode());
        let is_told = fen::read(fen).mode == game.mode() || reading.setup.castling_rights.is_empty();
        let tagged = || Self::Game(pgn::write(&Game::new(reading.setup, game.mode()), Keep::ALL));
        (if is_told { Self::Position } else { tagged() }, view(0, Color::White))
    }
}

/// What to tell someone who copies this link, if it may not survive a chat.
pub fn length_warning(link: &str) -> Option<String> {
    let length = link.len();
    (length > CHAT_LIMIT).then(|| {
        format!(
            "At {length} characters this link is too long for some chat applications, which cut messages at \
             {CHAT_LIMIT}. A PGN file is safer."
        )
    })
}

/// The fragment, `#` included, of a link to a position.
pub fn to_position(fen: &str, view: View) -> String {
    sealed("fen", &fen.replace(' ', "_"), view)
}

/// The fragment of a link to a game, given its PGN as raw DEFLATE. Browsers have a compressor, so the page needs none.
pub fn to_game(deflated: &[u8], view: View) -> String {
    sealed("game", &URL_SAFE_NO_PAD.encode(deflated), view)
}

/// The query, `?` included, that opens a PGN file of the page's own origin.
pub fn to_file(path: &str) -> String {
    format!("?src={}", utf8_percent_encode(path, PATH))
}

/// The `<iframe>` that shows, in another page, what `link` shows on the page at `page`.
pub fn embed_snippet(page: &str, link: &str, title: &str) -> String {
    let address = [page, "?embed", &link.replacen('?', "&", 1)].concat();
    let [address, title] = [&address, title].map(html_escape::encode_double_quoted_attribute);
    format!(
        r#"<iframe src="{address}" title="{title}" width="720" height="460" loading="lazy" style="max-width:100%;border:0"></iframe>"#
    )
}

/// The address of a position on Lichess's analysis board.
pub fn to_lichess(fen: &str, mode: CastlingMode, orientation: Color) -> String {
    let variant = if mode.is_chess960() { "chess960" } else { "standard" };
    format!("https://lichess.org/analysis/{variant}/{}?color={orientation}", fen.replace(' ', "_"))
}

/// The check comes last, so that every cut takes some of it, and so that no link ends in punctuation.
fn sealed(name: &str, value: &str, view: View) -> String {
    let fields = format!("v={VERSION}&{name}={value}{}", view.fields());
    format!("#{fields}&check={}", check(&fields))
}

fn check(fields: &str) -> String {
    format!("{:08x}", miniz_oxide::mz_adler32_oxide(1, fields.as_bytes()))
}

/// Whether the address asks for the compact page that stands in an `<iframe>`.
pub fn is_embed(address: &str) -> bool {
    Fields::new(split(address).0).get("embed").is_some()
}

/// Whether [`read`] finds a link, sound or not. Nothing is unpacked.
pub fn is_link(address: &str) -> bool {
    let (query, fragment) = split(address);
    is_sealed(&decode(fragment)) || [query, fragment].iter().any(|fields| Fields::new(fields).have_content())
}

/// Whether a pasted text is one of Plyboard's own links, rather than a game or another site's address.
pub fn is_own(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("http") && !text.contains(char::is_whitespace) && text.contains("#v=") && is_link(text)
}

/// Reads an address, whole or from its `?` or `#` on. `None` where it names no game or position.
///
/// # Errors
///
/// The link is cut, damaged, of a later format, or unpacks to more than [`MAX_GAME_BYTES`].
pub fn read(address: &str) -> Option<Result<Link, Problem>> {
    let (query, fragment) = split(address);
    let decoded = decode(fragment);
    if is_sealed(&decoded) {
        return Some(unseal(&decoded));
    }
    // In a `?pgn=` written by hand, the `#` of a mate starts the fragment.
    let whole_query = address.split_once('?').map_or("", |(_, rest)| rest);
    let query = if Fields::new(query).0.last().is_some_and(|(name, _)| *name == "pgn") { whole_query } else { query };
    let fields = [fragment, query].map(Fields::new).into_iter().find(Fields::have_content)?;
    Some(Ok(Link { content: fields.plain_content(), view: fields.view() }))
}

/// The query and the fragment, without their marks.
fn split(address: &str) -> (&str, &str) {
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    (rest.split_once('?').map_or("", |(_, query)| query), fragment)
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Any one trace of the format counts, so that no damage makes it pass for a link written by hand.
fn is_sealed(fragment: &str) -> bool {
    let fields = Fields::new(fragment);
    ["v", "game", "check"].iter().any(|name| fields.get(name).is_some())
}

fn unseal(fragment: &str) -> Result<Link, Problem> {
    let version = Fields::new(fragment).get("v").and_then(|version| version.parse::<usize>().ok());
    if version.is_some_and(|version| version > VERSION) {
        let message = "This link is damaged, or was made by a newer Plyboard. Reload the page to update it.";
        return Err(Problem::error(Kind::Unsupported, 0..0, message));
    }
    // What follows the check, such as a sentence's full stop, is no part of the link.
    let sound = fragment.rsplit_once("&check=").filter(|(fields, found)| found.starts_with(&check(fields)));
    let fields = Fields::new(sound.ok_or_else(damaged)?.0);
    let text = match fields.get("game") {
        Some(game) => unpack(game)?,
        None => fields.get("fen").ok_or_else(damaged)?.replace('_', " "),
    };
    Ok(Link { content: Content::Text(text), view: fields.view() })
}

fn unpack(game: &str) -> Result<String, Problem> {
    let deflated = URL_SAFE_NO_PAD.decode(game).map_err(|_| damaged())?;
    match decompress_to_vec_with_limit(&deflated, MAX_GAME_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            let limit = MAX_GAME_BYTES >> 20;
            let message =
                format!("This link unpacks to more than {limit} MB, the limit for one game, and was not opened.");
            Err(Problem::error(Kind::Limit, 0..0, message))
        }
        Err(_) => Err(damaged()),
    }
}

fn damaged() -> Problem {
    let message = "This link is cut off or damaged, so its game or position cannot be shown. \
                   Ask for the whole link again, or for the PGN.";
    Problem::error(Kind::Unsupported, 0..0, message)
}

/// The names and still encoded values of a query or fragment.
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    fn new(text: &'a str) -> Self {
        // An `&` that no name follows is part of a value, as in a comment that was not encoded.
        let starts_field = |rest: &str| {
            let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            after_name.starts_with('=') || (rest.starts_with("embed") && after_name.chars().take(1).all(|c| c == '&'))
        };
        let ends = text.match_indices('&').map(|(at, _)| at).filter(|&at| starts_field(&text[at + 1..]));
        let mut start = 0;
        let fields = ends.chain([text.len()]).map(|end| {
            let field = &text[std::mem::replace(&mut start, end + 1)..end];
            field.split_once('=').unwrap_or((field, ""))
        });
        Self(fields.collect())
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    fn have_content(&self) -> bool {
        ["fen", "pgn", "src"].iter().any(|name| self.get(name).is_some_and(|value| !value.is_empty()))
    }

    /// A `+` is a space, as forms write it, unless the value spells its spaces otherwise: then it is a check.
    fn text(&self, name: &str) -> Option<String> {
        let value = self.get(name).filter(|value| !value.is_empty())?;
        Some(if value.contains("%20") || value.contains(' ') {
            decode(value)
        } else {
            decode(&value.replace('+', " "))
        })
    }

    fn plain_content(&self) -> Content {
        match (self.text("fen").map(|fen| fen.replace('_', " ")), self.text("pgn")) {
            (Some(fen), Some(pgn)) if !pgn.contains("[FEN ") => Content::Text(format!("[FEN \"{fen}\"]\n{pgn}")),
            (_, Some(text)) | (Some(text), None) => Content::Text(text),
            (None, None) => Content::File(decode(self.get("src").unwrap_or_default())),
        }
    }

    fn view(&self) -> View {
        View {
            ordinal: self.get("move").and_then(|ordinal| ordinal.parse().ok()).unwrap_or(0),
            orientation: self.get("color").and_then(|color| color.parse().ok()),
        }
    }
}

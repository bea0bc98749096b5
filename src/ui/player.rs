//! A player's name, rating, captures and clock.

use leptos::prelude::*;
use plyboard::{diagram::svg, game::NodeId, study::Material, words};
use shakmaty::{Piece, Position};

use super::{parts::parts, state::App, widgets::text};

/// The bar above or below the board.
#[component]
pub fn Player(app: App, top: bool) -> impl IntoView {
    let side = move || app.orientation.get() ^ top;
    let tag =
        move |suffix| app.document.read().game.tags.known(&[words::side(side()), suffix].concat()).map(String::from);
    let mut material = Material::default();
    let region = parts(".player, .captured, .clock", move |[bar, captured, clock]| {
        let (document, cursor, side) = (app.document.read(), app.cursor.read(), side());
        let start = document.game.start();
        let moves = if cursor.position().map_or(start.turn, Position::turn) == side { " moves-next" } else { "" };
        bar.attribute("class", &["player", moves, if app.timeline.read().timed { " timed" } else { "" }].concat());
        let played = cursor.position().filter(|_| cursor.node() != NodeId::ROOT);
        let now = played.map(|at| Material::of(&start.board, at.board(), side)).unwrap_or_default();
        if now != material {
            captured.html(&captures(&now));
            material = now;
        }
        clock.text(&app.moment().clocks[side].map_or_else(String::new, |clock| clock.to_string()));
    });
    view! {
        <div class="seat" node_ref=region>
            <div class="player">
                <i class:black=move || side().is_black() />
                <b>{text(move || tag("").unwrap_or_else(|| words::side(side()).into()))}</b>
                <span class="rating">{text(move || tag("Elo").filter(|rating| rating != "0").unwrap_or_default())}</span>
                <span class="captured" />
                <span class="turn"><span>{text(move || words::side(side()).into())}</span>" to move"</span>
                <span class="clock" />
            </div>
        </div>
    }
}

/// The markup of one piece.
pub fn figure(piece: Piece) -> String {
    format!(r#"<svg viewBox="0 0 100 100" aria-hidden="true"><use href="{}"/></svg>"#, svg::href(piece))
}

fn captures(material: &Material) -> String {
    let mut markup = String::new();
    if !material.captured.is_empty() {
        let names = Vec::from_iter(material.captured.iter().map(|piece| words::role(piece.role))).join(", ");
        let figures = String::from_iter(material.captured.iter().copied().map(figure));
        markup = format!(r#"<span role="img" aria-label="Captured: {names}">{figures}</span>"#);
    }
    if material.lead > 0 {
        markup += &format!("+{}", material.lead);
    }
    markup
}

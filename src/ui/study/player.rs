//! A player's name, rating, captures and clock.

use leptos::prelude::*;
use plyboard::{diagram::svg, game::NodeId, study::Material, words};
use shakmaty::{Piece, Position};

use super::moment;
use crate::ui::{state::App, widgets::text};

/// The bar above or below the board.
#[component]
pub fn Player(app: App, top: bool) -> impl IntoView {
    let side = move || app.orientation.get() ^ top;
    let tag =
        move |suffix| app.document.read().game.tags.known(&[words::side(side()), suffix].concat()).map(String::from);
    let moves = move || {
        app.cursor.read().position().map_or_else(|| app.document.read().game.start().turn, Position::turn) == side()
    };
    let material = Memo::new(move |_| {
        let (game, cursor) = (&app.document.read().game, app.cursor.read());
        let played = cursor.position().filter(|_| cursor.node() != NodeId::ROOT);
        played.map(|at| Material::of(&game.start().board, at.board(), side())).unwrap_or_default()
    });
    let clock = move || moment(app).clocks[side()].map_or_else(String::new, |clock| clock.to_string());
    view! {
        <div class="player" class:moves-next=moves class:timed=move || app.study.timeline.read().timed>
            <i class:black=move || side().is_black() />
            <b>{text(move || tag("").unwrap_or_else(|| words::side(side()).into()))}</b>
            <span class="rating">{text(move || tag("Elo").filter(|rating| rating != "0").unwrap_or_default())}</span>
            <span class="captured" inner_html=move || captures(&material.read()) />
            <span class="turn"><span>{text(move || words::side(side()).into())}</span>" to move"</span>
            <span class="clock">{text(clock)}</span>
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

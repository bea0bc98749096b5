//! What is said about a position, in the viewer and in the editor alike.

use icondata_lu::{LuCircleAlert, LuCircleCheck, LuCopy, LuFlag, LuInfo, LuTriangleAlert};
use leptos::prelude::*;
use plyboard::{diagram::svg, fen::explain::Verdict, problem::Severity};
use shakmaty::{Bitboard, Piece};

use super::{Face, button, copy, icon};
use crate::ui::app::App;

/// The picture of one piece.
pub fn figure(piece: Piece) -> impl IntoView {
    view! { <svg viewBox="0 0 100 100" aria-hidden="true"><use href=svg::href(piece) /></svg> }
}

/// Lights `squares` on the board, or puts them out.
pub fn highlighter(squares: Bitboard) -> impl Fn(bool) + Copy {
    let highlight = App::get().highlight;
    move |is_lit| highlight.set(if is_lit { squares } else { Bitboard::EMPTY })
}

/// How a position stands as a whole.
pub fn verdict(verdict: Verdict) -> impl IntoView {
    let (class, picture) = match verdict {
        Verdict::Partial | Verdict::Illegal | Verdict::Composed => ("verdict faulty", LuTriangleAlert),
        Verdict::Ended(_) => ("verdict", LuFlag),
        Verdict::Check(_) | Verdict::Legal => ("verdict sound", LuCircleCheck),
    };
    view! { <p class=class>{icon(picture)}{verdict.words()}</p> }
}

/// A position as books give it, with a button to copy that.
#[component]
pub fn PieceList(#[prop(into)] list: Signal<String>) -> impl IntoView {
    let app = App::get();
    view! {
        <div class="piece-list">
            <p>{list}</p>
            {button("Copy piece list", Face::Icon(LuCopy), "", move || copy(app, "Piece list", &list.get_untracked()))}
        </div>
    }
}

/// One problem, which lights its squares while it is pointed at. The children are its buttons.
#[component]
pub fn ProblemCard(
    severity: Severity,
    message: String,
    #[prop(optional)] squares: Bitboard,
    #[prop(optional_no_strip)] quotation: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let point = highlighter(squares);
    let (picture, name) = if severity == Severity::Error { (LuCircleAlert, "Error: ") } else { (LuInfo, "Note: ") };
    view! {
        <li
            class=severity.name()
            on:pointerenter=move |_| point(true)
            on:pointerleave=move |_| point(false)
            on:focusin=move |_| point(true)
            on:focusout=move |_| point(false)
        >
            {icon(picture)}
            <p><span class="unseen">{name}</span>{message}</p>
            {quotation}
            <div class="repairs">{children()}</div>
        </li>
    }
}

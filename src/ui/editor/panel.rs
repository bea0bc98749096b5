//! The editor's side panel: everything about a position but where its pieces stand.

use icondata_core::Icon;
use icondata_lu::{
    LuArrowDown, LuArrowLeft, LuArrowRight, LuArrowUp, LuArrowUpDown, LuContrast, LuDices, LuFlipHorizontal2,
    LuRotateCw,
};
use leptos::prelude::*;
use plyboard::{
    editor::{Edit, Transform, presets},
    fen::{Field, castling, chess960, en_passant, pieces},
    words,
    workspace::Workspace,
};
use shakmaty::{CastlingMode, Color, Setup};

use super::{
    State,
    controls::{Choice, Number},
    legality::Legality,
};
use crate::ui::widgets::{Face, PieceList, button};

const TRANSFORMS: [(&str, Icon, Transform); 3] = [
    ("Mirror files", LuFlipHorizontal2, Transform::MirrorFiles),
    ("Swap colours", LuContrast, Transform::SwapColors),
    ("Rotate", LuRotateCw, Transform::Rotate),
];

/// Files and ranks as White sees them.
const SHIFTS: [(&str, Icon, i32, i32); 4] = [
    ("Shift left", LuArrowLeft, -1, 0),
    ("Shift up", LuArrowUp, 0, 1),
    ("Shift down", LuArrowDown, 0, -1),
    ("Shift right", LuArrowRight, 1, 0),
];

/// The side panel.
#[component]
pub fn EditorPanel() -> impl IntoView {
    let state @ State { app, draft, spoken, .. } = State::get();
    let start = move || state.apply(Edit::Load(Setup::initial(), draft.get_untracked().mode()));
    let side = |color: Color| {
        let (label, is_on) =
            (format!("{} to move", words::side(color)), move || Some(draft.read().setup().turn == color));
        view! { <Choice kind="radio" label is_on=Signal::derive(is_on) edit=move |_: bool| Edit::Turn(color) /> }
    };
    let right = |(wing, (color, side))| {
        let label = format!("{} {}", words::side(color), castling::wing_name(side));
        let is_on = Signal::derive(move || draft.read().castling(wing));
        view! { <Choice kind="checkbox" label is_on edit=move |on| Edit::Castling(wing, on) /> }
    };
    let rights = castling::WINGS.into_iter().enumerate().map(right).collect_view();
    view! {
        <section class="editor" aria-label="Editor">
            <div class="editor-row">
                {button("Clear board", Face::Text, "outlined", move || state.apply(Edit::Clear))}
                {button("Starting position", Face::Text, "outlined", start)}
                {button("Flip board", Face::Icon(LuArrowUpDown), "outlined", move || app.update(Workspace::flip))}
            </div>
            <Legality />
            <fieldset class="segments" aria-label=Field::Turn.name()><div>{side(Color::White)}{side(Color::Black)}</div></fieldset>
            <fieldset class="rights"><legend>{Field::Castling.name()}</legend>{rights}</fieldset>
            <div class="editor-row">
                {passing(state)}
                <Number label=Field::Halfmoves.name() range=0..=u32::MAX value=|draft| Some(draft.setup().halfmoves) edit=|count| Some(Edit::Halfmoves(count)) />
                <Number label=Field::Fullmoves.name() range=1..=u32::MAX value=|draft| Some(draft.setup().fullmoves.get()) edit=|number| Some(Edit::Fullmoves(number)) />
            </div>
            {transforms(state)}
            {starts(state)}
            <PieceList list=Signal::derive(move || pieces::write(draft.read().setup())) />
            <p class="hint">
                "Drag pieces, or choose one and paint with it. Drag a piece off the board to remove it. "
                <span class="for-desks">
                    "Right-click swaps its colour. On the board, the arrows move, KQRBNP and kqrbnp place a piece, and "
                    "Delete clears."
                </span>
            </p>
            <p class="unseen" aria-live="polite">{spoken}</p>
        </section>
    }
}

fn passing(state @ State { app, draft, .. }: State) -> AnyView {
    let offer = Memo::new(move |_| {
        (draft.read().en_passant_squares(app.settings.get().en_passant()), draft.read().setup().ep_square)
    });
    let options = move || {
        let (squares, chosen) = offer.get();
        let option = |square: Option<_>| {
            let name = square.map_or_else(|| "None".into(), |square| en_passant::write(Some(square)));
            view! { <option value=en_passant::write(square) prop:selected={square == chosen}>{name}</option> }
        };
        [None].into_iter().chain(squares.into_iter().map(Some)).map(option).collect_view()
    };
    let choose = move |event| state.apply(Edit::EnPassant(event_target_value(&event).parse().ok()));
    view! {
        <label class="labelled-field">
            {Field::EnPassant.name()}
            <select aria-label=Field::EnPassant.name() on:change=choose>{options}</select>
        </label>
    }
    .into_any()
}

fn transforms(state: State) -> AnyView {
    let apply = move |transform| state.apply(Edit::Transform(transform));
    let turns = TRANSFORMS
        .map(|(name, picture, transform)| button(name, Face::Both(picture), "outlined", move || apply(transform)));
    let shifts = SHIFTS.map(|(name, picture, files, ranks)| {
        button(name, Face::Icon(picture), "outlined", move || {
            let seen = state.app.orientation.get_untracked().fold_wb(1, -1);
            apply(Transform::Shift(seen * files, seen * ranks));
        })
    });
    view! {
        <div class="transforms">
            <div class="editor-row">{Vec::from(turns)}</div>
            <div class="editor-row"><span class="hint" aria-hidden="true">"Shift"</span>{Vec::from(shifts)}</div>
        </div>
    }
    .into_any()
}

/// The presets, and the switch to Chess960 with its starts.
fn starts(state @ State { draft, .. }: State) -> AnyView {
    let group = |(heading, group): (&'static str, &'static presets::Group)| {
        view! { <optgroup label=heading>{group.iter().map(|(name, _)| view! { <option>{*name}</option> }).collect_view()}</optgroup> }
    };
    let load = move |preset: Option<Edit>| {
        if let Some(edit) = preset {
            state.apply(edit);
        }
    };
    let is_chess960 = move || draft.read().mode().is_chess960();
    let shuffle = move || load(presets::chess960((js_sys::Math::random() * f64::from(chess960::STARTS)) as u32));
    view! {
        <div class="editor-row">
            <select aria-label="Load a preset" prop:value=move || presets::name_of(&draft.read()) on:change=move |event| load(presets::load(&event_target_value(&event)))>
                <option value="">"Load a preset…"</option>
                {presets::GROUPS.into_iter().map(group).collect_view()}
            </select>
            <Choice kind="checkbox" label="Chess960" is_on=Signal::derive(move || Some(is_chess960())) edit=|on| Edit::Mode(CastlingMode::from_chess960(on)) />
        </div>
        <Show when=is_chess960>
            <div class="editor-row">
                <Number label="Start number" range=0..=chess960::STARTS - 1 value=|draft| chess960::number(&draft.setup().board) edit=presets::chess960 />
                {button("Random start", Face::Both(LuDices), "outlined", shuffle)}
            </div>
        </Show>
    }
    .into_any()
}

//! The editor's side panel: everything about a position but where its pieces stand.

use icondata_core::Icon;
use icondata_lu::{
    LuArrowDown, LuArrowLeft, LuArrowRight, LuArrowUp, LuArrowUpDown, LuContrast, LuDices, LuFlipHorizontal2,
    LuRotateCw,
};
use leptos::prelude::*;
use plyboard::{
    editor::{Draft, Edit, Transform, presets},
    fen::{Field, castling, chess960, en_passant, pieces},
    words,
};
use shakmaty::{CastlingMode, Color, Setup};

use super::{
    controls::{choice, number},
    legality::Legality,
};
use crate::ui::{
    state::App,
    tools::inspector::piece_list,
    widgets::{Face, button, dynamic, effect, text, when},
};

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
pub fn Tools(app: App) -> impl IntoView {
    let editor = app.editor();
    effect(move || app.lit.set(editor.hand.read().chosen().into_iter().collect()));
    let start = move || editor.apply(Edit::Load(Setup::initial(), untrack(|| editor.look(Draft::mode))));
    view! {
        <section class="editor" aria-label="Editor">
            <div class="editor-row">
                {button("Clear board", Face::Text, "outlined", move || editor.apply(Edit::Clear))}
                {button("Starting position", Face::Text, "outlined", start)}
                {button("Flip board", Face::Icon(LuArrowUpDown), "outlined", move || app.flip())}
            </div>
            <Legality app />
            {turn(app)}
            {rights(app)}
            <div class="editor-row">
                {passing(app)}
                {number(app, Field::Halfmoves.name(), (0, u32::MAX), |draft| Some(draft.setup().halfmoves), |count| Some(Edit::Halfmoves(count)))}
                {number(app, Field::Fullmoves.name(), (1, u32::MAX), |draft| Some(draft.setup().fullmoves.get()), |number| Some(Edit::Fullmoves(number)))}
            </div>
            {transforms(app)}
            {starts(app)}
            {piece_list(app, Signal::derive(move || editor.look(|draft| pieces::write(draft.setup()))))}
            <p class="hint">
                "Drag pieces, or choose one and paint with it. Drag a piece off the board to remove it. "
                <span class="for-desks">
                    "Right-click swaps its colour. On the board, the arrows move, KQRBNP and kqrbnp place a piece, and "
                    "Delete clears."
                </span>
            </p>
            <p class="unseen" aria-live="polite">{text(move || editor.spoken.get())}</p>
        </section>
    }
}

fn turn(app: App) -> AnyView {
    let side = |color: Color| {
        let label = format!("{} to move", words::side(color)).into_any();
        choice(
            app,
            "radio",
            label,
            Box::new(move |draft| Some(draft.setup().turn == color)),
            Box::new(move |_| Edit::Turn(color)),
        )
    };
    view! {
        <fieldset class="segments" aria-label=Field::Turn.name()><div>{side(Color::White)}{side(Color::Black)}</div></fieldset>
    }
    .into_any()
}

fn rights(app: App) -> AnyView {
    let right = |(wing, (color, side))| {
        let label = format!("{} {}", words::side(color), castling::wing_name(side)).into_any();
        choice(
            app,
            "checkbox",
            label,
            Box::new(move |draft| draft.castling(wing)),
            Box::new(move |on| Edit::Castling(wing, on)),
        )
    };
    let boxes = castling::WINGS.into_iter().enumerate().map(right).collect_view();
    view! { <fieldset class="rights"><legend>{Field::Castling.name()}</legend>{boxes}</fieldset> }.into_any()
}

fn passing(app: App) -> AnyView {
    let offer = Memo::new(move |_| {
        app.editor().look(|draft| (draft.en_passant_squares(app.settings.get().en_passant()), draft.setup().ep_square))
    });
    let options = move || {
        let (squares, chosen) = offer.get();
        let option = |square: Option<_>| {
            let name = square.map_or_else(|| "None".into(), |square| en_passant::write(Some(square)));
            view! { <option value=en_passant::write(square) prop:selected={square == chosen}>{name}</option> }
        };
        [None].into_iter().chain(squares.into_iter().map(Some)).map(option).collect_view()
    };
    let choose = move |event| app.editor().apply(Edit::EnPassant(event_target_value(&event).parse().ok()));
    view! {
        <label class="labelled-field">
            {Field::EnPassant.name()}
            <select aria-label=Field::EnPassant.name() on:change=choose>{dynamic(options)}</select>
        </label>
    }
    .into_any()
}

fn transforms(app: App) -> AnyView {
    let apply = move |transform| app.editor().apply(Edit::Transform(transform));
    let turns = TRANSFORMS
        .map(|(name, picture, transform)| button(name, Face::Both(picture), "outlined", move || apply(transform)));
    let shifts = SHIFTS.map(|(name, picture, files, ranks)| {
        button(name, Face::Icon(picture), "outlined", move || {
            let seen = app.orientation.get_untracked().fold_wb(1, -1);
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
fn starts(app: App) -> AnyView {
    let group = |(heading, group): (&'static str, &'static presets::Group)| {
        view! { <optgroup label=heading>{group.iter().map(|(name, _)| view! { <option>{*name}</option> }).collect_view()}</optgroup> }
    };
    let load =
        move |event| presets::load(&event_target_value(&event)).into_iter().for_each(|edit| app.editor().apply(edit));
    let is_chess960 = |draft: &Draft| Some(draft.mode().is_chess960());
    let switch = |on| Edit::Mode(CastlingMode::from_chess960(on));
    let shuffle = move || {
        let number = (js_sys::Math::random() * f64::from(chess960::STARTS)) as u32;
        presets::chess960(number).into_iter().for_each(|edit| app.editor().apply(edit));
    };
    let numbered = move || {
        let field = number(
            app,
            "Start number",
            (0, chess960::STARTS - 1),
            |draft| chess960::number(&draft.setup().board),
            presets::chess960,
        );
        view! { <div class="editor-row">{field}{button("Random start", Face::Both(LuDices), "outlined", shuffle)}</div> }
    };
    view! {
        <div class="editor-row">
            <select aria-label="Load a preset" prop:value=move || app.editor().look(presets::name_of) on:change=load>
                <option value="">"Load a preset…"</option>
                {presets::GROUPS.into_iter().map(group).collect_view()}
            </select>
            {choice(app, "checkbox", "Chess960".into_any(), Box::new(is_chess960), Box::new(switch))}
        </div>
        {when(move || app.editor().look(Draft::mode).is_chess960(), numbered)}
    }
    .into_any()
}

//! The tools that edit the current move: its comment, glyphs and arrows, and the line that it is on.

use icondata_lu::{LuChevronUp, LuChevronsUp, LuEraser, LuTags, LuTrash2};
use leptos::{html, prelude::*};
use plyboard::{
    game::{
        Annotation, NodeId,
        edit::{Action, Edit},
        glyph,
        shape::{Brush, Shape},
    },
    study::annotate::{self, Place},
};

use super::{Tool, settle, tags, tools::enabled};
use crate::ui::{
    keys::bind,
    state::App,
    tools::dialog::Dialog,
    widgets::{Face, button, effect, toggle, when},
};

/// The editor has its own keys, and a game that is being guessed stays as it is.
pub fn may_edit(app: App) -> bool {
    !app.editing.get_untracked() && app.horizon.read_untracked().is_none()
}

/// The annotation of the current node. Reactive.
fn annotation(app: App) -> Annotation {
    app.document.read().game[app.cursor.read().node()].annotation().clone()
}

/// Whether the current node is a move, and not the first position. Reactive.
fn is_at_move(app: App) -> bool {
    app.cursor.read().node() != NodeId::ROOT
}

/// Does something at the current node.
pub fn act(app: App, action: Action) {
    let node = app.cursor.read_untracked().node();
    app.apply(Edit { node, action });
}

/// Changes the annotation of the current node.
pub fn annotate(app: App, change: &dyn Fn(&Annotation) -> Annotation) {
    act(app, Action::Annotate(change(&untrack(|| annotation(app)))));
}

pub fn undo(app: App) {
    app.change(|document| document.history.undo(&mut document.game));
}

pub fn redo(app: App) {
    app.change(|document| document.history.redo(&mut document.game));
}

fn rearrange(app: App, action: Action) {
    let edit = annotate::rearrange(&app.document.read_untracked().game, app.cursor.read_untracked().node(), action);
    app.apply(edit);
}

fn delete(app: App) {
    let label = app.document.read_untracked().game.label(app.cursor.read_untracked().node());
    rearrange(app, Action::Delete);
    app.toast.set(format!("Deleted from {label}"));
}

fn toggle_glyph(app: App, glyph: u8) {
    annotate(app, &|old| annotate::toggle_glyph(old, glyph));
}

pub fn panel(app: App) -> AnyView {
    let wants_focus = RwSignal::new(false);
    bind_keys(app, wants_focus);
    let content = move || {
        let extra = move |place, name| {
            // Once shown for a move the field stays, so that emptying it does not take it from under the caret.
            let node = Memo::new(move |_| app.cursor.read().node());
            let has_prose = move || {
                _ = node.get();
                app.opened.track();
                !annotate::text(&untrack(|| annotation(app)), place).is_empty()
            };
            when(has_prose, move || comment(app, place, name, None))
        };
        view! {
            <div class="annotator" role="group" aria-label="Annotation">
                {extra(Place::Before, "Text before the move")}
                {comment(app, Place::After, "Comment", Some(wants_focus))}
                {extra(Place::Trailing, "Text after the variation")}
                {enabled(move || is_at_move(app), glyphs(app))}
                {pens(app)}
                {lines(app)}
            </div>
        }
    };
    when(move || app.study().tool.get() == Tool::Annotate, content)
}

fn bind_keys(app: App, wants_focus: RwSignal<bool>) {
    let at_move = move || may_edit(app) && untrack(|| is_at_move(app));
    let comment = move || {
        app.study().tool.set(Tool::Annotate);
        wants_focus.set(true);
    };
    bind(app, "c", "Write a comment", move |_| may_edit(app).then(comment).is_some());
    bind(app, "1 2 3 4 5 6", "Mark the move: ! ? !! ?? !? ?!", move |key| {
        at_move().then(|| toggle_glyph(app, key.as_bytes()[0] - b'0')).is_some()
    });
    bind(app, "Delete", "Delete from this move", move |_| at_move().then(|| delete(app)).is_some());
    bind(app, "Ctrl+z", "Undo an edit", move |_| may_edit(app).then(|| undo(app)).is_some());
    bind(app, "Ctrl+y Ctrl+Shift+z", "Redo an edit", move |_| may_edit(app).then(|| redo(app)).is_some());
}

/// A field whose every keystroke goes into the game, so that there is nothing to save or to lose.
fn comment(app: App, place: Place, name: &'static str, wants_focus: Option<RwSignal<bool>>) -> AnyView {
    let field = NodeRef::<html::Textarea>::new();
    // Each keystroke starts from the annotation as it was before the first, or a typed command would be kept twice.
    let (original, is_typed) = (StoredValue::new(Annotation::default()), StoredValue::new(false));
    effect(move || {
        let (Some(field), annotation) = (field.get(), annotation(app)) else { return };
        if !is_typed.get_value() {
            field.set_value(&annotate::text(&annotation, place));
            original.set_value(annotation);
        }
        is_typed.set_value(false);
    });
    effect(move || {
        if let Some((field, wanted)) = field.get().zip(wants_focus.filter(|wanted| wanted.get())) {
            let _ = field.focus();
            wanted.set(false);
        }
    });
    let input = move |event| {
        is_typed.set_value(true);
        act(app, Action::Type(annotate::with_text(&original.read_value(), place, &event_target_value(&event))));
    };
    let hint = move || match is_at_move(app) {
        true => format!("{name} on {}", app.document.read().game.label(app.cursor.read().node())),
        false => format!("{name} on the first position"),
    };
    view! { <textarea aria-label=name placeholder=hint rows="2" node_ref=field on:input=input /> }.into_any()
}

fn glyphs(app: App) -> AnyView {
    let has = move |glyph| app.document.read().game[app.cursor.read().node()].annotation().glyphs.contains(&glyph);
    let common = glyph::OF_MOVE.chain(glyph::OF_POSITION).map(|glyph| {
        let (symbol, meaning) = glyph::describe(glyph);
        view! {
            <button
                type="button"
                aria-label=meaning.to_string()
                title=meaning.into_owned()
                aria-pressed=move || if has(glyph) { "true" } else { "false" }
                on:click=move |_| toggle_glyph(app, glyph)
            >
                {symbol.into_owned()}
            </button>
        }
    });
    view! { <div class="glyphs">{common.collect_view()}</div> }.into_any()
}

/// A list of the rarer glyphs. Choosing one sets it or takes it off.
fn more_glyphs(app: App) -> AnyView {
    const RARE: [u8; 18] = [7, 146, 140, 142, 22, 23, 32, 33, 36, 37, 40, 41, 44, 45, 132, 133, 138, 139];
    let options = move || {
        let own = annotation(app).glyphs;
        let option = |verb, glyph| {
            let (symbol, meaning) = glyph::describe(glyph);
            format!(r#"<option value="{glyph}">{verb}{symbol} {meaning}</option>"#)
        };
        let removals = own.iter().map(|&glyph| option("Remove ", glyph));
        let additions = RARE.into_iter().filter(|glyph| !own.contains(glyph)).map(|glyph| option("", glyph));
        ["<option>More</option>".into()].into_iter().chain(removals).chain(additions).collect::<String>()
    };
    let choose = move |event| event_target_value(&event).parse().into_iter().for_each(|glyph| toggle_glyph(app, glyph));
    view! { <select aria-label="More glyphs" inner_html=options on:change=choose /> }.into_any()
}

fn pens(app: App) -> impl IntoView {
    let pen = app.study().hand.pen;
    let pens = Brush::ALL.map(|(brush, _, name)| {
        let is_held = move || pen.get() == Some(brush);
        toggle(name, Face::Text, is_held, move || settle(pen, (!untrack(is_held)).then_some(brush)))
    });
    let erase = move || annotate(app, &|old| annotate::with_shapes(old, &[]));
    let has_shapes = move || Shape::each_in(&annotation(app).after).next().is_some();
    view! {
        <div class="pens" role="group" aria-label="Draw arrows and circles">
            <span class="hint">"Draw"</span>
            {pens}
            {enabled(has_shapes, button("Erase arrows and circles", Face::Icon(LuEraser), "", erase))}
        </div>
    }
}

fn lines(app: App) -> impl IntoView {
    let editing_tags = RwSignal::new(false);
    let promotions = [
        button("Promote", Face::Both(LuChevronUp), "", move || rearrange(app, Action::Promote)),
        button("Make main line", Face::Icon(LuChevronsUp), "", move || rearrange(app, Action::MakeMain)),
    ];
    let delete = button("Delete from here", Face::Icon(LuTrash2), "", move || delete(app));
    view! {
        <div class="line-tools">
            {enabled(move || is_at_move(app), more_glyphs(app))}
            {enabled(move || app.cursor.read().departure().is_some(), promotions.into_any())}
            {enabled(move || is_at_move(app), delete)}
            {button("Edit tags", Face::Icon(LuTags), "", move || editing_tags.set(true))}
        </div>
        <Dialog app open=editing_tags title="Tags">{tags::form(app)}</Dialog>
    }
}

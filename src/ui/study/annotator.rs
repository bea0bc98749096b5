//! The tools that edit the current move: its comment, glyphs and arrows, and the line that it is on.

use icondata_lu::{LuChevronUp, LuChevronsUp, LuEraser, LuTags, LuTrash2};
use leptos::{html, prelude::*};
use plyboard::{
    game::{
        Annotation, NodeId,
        edit::Action,
        glyph,
        shape::{Brush, Shape},
    },
    study::annotate::{self, Place},
    workspace::Workspace,
};

use super::{State, tags::TagForm};
use crate::ui::{
    app::{
        App, Watch,
        keys::{bind, bind_if},
    },
    widgets::{Dialog, Face, aria, button, enabled, toggle},
};

const RARE_GLYPHS: [u8; 18] = [7, 146, 140, 142, 22, 23, 32, 33, 36, 37, 40, 41, 44, 45, 132, 133, 138, 139];

fn annotation(workspace: &Workspace) -> &Annotation {
    workspace.game()[workspace.node()].annotation()
}

/// Changes the annotation of the current node.
pub fn annotate(app: App, change: impl FnOnce(&Annotation) -> Annotation) {
    app.update(|workspace| workspace.act(Action::Annotate(change(annotation(workspace)))));
}

fn toggle_glyph(app: App, glyph: u8) {
    annotate(app, |old| annotate::toggle_glyph(old, glyph));
}

fn rearrange(app: App, action: Action) {
    app.update(|workspace| workspace.apply(annotate::rearrange(workspace.game(), workspace.node(), action)));
}

fn delete(app: App) {
    app.toast.set(format!("Deleted from {}", app.with_game(|game, cursor| game.label(cursor.node()))));
    rearrange(app, Action::Delete);
}

pub fn bind_keys(app: App) {
    let may_edit = move || app.peek().may_edit();
    let is_at_move = move || may_edit() && app.peek().node() != NodeId::ROOT;
    bind(app, "1 2 3 4 5 6", "Mark the move: ! ? !! ?? !? ?!", move |key| {
        if is_at_move() {
            toggle_glyph(app, key.as_bytes()[0] - b'0');
        }
        is_at_move()
    });
    bind_if(app, "Delete", "Delete from this move", is_at_move, move || delete(app));
    bind_if(app, "Ctrl+z", "Undo an edit", may_edit, move || app.update(Workspace::undo));
    bind_if(app, "Ctrl+y Ctrl+Shift+z", "Redo an edit", may_edit, move || app.update(Workspace::redo));
}

#[component]
pub fn Annotator(wants_focus: RwSignal<bool>) -> impl IntoView {
    let (State { app, pen, .. }, is_editing_tags) = (State::get(), RwSignal::new(false));
    let node = Memo::new(move |_| (app.watch(Watch::Board).node(), app.peek().generation()));
    Effect::new(move || {
        app.watch(Watch::Entry);
        is_editing_tags.set(false);
    });
    let is_at_move = Signal::derive(move || node.get().0 != NodeId::ROOT);
    // Once shown for a move the field stays, so that emptying it does not take it from under the caret.
    let has_prose = move |place| node.with(|_| !annotate::text(annotation(&app.peek()), place).is_empty());
    let pens = Brush::ALL.map(|brush| {
        let is_held = Signal::derive(move || pen.get() == Some(brush));
        toggle(brush.name(), Face::Text, is_held, move || pen.set((!is_held.get_untracked()).then_some(brush)))
    });
    let erase = move || annotate(app, |old| annotate::with_shapes(old, &[]));
    let has_shapes =
        Signal::derive(move || Shape::each_in(&annotation(&app.watch(Watch::Board)).after).next().is_some());
    let promotions = vec![
        button("Promote", Face::Both(LuChevronUp), "", move || rearrange(app, Action::Promote)),
        button("Make main line", Face::Icon(LuChevronsUp), "", move || rearrange(app, Action::MakeMain)),
    ];
    let is_in_variation = Signal::derive(move || app.watch(Watch::Board).cursor().departure().is_some());
    view! {
        <div class="annotator" role="group" aria-label="Annotation">
            <Show when=move || has_prose(Place::Before)><Comment place=Place::Before name="Text before the move" /></Show>
            <Comment place=Place::After name="Comment" wants_focus />
            <Show when=move || has_prose(Place::Trailing)><Comment place=Place::Trailing name="Text after the variation" /></Show>
            {enabled(is_at_move, glyphs(app))}
            <div class="pens" role="group" aria-label="Draw arrows and circles">
                <span class="hint">"Draw"</span>
                {Vec::from(pens)}
                {enabled(has_shapes, button("Erase arrows and circles", Face::Icon(LuEraser), "", erase))}
            </div>
            <div class="line-tools">
                {enabled(is_at_move, more_glyphs(app))}
                {enabled(is_in_variation, promotions.into_any())}
                {enabled(is_at_move, button("Delete from here", Face::Icon(LuTrash2), "", move || delete(app)))}
                {button("Edit tags", Face::Icon(LuTags), "", move || is_editing_tags.set(true))}
            </div>
            <Dialog open=is_editing_tags title="Tags"><TagForm /></Dialog>
        </div>
    }
}

/// A field whose every keystroke goes into the game, so that there is nothing to save or to lose.
#[component]
fn Comment(place: Place, name: &'static str, #[prop(optional)] wants_focus: RwSignal<bool>) -> impl IntoView {
    let (app, field) = (App::get(), NodeRef::<html::Textarea>::new());
    // Each keystroke starts from the annotation as it was before the first, or a typed command would be kept twice.
    let (original, is_typed) = (StoredValue::new(Annotation::default()), StoredValue::new(false));
    Effect::new(move || {
        let (Some(field), annotation) = (field.get(), annotation(&app.watch(Watch::Board)).clone()) else { return };
        if !is_typed.get_value() {
            field.set_value(&annotate::text(&annotation, place));
            original.set_value(annotation);
        }
        is_typed.set_value(false);
    });
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| wants_focus.get()) {
            let _ = field.focus();
            wants_focus.set(false);
        }
    });
    let input = move |event| {
        is_typed.set_value(true);
        let typed = annotate::with_text(&original.read_value(), place, &event_target_value(&event));
        app.update(|workspace| workspace.act(Action::Type(typed)));
    };
    let hint = move || match app.watch(Watch::Board).node() {
        NodeId::ROOT => format!("{name} on the first position"),
        node => format!("{name} on {}", app.peek().game().label(node)),
    };
    view! { <textarea aria-label=name placeholder=hint rows="2" node_ref=field on:input=input /> }
}

fn glyphs(app: App) -> AnyView {
    let common = glyph::OF_MOVE.chain(glyph::OF_POSITION).map(|glyph| {
        let (symbol, meaning) = glyph::describe(glyph);
        view! {
            <button
                type="button"
                aria-label=meaning.to_string()
                title=meaning.into_owned()
                aria-pressed=move || aria(annotation(&app.watch(Watch::Board)).glyphs.contains(&glyph))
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
    let options = move || {
        let own = annotation(&app.watch(Watch::Board)).glyphs.clone();
        let option = |verb, glyph| {
            let (symbol, meaning) = glyph::describe(glyph);
            format!(r#"<option value="{glyph}">{verb}{symbol} {meaning}</option>"#)
        };
        let removals = own.iter().map(|&glyph| option("Remove ", glyph));
        let additions = RARE_GLYPHS.into_iter().filter(|glyph| !own.contains(glyph)).map(|glyph| option("", glyph));
        ["<option>More</option>".into()].into_iter().chain(removals).chain(additions).collect::<String>()
    };
    let choose = move |event| {
        if let Ok(glyph) = event_target_value(&event).parse() {
            toggle_glyph(app, glyph);
        }
    };
    view! { <select aria-label="More glyphs" inner_html=options on:change=choose /> }.into_any()
}

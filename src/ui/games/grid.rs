//! The grid "Games". Only the rows near the view exist; the worker sends them as they are scrolled to.

use icondata_lu::{LuArrowDown, LuArrowUp, LuCircleAlert, LuInfo, LuPencil};
use leptos::{html, prelude::*};
use plyboard::collection::{Column, Job, Row, Viewport};
use web_sys::{KeyboardEvent, MouseEvent, WheelEvent};

use super::{State, step};
use crate::{
    browser::dom,
    ui::widgets::{aria, icon},
};

const OPEN_ROW: &str = "open-game";

/// The element that scrolls. The header sticks to its top, and is as tall as a row.
#[derive(Clone, Copy)]
struct Scroller {
    state: State,
    element: NodeRef<html::Div>,
    view: RwSignal<Viewport>,
}

#[component]
pub fn Grid() -> impl IntoView {
    let state @ State { app, listing, query } = State::get();
    let scroller = Scroller { state, element: NodeRef::new(), view: RwSignal::default() };
    scroller.follow();
    let is_busy = move || listing.read().work.is_some_and(|(job, _)| job != Job::Download);
    let has_open_row = move || {
        listing.with(|list| list.open.is_some_and(|open| open.wrapping_sub(list.first) < list.rows.len() as u32))
    };
    let open = move |event: MouseEvent| {
        let game = dom::closest(&event, "[data-game]").and_then(|row| row.get_attribute("data-game")?.parse().ok());
        if let Some(game) = game {
            app.update(|workspace| workspace.open_row(game));
            dom::blur();
            // On a phone the board is above the list.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    let walk = move |event: KeyboardEvent| {
        let rows = i32::from(event.key() == "ArrowDown") - i32::from(event.key() == "ArrowUp");
        if rows != 0 && step(app, rows) {
            event.prevent_default();
        }
    };
    view! {
        <div
            role="grid"
            aria-label="Games"
            tabindex="0"
            node_ref=scroller.element
            class:checking=move || query.read().faulty
            aria-rowcount=move || (listing.read().listed + 1).to_string()
            aria-busy=move || aria(is_busy())
            aria-activedescendant=move || has_open_row().then_some(OPEN_ROW)
            on:scroll=move |_| scroller.measure()
            on:wheel=move |event| scroller.roll(&event)
            on:click=open
            on:keydown=walk
        >
            <div role="row" aria-rowindex="1" class="headings">
                {Column::SHOWN.iter().map(|&(column, name)| heading(state, column, name)).collect_view()}
            </div>
            <div role="rowgroup" style:height=move || format!("{}px", scroller.view.read().extent())>
                {scroller.rows()}
            </div>
        </div>
    }
}

impl Scroller {
    /// Keeps the worker's window on the view, and the view on the open game.
    fn follow(self) {
        let State { app, listing, query } = self.state;
        let wanted = Memo::new(move |_| self.view.read().wanted());
        Effect::new(move || {
            let rows = wanted.get();
            app.update(|workspace| workspace.show_rows(rows));
        });
        Effect::watch(move || query.track(), move |_, _, _| self.scroll_to(0), false);
        let mut revealed = None;
        Effect::new(move || {
            let (place, game) = listing.with(|listing| (listing.open, listing.open_game));
            self.element.track();
            let place = place.filter(|_| revealed.replace(game) != Some(game));
            // Measuring lays the page out, so it waits for the frame. The element has its new height only in the next.
            request_animation_frame(move || {
                self.measure();
                if let Some(place) = place {
                    request_animation_frame(move || self.reveal(place));
                }
            });
        });
        let resizing = window_event_listener(leptos::ev::resize, move |_| self.measure());
        on_cleanup(move || resizing.remove());
    }

    fn measure(self) {
        let Some(element) = self.element.try_get_untracked().flatten() else { return };
        let rows = self.state.listing.read_untracked().listed.into();
        let view = Viewport {
            rows,
            height: i64::from(element.client_height()) - Viewport::ROW,
            scrolled: element.scroll_top().into(),
        };
        if view != self.view.get_untracked() {
            self.view.set(view);
        }
    }

    fn reveal(self, place: u32) {
        self.measure();
        if let Some(view) = self.view.try_get_untracked() {
            self.scroll_to(view.scrolled_to_show(place));
        }
    }

    fn scroll_to(self, scrolled: i64) {
        if let Some(element) = self.element.get_untracked() {
            element.set_scroll_top(scrolled as i32);
        }
    }

    /// In a scaled list a notch of the wheel would pass over more rows than are seen.
    fn roll(self, event: &WheelEvent) {
        self.measure();
        let (view, pixels) = (self.view.get_untracked(), event.delta_y() as i64);
        if view.is_scaled() && event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL && !event.ctrl_key() {
            event.prevent_default();
            self.scroll_to(view.scrolled + view.scrolling_for(pixels) + pixels.signum());
        }
    }

    fn rows(self) -> AnyView {
        let State { app, listing, .. } = self.state;
        let shown =
            Memo::new(move |_| listing.with(|listing| (listing.first, listing.open_game, listing.rows.clone())));
        let top = Memo::new(move |_| self.view.read().top_of(shown.read().0));
        let rows = move || {
            let (first, open, rows) = &*shown.read();
            (*first..)
                .zip(rows)
                .map(|(place, game)| row(game, place, app.peek().number_of(game.game), game.game == *open))
                .collect_view()
        };
        view! { <div class="rows" style:top=move || format!("{}px", top.get())>{rows}</div> }.into_any()
    }
}

fn heading(state: State, column: Column, name: &'static str) -> AnyView {
    let query = state.query;
    let descending = move || query.with(|query| (query.sort.column == Some(column)).then_some(query.sort.descending));
    let order = move || descending().map(|descending| if descending { "descending" } else { "ascending" });
    view! {
        <div role="columnheader" aria-sort=order>
            <button type="button" aria-label=name on:click=move |_| state.change_query(|query| query.sort = query.sort.after_choosing(column))>
                {name.rsplit(' ').next()}
                {move || descending().map(|descending| icon(if descending { LuArrowDown } else { LuArrowUp }))}
            </button>
        </div>
    }
    .into_any()
}

fn row(row: &Row, place: u32, number: u32, is_open: bool) -> AnyView {
    let cell = |(at, value): (usize, &String)| {
        let text = match (Column::SHOWN[at].0, value.as_str()) {
            (Column::White, "") => format!("{} {}", if row.is_position { "Position" } else { "Game" }, number + 1),
            (Column::Result, "*") if row.is_position => String::new(),
            (Column::Result, "1/2-1/2") => "½-½".into(),
            _ => value.clone(),
        };
        view! { <div role="gridcell">{text}</div> }
    };
    let mark = |class, picture, words: String| view! { <div role="gridcell" class=class title=words.clone()>{icon(picture)}<span>{words.clone()}</span></div> };
    let mark = match &row.fault {
        _ if row.edited => Some(mark("mark edited", LuPencil, "Edited".into())),
        Some(fault) if fault.error => Some(mark("mark error", LuCircleAlert, fault.words())),
        fault => fault.as_ref().map(|fault| mark("mark note", LuInfo, fault.words())),
    };
    view! {
        <div
            role="row"
            class:position=row.is_position
            class:playerless=[Column::White, Column::Black].iter().all(|&side| row.cells[side as usize].is_empty())
            id=is_open.then_some(OPEN_ROW)
            aria-rowindex=(place + 2).to_string()
            aria-selected=aria(is_open)
            data-game=row.game.to_string()
        >
            {row.cells.iter().enumerate().map(cell).collect_view()}
            {mark}
        </div>
    }
    .into_any()
}

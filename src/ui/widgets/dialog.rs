//! A modal dialog.

use gloo_timers::callback::Timeout;
use icondata_lu::LuX;
use leptos::{html, prelude::*};

use super::{Face, button};
use crate::{browser::dom, ui::app::App};

/// Its content exists only while it is open.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let app = App::get();
    let content = move || {
        let dialog = NodeRef::<html::Dialog>::new();
        app.is_covered.set(true);
        on_cleanup(move || app.is_covered.set(false));
        let close_from_backdrop = |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                dom::close_dialog();
            }
        };
        // Building the content and restyling the page behind it each get a task of their own, so that neither is long.
        let show = move || {
            if let Some(dialog) = dialog.try_get_untracked().flatten() {
                let _ = dialog.show_modal();
            }
        };
        Timeout::new(0, show).forget();
        view! {
            <dialog node_ref=dialog aria-label=title on:close=move |_| open.set(false) on:click=close_from_backdrop>
                <div class="dialog-head"><h2>{title}</h2>{button("Close", Face::Icon(LuX), "", dom::close_dialog)}</div>
                <div class="dialog-body">{untrack(|| children())}</div>
            </dialog>
        }
    };
    view! { <Show when=move || open.get()>{content()}</Show> }
}

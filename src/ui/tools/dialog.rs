//! A modal dialog.

use gloo_timers::callback::Timeout;
use icondata_lu::LuX;
use leptos::{html, prelude::*};

use crate::ui::{
    state::App,
    widgets::{Face, button, when},
};

/// Its content exists only while it is open.
#[component]
pub fn Dialog(app: App, open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let content = move || {
        let dialog = NodeRef::<html::Dialog>::new();
        app.covered.set(true);
        on_cleanup(move || app.covered.set(false));
        // Closing it, rather than removing it, hands the focus back to the button that opened it.
        let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
        let close_from_backdrop = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                close();
            }
        };
        let body = children();
        // Building the content and restyling the page behind it each get a task of their own, so that neither is long.
        let show = move || dialog.try_get_untracked().flatten().iter().for_each(|dialog| _ = dialog.show_modal());
        Timeout::new(0, show).forget();
        view! {
            <dialog node_ref=dialog aria-label=title on:close=move |_| open.set(false) on:click=close_from_backdrop>
                <div class="dialog-head"><h2>{title}</h2>{button("Close", Face::Icon(LuX), "", close)}</div>
                <div class="dialog-body">{body}</div>
            </dialog>
        }
    };
    when(move || open.get(), content)
}

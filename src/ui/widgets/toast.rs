//! Short messages, such as that something was copied.

use gloo_timers::callback::Timeout;
use leptos::{html, prelude::*, task::spawn_local};

use crate::{browser::clipboard, ui::app::App};

/// Shows the app's message for a few seconds, above any dialog.
#[component]
pub fn Toast() -> impl IntoView {
    let (message, toast) = (App::get().toast, NodeRef::<html::Div>::new());
    Effect::new(move |_| {
        let length = message.read().len() as u32;
        if let Some(toast) = toast.get() {
            let _ = toast.toggle_popover_with_force(length > 0);
        }
        (length > 0).then(|| Timeout::new(1500 + 50 * length, move || message.set(String::new())))
    });
    view! {
        <div class="toast" popover="manual" aria-hidden="true" node_ref=toast>{message}</div>
        <div class="unseen" role="status">{message}</div>
    }
}

/// Puts `text` on the clipboard and says so, calling it `what`.
pub fn copy(app: App, what: &'static str, text: &str) {
    let writing = clipboard::write(text);
    spawn_local(async move {
        let refusal = "The browser did not allow copying. Select the text and copy it instead.";
        app.toast.set(if writing.await { format!("{what} copied") } else { refusal.into() });
    });
}

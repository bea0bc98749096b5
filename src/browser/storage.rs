//! What the browser keeps between visits.

//! Fetches files from the page's own origin.

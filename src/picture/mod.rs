//! Boards and games as pictures that stand outside the page.

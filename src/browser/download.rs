//! Hands files to the person.

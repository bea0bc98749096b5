//! Reading and writing PGN.

mod cases;
mod corpus;
mod faults;
mod files;
mod layout;
mod limits;
mod properties;
mod spelling;
mod support;
mod writing;

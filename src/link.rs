//! Positions and games in addresses.

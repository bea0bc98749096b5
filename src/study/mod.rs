//! What a game tells a student: clocks, evaluations, material, spoken moves and guessing.
